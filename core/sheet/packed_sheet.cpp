#include "core/sheet/packed_sheet.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/sheet/frame_name.h"

#include <algorithm>
#include <cmath>

namespace shotglass {
namespace {

void requireRoomForFrames(std::size_t count) {
    if (count > limits::frames)
        throw Error("the sheet has more frames or tags than the limit of " + std::to_string(limits::frames));
}

Int2 largestPage(const Picture& picture) {
    Int2 largest(1);
    for (const Picture::Frame& page : picture.frames)
        largest = glm::max(largest, page.image->size());
    return largest;
}

} // namespace

void PackedSheet::add(Frame frame) {
    requireRoomForFrames(frames.size() + 1);
    Picture::Cell& cell = frame.cell;
    if (glm::any(glm::lessThan(glm::min(cell.at, cell.size), Int2(0))))
        throw Error("the frame " + inQuotes(frame.name) + " has a negative place or size");
    const Int2 overhang = glm::max(-cell.offset, 0);
    cell.offset += overhang;
    cell.whole = glm::max(glm::max(cell.whole + overhang, cell.offset + cell.size), 1);
    if (std::max(cell.whole.x, cell.whole.y) > limits::imageSide)
        throw Error("the frame " + inQuotes(frame.name) + " is past the limit of " + std::to_string(limits::imageSide) +
                    " pixels a side");
    if (cell.pivot)
        cell.pivot = glm::clamp(*cell.pivot + Vec2(overhang), -1.0 * limits::imageSide, 1.0 * limits::imageSide);
    frames.push_back(std::move(frame));
}

void PackedSheet::addTag(Picture::Tag tag, const std::vector<int>& played) {
    if (played.empty())
        return;
    requireRoomForFrames(tags.size() + 1);
    tag.first = played.front();
    if (std::adjacent_find(played.begin(), played.end(), [](int a, int b) { return b != a + 1; }) != played.end()) {
        tag.first = static_cast<int>(frames.size());
        for (const int index : played)
            add(frames[index]);
    }
    tag.last = tag.first + static_cast<int>(played.size()) - 1;
    tags.push_back(std::move(tag));
}

std::vector<PackedSheet::Family> PackedSheet::families() const {
    std::map<std::pair<std::string, std::optional<int>>, int> timesSeen;
    std::map<std::pair<std::string, int>, std::size_t> places;
    std::vector<std::multimap<int, int>> framesByNumber;
    std::vector<Family> all;
    for (int i = 0; i < std::ssize(frames); ++i) {
        const FrameName name(frames[i].name);
        const int earlier = timesSeen[{name.family(), name.number()}]++;
        const auto [place, isNew] = places.try_emplace({name.family(), name.number() ? earlier : 0}, all.size());
        if (isNew) {
            all.push_back({.name = name.family()});
            framesByNumber.emplace_back();
        }
        framesByNumber[place->second].emplace(name.number().value_or(earlier), i);
    }
    for (std::size_t i = 0; i < all.size(); ++i)
        for (const auto& [number, frame] : framesByNumber[i]) {
            all[i].numbers.push_back(number);
            all[i].frames.push_back(frame);
        }
    return all;
}

void PackedSheet::tagFamilies() {
    // Frames that share a name which ends in a number, such as "ship2.png", are no more than one animation either.
    std::vector<Family> all;
    std::map<std::string, std::size_t> places;
    for (const Family& family : families()) {
        const auto [place, isNew] = places.try_emplace(family.name, all.size());
        if (isNew)
            all.push_back({.name = family.name});
        std::ranges::copy(family.frames, std::back_inserter(all[place->second].frames));
    }
    std::vector<Frame> ordered;
    for (const Family& family : all) {
        const int first = static_cast<int>(ordered.size());
        for (const int index : family.frames)
            ordered.push_back(frames[index]);
        if (all.size() > 1)
            tags.push_back({.name = family.name.empty() ? "unnamed" : family.name,
                            .first = first,
                            .last = static_cast<int>(ordered.size()) - 1});
    }
    frames = std::move(ordered);
}

void addPage(Picture& picture, const Picture& page) {
    picture.frames.push_back({page.first()});
    const Int2 largest = largestPage(picture);
    requireImageSize(largest.x, largest.y, std::ssize(picture.frames));
    for (const std::string& warning : page.warnings)
        if (std::ranges::find(picture.warnings, warning) == picture.warnings.end())
            picture.warnings.push_back(warning);
}

void evenOutPages(Picture& picture) {
    const Int2 largest = largestPage(picture);
    for (Picture::Frame& page : picture.frames)
        if (page.image->size() != largest)
            page.image = std::make_shared<const Image>(page.image->cropped(Int2(0), largest));
}

Error sheetFault(const std::string& place, const std::string& message) {
    return Error(Problem{"", place, message});
}

int wholeNumberIn(const Value& owner, const std::string& pointer, const char* key, int least, int most) {
    const Value& value = owner[key];
    if (!value.isNumber() || value.number() < least || value.number() > most || value.number() != value.integer())
        throw sheetFault(childPointer(pointer, key),
                         "expected a whole number from " + std::to_string(least) + " to " + std::to_string(most));
    return value.integer();
}

std::optional<double> pixelsFrom(std::string_view text) {
    const std::optional<double> number = parseNumber(trimmed(text));
    return number && std::abs(*number) <= limits::imageSide ? number : std::nullopt;
}

} // namespace shotglass
