#include "core/base/stock.h"

#include "core/base/problem.h"
#include "core/base/resources.h"
#include "core/base/text.h"

#include <map>

namespace shotglass {
namespace {

using StockFiles = std::map<std::string, std::string_view>;

/// The files "stock/NAME.….ending" by "stock:NAME", and "SHELF/stock/NAME.….ending" by "stock:SHELF/NAME".
StockFiles stockFiles(const std::string& ending) {
    constexpr std::string_view folder = "stock/";
    StockFiles files;
    for (const auto& [path, bytes] : resources())
        if (const std::size_t start = path.find(folder); start != std::string_view::npos && path.ends_with(ending))
            files.emplace(std::string(stockPrefix) +
                              std::string(path.substr(0, path.find('.'))).erase(start, folder.size()),
                          bytes);
    return files;
}

/// Those on a shelf are not on offer.
std::vector<std::string> namesOf(const StockFiles& files) {
    std::vector<std::string> names;
    for (const auto& file : files)
        if (file.first.find('/') == std::string::npos)
            names.push_back(file.first);
    return names;
}

std::string_view stockBytes(const StockFiles& files, const std::string& path, const std::string& what) {
    if (const auto found = files.find(path); found != files.end())
        return found->second;
    const auto nearest = nearestWord(path, namesOf(files));
    throw Error(path, "no such stock " + what + "; " +
                          (nearest ? "did you mean " + *nearest + "?" : "it may be from a newer release"));
}

} // namespace

std::vector<std::string> stockPresets(std::string_view kind) {
    return namesOf(stockFiles(std::string(kind) + ".json"));
}

std::string_view stockPresetText(const std::string& path) {
    static const StockFiles files = stockFiles(".json");
    return stockBytes(files, path, "preset");
}

// Stock art is text, so it needs no decoder from the host and shows in a diff:
// lines of "LETTER #rrggbb", a blank line, then one line of letters per row of pixels.
Picture stockPicture(const std::string& path) {
    const std::string_view text = stockBytes(stockFiles(".pixels"), path, "image");
    const std::size_t gap = text.find("\n\n");
    std::map<char, Color> legend;
    for (const std::string& line : split(text.substr(0, gap), '\n'))
        legend[line[0]] = Color::parse(line.substr(2)).value();
    const std::vector<std::string> rows = split(trimmed(text.substr(gap)), '\n');
    Image image(Int2(rows[0].size(), rows.size()));
    for (int y = 0; y < image.height; ++y)
        for (int x = 0; x < image.width; ++x)
            image.at(x, y) = legend[rows[y].at(x)];
    return Picture::still(std::move(image));
}

} // namespace shotglass
