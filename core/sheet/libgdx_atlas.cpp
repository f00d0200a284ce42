// The atlas of libGDX and Spine, in its older and its newer form: names, each followed by lines of "key: values".
#include "core/base/format_limits.h"
#include "core/base/text.h"
#include "core/sheet/packed_sheet.h"

#include <algorithm>
#include <cmath>

namespace shotglass {
namespace {

/// A page or a region.
struct AtlasEntry {
    struct Setting {
        int line;
        std::string_view text;
    };

    bool isRegion() const { return settings.contains("xy") || settings.contains("bounds"); }
    std::string word(const std::string& key) const {
        return settings.contains(key) ? lowerCase(settings.at(key).text) : "";
    }
    Error fault(const std::string& key, const std::string& expected) const {
        const Setting& setting = settings.at(key);
        return sheetFault(std::to_string(setting.line) + ":1",
                          key + " is " + inQuotes(setting.text) + "; expected " + expected);
    }
    /// The pair at `index`, of a setting that has `count` of them.
    Int2 pair(const std::string& key, std::size_t index = 0, std::size_t count = 1) const {
        const std::vector<std::string> numbers = split(settings.at(key).text, ',');
        const auto isWhole = [](const std::string& number) {
            const std::optional<double> value = pixelsFrom(number);
            return value && *value == std::floor(*value);
        };
        if (numbers.size() != 2 * count || !std::ranges::all_of(numbers, isWhole))
            throw fault(key, std::to_string(2 * count) + " whole numbers up to " + std::to_string(limits::imageSide));
        return Vec2(pixelsFrom(numbers[2 * index]).value_or(0), pixelsFrom(numbers[2 * index + 1]).value_or(0));
    }

    int line;
    std::string_view name;
    std::map<std::string, Setting> settings;
};

std::vector<AtlasEntry> atlasEntries(std::string_view text) {
    std::vector<AtlasEntry> entries;
    for (int number = 1; !text.empty() && entries.size() <= limits::frames + limits::sheetPages; ++number) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        const std::string_view line = trimmed(text.substr(0, end));
        text.remove_prefix(std::min(text.size(), end + (text.substr(end).starts_with("\r\n") ? 2 : 1)));
        const std::size_t colon = line.find(':');
        if (colon == std::string_view::npos && !line.empty())
            entries.push_back({.line = number, .name = line});
        else if (colon != std::string_view::npos && !entries.empty())
            entries.back().settings[lowerCase(trimmed(line.substr(0, colon)))] = {number,
                                                                                  trimmed(line.substr(colon + 1))};
    }
    return entries;
}

/// The atlas counts them anticlockwise.
int clockwiseTurnsOf(const AtlasEntry& region) {
    const std::string written = region.word("rotate");
    if (written.empty() || written == "false" || written == "0")
        return 0;
    if (written == "true" || written == "90")
        return 3;
    if (written == "180" || written == "270")
        return written == "180" ? 2 : 1;
    throw region.fault("rotate", "true, false, 90, 180 or 270");
}

Picture::Cell cellOfRegion(const AtlasEntry& region) {
    const auto has = [&](const char* key) { return region.settings.contains(key); };
    if (!has("bounds") && !has("size"))
        throw sheetFault(std::to_string(region.line) + ":1", "the region " + inQuotes(region.name) + " has no size");
    Picture::Cell cell{.at = has("bounds") ? region.pair("bounds", 0, 2) : region.pair("xy"),
                       .size = has("bounds") ? region.pair("bounds", 1, 2) : region.pair("size"),
                       .quarterTurns = clockwiseTurnsOf(region)};
    Int2 fromBottomLeft = has("offset") ? region.pair("offset") : Int2(0);
    cell.whole = has("orig") ? region.pair("orig") : Int2(0);
    if (has("offsets")) {
        fromBottomLeft = region.pair("offsets", 0, 2);
        cell.whole = region.pair("offsets", 1, 2);
    }
    if (cell.whole == Int2(0))
        cell.whole = cell.size;
    cell.offset = {fromBottomLeft.x, cell.whole.y - cell.size.y - fromBottomLeft.y};
    return cell;
}

/// The name of a region, with its index as the frame's number.
std::string nameOfRegion(const AtlasEntry& region) {
    const std::string index = region.word("index");
    if (index.empty() || index == "-1")
        return std::string(region.name);
    if (index.find_first_not_of("0123456789") != std::string::npos)
        throw region.fault("index", "a whole number, or -1");
    return std::string(region.name) + " " + index;
}

} // namespace

bool isLibgdxAtlas(std::string_view text) {
    const std::string_view top = text.substr(0, 4096);
    const std::vector<AtlasEntry> entries = atlasEntries(top);
    return top.find('\0') == std::string_view::npos && entries.size() > 1 && !trimmed(top).starts_with('<') &&
           !trimmed(top).starts_with('{') && std::ranges::any_of(entries, &AtlasEntry::isRegion);
}

PackedSheet readLibgdxAtlas(std::string_view text) {
    PackedSheet sheet;
    const std::vector<AtlasEntry> entries = atlasEntries(text);
    for (const AtlasEntry& entry : entries) {
        const std::string place = std::to_string(entry.line) + ":1";
        if (!entry.isRegion()) {
            if (entry.name.find('.') == std::string_view::npos)
                throw sheetFault(place, inQuotes(entry.name) + " is neither an image nor a region with a place");
            sheet.pages.push_back({.image = std::string(entry.name), .isPremultiplied = entry.word("pma") == "true"});
            continue;
        }
        if (sheet.pages.empty())
            throw sheetFault(place, "the name of an image must come before the first region");
        Picture::Cell cell = cellOfRegion(entry);
        cell.page = static_cast<int>(sheet.pages.size()) - 1;
        sheet.add({nameOfRegion(entry), cell});
    }
    sheet.tagFamilies();
    return sheet;
}

} // namespace shotglass
