// Aseprite lists every tag of every sprite that went into a sheet, by the sprite's own frame numbers. The sheet may
// lack empty frames, hold only one tag, or hold several sprites, layers or tags in turn. Only the frames' names tell.
#include "core/base/text.h"
#include "core/sheet/frame_name.h"
#include "core/sheet/packed_sheet.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace shotglass {
namespace {

using SourceTags = std::vector<Picture::Tag>;

/// The frames that one sprite, or one layer of it, gave to the sheet.
struct Strand {
    struct Member {
        int frame;
        const Picture::Tag* namedTag; ///< Set if the frame is named after a tag.
    };

    int lastNumber() const { return members.rbegin()->first; }

    std::string title;
    std::string layer;
    std::multimap<int, Member> members; ///< By their numbers in the sprite.
};

int tagLength(const Picture::Tag& tag) {
    return tag.last - tag.first + 1;
}

int lastTagged(const SourceTags& tags) {
    return std::ranges::max(tags, {}, &Picture::Tag::last).last;
}

bool skipsNumbers(const PackedSheet::Family& family) {
    return family.numbers.back() - family.numbers.front() >= std::ssize(family.numbers);
}

/// Up to 1.2.16, Aseprite moved the tags to make up for the empty frames that it left out.
bool movesItsTags(const std::string& version) {
    const std::vector<std::string> parts = split(version.substr(0, version.find('-')), '.');
    const bool isFull = parts.size() > 2;
    const auto part = [&](std::size_t index) { return parseNumber(parts[index]).value_or(0); };
    return isFull && std::tuple(part(0), part(1), part(2)) < std::tuple(1.0, 2.0, 17.0);
}

bool endsWithWord(std::string_view name, std::string_view word) {
    constexpr std::string_view separators = " _-./:#";
    return !word.empty() && name.ends_with(word) &&
           (name.size() == word.size() || separators.find(name[name.size() - word.size() - 1]) != std::string::npos);
}

/// The tag that a family is named after, as in "ship #fly 0" or "fly_0". A sprite's title may be a tag's name too.
const Picture::Tag* tagInName(const PackedSheet::Family& family, const SourceTags& tags,
                              const std::set<const Picture::Tag*>& taken) {
    const auto likelihood = [&](const Picture::Tag* tag) { return std::pair(tag->name.size(), !taken.contains(tag)); };
    const Picture::Tag* best = nullptr;
    for (const Picture::Tag& tag : tags)
        if (endsWithWord(family.name, tag.name) && std::ssize(family.frames) <= tagLength(tag) &&
            (!best || likelihood(&tag) > likelihood(best)))
            best = &tag;
    return best;
}

/// What to add to the number in a frame's name, for its number in the sprite.
int shiftWithinTag(const PackedSheet::Family& family, const Picture::Tag& tag) {
    const int low = family.numbers.front();
    const int high = family.numbers.back();
    // By {frame}, {tagframe}, {frame1} or {tagframe1}.
    for (const int shift : {0, tag.first, -1, tag.first - 1})
        if (low + shift >= tag.first && high + shift <= tag.last)
            return shift;
    return tag.first - low;
}

int shiftWithinSprite(const PackedSheet& sheet, const PackedSheet::Family& family, int lastTaggedFrame) {
    const int low = family.numbers.front();
    if (low == 1 && family.numbers.back() == lastTaggedFrame + 1)
        return -1;
    // Aseprite's own names count from 0. Others may count from anywhere, which is believed if the tags then fit.
    const FrameName name(sheet.frames[family.frames.front()].name);
    const bool isUsualName = name.before.ends_with(' ') && lowerCase(name.after).starts_with(".ase");
    return !isUsualName && !skipsNumbers(family) && lastTaggedFrame < std::ssize(family.frames) ? -low : 0;
}

/// Splits a name such as "ship (Wings)" into its sprite and its layer.
Strand strandNamed(const std::string& name) {
    const std::size_t bracket = name.rfind(" (");
    if (bracket == std::string::npos || !name.ends_with(')'))
        return {.title = name};
    return {.title = name.substr(0, bracket), .layer = name.substr(bracket + 2, name.size() - bracket - 3)};
}

std::vector<Strand> strandsOf(const PackedSheet& sheet, const SourceTags& tags) {
    const int lastTaggedFrame = lastTagged(tags);
    std::vector<Strand> strands;
    std::map<std::string, std::size_t> latest;
    std::set<std::string> untagged;
    std::set<const Picture::Tag*> taken;
    for (const PackedSheet::Family& family : sheet.families()) {
        const Picture::Tag* tag = tagInName(family, tags, taken);
        taken.insert(tag);
        std::string name = family.name.substr(0, family.name.size() - (tag ? tag->name.size() : 0));
        name.resize(name.find_last_not_of(" _-./:#") + 1);
        // Sprites that are named by their frames' numbers alone follow each other under one name.
        if (!latest.contains(name) || (!tag && untagged.contains(name))) {
            latest[name] = strands.size();
            strands.push_back(strandNamed(name));
        }
        if (!tag)
            untagged.insert(name);
        const int shift = tag ? shiftWithinTag(family, *tag) : shiftWithinSprite(sheet, family, lastTaggedFrame);
        for (std::size_t i = 0; i < family.frames.size(); ++i)
            strands[latest[name]].members.emplace(family.numbers[i] + shift, Strand::Member{family.frames[i], tag});
    }
    return strands;
}

/// Groups the strands by sprite. A sprite's layers follow each other.
std::vector<std::vector<Strand>> spritesOf(const std::vector<Strand>& strands) {
    std::vector<std::vector<Strand>> sprites;
    for (const Strand& strand : strands) {
        if (sprites.empty() || strand.layer.empty() || sprites.back().back().title != strand.title)
            sprites.emplace_back();
        sprites.back().push_back(strand);
    }
    return sprites;
}

int lastNumberOf(const std::vector<Strand>& sprite) {
    return std::ranges::max_element(sprite, {}, &Strand::lastNumber)->lastNumber();
}

/// Where each sprite's tags begin, and then their count. A sprite's own are sorted by their first frames, and the
/// longer comes first.
std::vector<std::size_t> restartsOf(const SourceTags& tags, const std::vector<std::vector<Strand>>& sprites) {
    std::vector<std::size_t> starts{0};
    const auto addWhere = [&](auto restarts) {
        for (std::size_t i = 1; i < tags.size() && starts.size() < sprites.size(); ++i)
            if (restarts(tags[i - 1], tags[i]))
                starts.push_back(i);
    };
    addWhere(
        [](const auto& a, const auto& b) { return b.first < a.first || (b.first == a.first && b.last >= a.last); });
    // So a shorter one may be either sprite's. It is the next one's if it ends where a later sprite does.
    std::set<int> ends;
    std::transform(sprites.begin() + 1, sprites.end(), std::inserter(ends, ends.end()), lastNumberOf);
    addWhere(
        [&](const auto& a, const auto& b) { return b.first == a.first && b.last < a.last && ends.contains(b.last); });
    std::ranges::sort(starts);
    starts.push_back(tags.size());
    return starts;
}

/// How well a run of tags fits a sprite.
int fitOfTags(const SourceTags& run, const std::vector<Strand>& sprite) {
    const std::string& title = sprite.front().title;
    const int spare = lastNumberOf(sprite) - lastTagged(run);
    const bool isNamed = !title.empty() && run.front().name.starts_with(title);
    return (isNamed ? 4 : 0) + (spare == 0 ? 1 : 0) + (spare >= 0 ? 1 : 0);
}

std::vector<int> framesOfTag(const Strand& strand, const Picture::Tag& tag) {
    std::vector<int> played;
    std::optional<int> previous;
    for (auto each = strand.members.lower_bound(tag.first); each != strand.members.end() && each->first <= tag.last;
         ++each) {
        // Tags that overlap may each have a copy of a frame.
        if (previous != each->first)
            played.push_back(each->second.frame);
        else if (each->second.namedTag == &tag)
            played.back() = each->second.frame;
        previous = each->first;
    }
    return played;
}

std::vector<int> framesFrom(int first, int count) {
    std::vector<int> frames(std::max(count, 0));
    std::iota(frames.begin(), frames.end(), first);
    return frames;
}

/// One tag that is exported alone may have its frames numbered from 0, and not named after it. Its length tells then.
const Picture::Tag* tagExportedAlone(const std::vector<Strand>& strands, const SourceTags& tags) {
    const Strand& strand = strands.front();
    const int count = static_cast<int>(strand.members.size());
    const auto isAsLong = [&](const Picture::Tag& tag) { return tagLength(tag) == count; };
    const bool countsFromZero = strands.size() == 1 && strand.lastNumber() == count - 1;
    const bool lacksATag = std::ranges::any_of(tags, [&](const Picture::Tag& tag) { return tag.first >= count; });
    if (!countsFromZero || !lacksATag || std::ranges::count_if(tags, isAsLong) != 1)
        return nullptr;
    return &*std::ranges::find_if(tags, isAsLong);
}

} // namespace

void addAsepriteTags(PackedSheet& sheet, const SourceTags& tags, const std::string& version) {
    if (tags.empty() || sheet.frames.empty())
        return;
    const int count = static_cast<int>(sheet.frames.size());
    const std::vector<Strand> strands = strandsOf(sheet, tags);
    if (const Picture::Tag* alone = tagExportedAlone(strands, tags))
        return sheet.addTag(*alone, framesFrom(0, count));

    const std::vector<std::vector<Strand>> sprites = spritesOf(strands);
    const std::vector<std::size_t> starts = restartsOf(tags, sprites);
    const int last = lastTagged(tags);
    // Other tools write this format too, with names of any kind and tags that count the sheet's frames.
    const bool fitsNoSprite = std::ranges::all_of(sprites, [&](const auto& each) { return lastNumberOf(each) < last; });
    const bool spansSprites = sprites.size() > 1 && starts.size() == 2 && last == count - 1;
    if (last < count && (fitsNoSprite || spansSprites || (strands.size() == 1 && movesItsTags(version)))) {
        for (const Picture::Tag& tag : tags)
            sheet.addTag(tag, framesFrom(tag.first, tagLength(tag)));
        return;
    }

    std::set<std::string> names;
    auto next = sprites.begin();
    for (std::size_t run = 0; run + 1 < starts.size(); ++run) {
        const SourceTags own(tags.begin() + std::ptrdiff_t(starts[run]),
                             tags.begin() + std::ptrdiff_t(starts[run + 1]));
        // Sprites without tags are passed over, as long as one is left for each later run.
        const auto end = sprites.end() - std::ptrdiff_t(starts.size() - 2 - run);
        const auto sprite =
            std::ranges::max_element(next, end, {}, [&](const auto& each) { return fitOfTags(own, each); });
        next = sprite + 1;
        for (const Strand& strand : *sprite)
            for (std::size_t i = starts[run]; i < starts[run + 1]; ++i) {
                const std::vector<int> played = framesOfTag(strand, tags[i]);
                Picture::Tag tag = tags[i];
                if (!played.empty() && !names.insert(tag.name).second)
                    tag.name += " (" + (strand.layer.empty() ? strand.title : strand.layer) + ")";
                sheet.addTag(std::move(tag), played);
            }
    }
}

} // namespace shotglass
