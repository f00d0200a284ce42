// The JSON of Aseprite, TexturePacker, Phaser and PixiJS.
#include "core/base/format_limits.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/base/text_encoding.h"
#include "core/sheet/flipbook.h"
#include "core/sheet/packed_sheet.h"

#include <set>

namespace shotglass {
namespace {

Vec2 jsonPoint(const Value& json) {
    return glm::clamp(Vec2(json["x"].number(), json["y"].number()), -1.0 * limits::imageSide, 1.0 * limits::imageSide);
}

Picture::Cell jsonCell(const Value& json, const std::string& pointer) {
    const auto pair = [&](const char* member, const char* x, const char* y, int least = 0) {
        const std::string inside = childPointer(pointer, member);
        const int first = wholeNumberIn(json[member], inside, x, least, limits::imageSide);
        return Int2(first, wholeNumberIn(json[member], inside, y, least, limits::imageSide));
    };
    Picture::Cell cell{.at = pair("frame", "x", "y"), .size = pair("frame", "w", "h")};
    cell.quarterTurns = json["rotated"].flag() ? 1 : 0;
    if (json.find("spriteSourceSize"))
        cell.offset = pair("spriteSourceSize", "x", "y", -limits::imageSide);
    cell.whole = json.find("sourceSize") ? pair("sourceSize", "w", "h") : cell.offset + cell.size;
    if (json["duration"].number() > 0)
        cell.seconds = std::clamp(json["duration"].number() / 1000, 0.001, 3600.0);
    for (const char* key : {"pivot", "anchor"})
        if (json[key]["x"].isNumber() && json[key]["y"].isNumber())
            cell.pivot = jsonPoint(json[key]) * Vec2(cell.whole);
    return cell;
}

/// The tools write either an array or an object by name.
void addJsonPage(PackedSheet& sheet, const std::string& image, const Value& frames, const std::string& pointer) {
    const auto add = [&](const std::string& name, Picture::Cell cell) {
        cell.page = static_cast<int>(sheet.pages.size());
        sheet.add({name, cell});
    };
    for (const auto& [name, frame] : frames.members())
        add(name, jsonCell(frame, childPointer(pointer, name)));
    for (std::size_t i = 0; i < frames.items().size(); ++i)
        add(frames.items()[i]["filename"].text(), jsonCell(frames.items()[i], childPointer(pointer, i)));
    sheet.pages.push_back({image});
}

void addJsonPages(PackedSheet& sheet, const Value& json) {
    const Value::Array& pages = json["textures"].items();
    if (pages.empty())
        addJsonPage(sheet, json["meta"]["image"].text(), json["frames"], "/frames");
    for (std::size_t i = 0; i < pages.size(); ++i)
        addJsonPage(sheet, pages[i]["image"].text(), pages[i]["frames"], childPointer("/textures", i) + "/frames");
}

/// A tool that sorts an object's keys puts "ship 10" before "ship 2".
void restoreNumberedOrder(PackedSheet& sheet) {
    const std::vector<PackedSheet::Frame> listed = sheet.frames;
    for (const PackedSheet::Family& family : sheet.families()) {
        std::vector<int> places = family.frames;
        std::ranges::sort(places);
        for (std::size_t i = 0; i < places.size(); ++i)
            sheet.frames[places[i]] = listed[family.frames[i]];
    }
}

std::vector<Picture::Tag> listedTags(const Value& json) {
    constexpr int lastInAseprite = 65'535;
    if (json.items().size() > limits::asepriteTags)
        throw Error("the sheet has more tags than the limit of " + std::to_string(limits::asepriteTags));
    std::vector<Picture::Tag> tags;
    const std::vector<std::string>& directions = fieldOf(&FrameTag::direction).choices;
    for (const Value& tag : json.items()) {
        const std::string pointer = childPointer("/meta/frameTags", tags.size());
        const std::string direction = tag["direction"].isText() ? lowerCase(tag["direction"].text()) : directions[0];
        const auto found = std::ranges::find(directions, direction);
        if (found == directions.end())
            throw sheetFault(pointer + "/direction", "expected one of " + join(directions, ", "));
        // Aseprite writes this number in quotes.
        const std::optional<double> quoted = parseNumber(tag["repeat"].text());
        const Value counted = quoted ? tag.with("/repeat", *quoted) : tag;
        tags.push_back(
            {.name = tag["name"].text(),
             .first = wholeNumberIn(tag, pointer, "from", 0, lastInAseprite),
             .last = wholeNumberIn(tag, pointer, "to", 0, lastInAseprite),
             .direction = static_cast<Picture::Tag::Direction>(found - directions.begin()),
             .repeats = tag.find("repeat") ? wholeNumberIn(counted, pointer, "repeat", 0, lastInAseprite) : 0});
    }
    return tags;
}

/// Gives the frames the pivot of the one slice that has one. If several have, none is taken.
void applySlicePivot(PackedSheet& sheet, const Value& slices) {
    std::vector<Vec2> pivots;
    for (const Value& slice : slices.items())
        if (const Value& key = slice["keys"]["0"]; key.find("pivot"))
            pivots.push_back(jsonPoint(key["bounds"]) + jsonPoint(key["pivot"]));
    const auto isLikeFirst = [&](const PackedSheet::Frame& frame) {
        return frame.cell.whole == sheet.frames.front().cell.whole;
    };
    if (pivots.size() == 1 && std::ranges::all_of(sheet.frames, isLikeFirst))
        for (PackedSheet::Frame& frame : sheet.frames)
            frame.cell.pivot = pivots.front();
}

void addPixiAnimations(PackedSheet& sheet, const std::vector<Value>& files) {
    std::map<std::string, int> indices;
    for (int i = 0; i < std::ssize(sheet.frames); ++i)
        indices.emplace(sheet.frames[i].name, i);
    std::set<std::string> added;
    for (const Value& json : files)
        for (const auto& [name, names] : json["animations"].members()) {
            std::vector<int> played;
            for (const Value& frame : names.items()) {
                const auto found = indices.find(frame.text());
                if (found == indices.end())
                    throw sheetFault(childPointer("/animations", name),
                                     "the sheet has no frame " + inQuotes(frame.text()));
                played.push_back(found->second);
            }
            if (added.insert(name).second)
                sheet.addTag({.name = name}, played);
        }
}

} // namespace

bool isJsonSheet(std::string_view text) {
    // A comment is refused later, by its name.
    std::string_view start = trimmed(text);
    while (start.starts_with("//") || start.starts_with('#'))
        start = trimmed(start.substr(std::min(start.find_first_of("\r\n"), start.size())));
    const auto mentions = [&](const char* word) { return text.find(word) != std::string_view::npos; };
    return start.starts_with('{') && mentions("\"frames\"") && (mentions("\"frame\"") || mentions("\"meta\""));
}

PackedSheet readJsonSheet(const std::string& fileName, std::string_view text, SheetFolder& folder) {
    PackedSheet sheet;
    const Value json = parseForeignJson(text);
    addJsonPages(sheet, json);

    std::vector<Value> files{json};
    std::set<std::string> known{fileName};
    for (const Value& related : json["meta"]["related_multi_packs"].items()) {
        const std::string& name = related.text();
        if (!known.insert(name).second)
            continue;
        if (known.size() > limits::sheetPages)
            throw Error("the sheet has more pages than the limit of " + std::to_string(limits::sheetPages));
        if (!folder.holds(name))
            throw Error("its other part, " + inQuotes(name) + ", is not beside it");
        naming(name, [&] {
            files.push_back(parseForeignJson(validUtf8(utf8Text(folder.read(name)))));
            addJsonPages(sheet, files.back());
        });
    }

    if (json["frames"].isObject())
        restoreNumberedOrder(sheet);
    applySlicePivot(sheet, json["meta"]["slices"]);
    addAsepriteTags(sheet, listedTags(json["meta"]["frameTags"]), json["meta"]["version"].text());
    if (sheet.tags.empty())
        addPixiAnimations(sheet, files);
    if (sheet.tags.empty())
        sheet.tagFamilies();
    return sheet;
}

} // namespace shotglass
