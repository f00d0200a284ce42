#include "core/palette/palette.h"

#include "core/draw/scene.h"
#include "core/fields/declare.h"

#include <map>

namespace shotglass {
namespace {

class PaletteScene : public Scene {
public:
    explicit PaletteScene(const Palette& palette) {
        const int count = static_cast<int>(palette.colors.size());
        const int columns = static_cast<int>(std::ceil(std::sqrt(count)));
        Image image({columns, (count + columns - 1) / columns});
        std::copy(palette.colors.begin(), palette.colors.end(), image.pixels.begin());
        swatches = std::make_shared<const Image>(std::move(image));
    }

    Box bounds() const override { return Box::around(Vec2(0), Vec2(swatches->size()) * 8.0); }
    void draw(DrawList& list) const override { list.add(ImageDraw{swatches, bounds()}); }

private:
    ImagePtr swatches;
};

glm::dvec3 measured(Rgb color, Palette::Metric metric) {
    return metric == Palette::Metric::Oklab ? toOklab(color) : color;
}

/// The place of each entry of a table in the metric's space. The last one is kept, since a swatch is edited often.
const std::vector<glm::dvec3>& entryPlaces(int side, Palette::Metric metric) {
    thread_local std::pair<int, Palette::Metric> known;
    thread_local std::vector<glm::dvec3> places;
    if (known == std::pair(side, metric))
        return places;
    known = {side, metric};
    places.clear();
    for (int b = 0; b < side; ++b)
        for (int g = 0; g < side; ++g)
            for (int r = 0; r < side; ++r)
                places.push_back(measured(Rgb(r, g, b) / (side - 1.0), metric));
    return places;
}

double squaredDistance(glm::dvec3 a, glm::dvec3 b) {
    return glm::dot(a - b, a - b);
}

/// Fills a few neighbouring entries. Only colours about as near to them as the nearest need be compared.
void fillBlock(PaletteTable& table, const std::vector<std::size_t>& block, const std::vector<glm::dvec3>& places,
               const Palette& palette, const std::vector<glm::dvec3>& swatches) {
    const glm::dvec3 centre = (places[block.front()] + places[block.back()]) / 2.0;
    double radius = 0;
    for (const std::size_t entry : block)
        radius = std::max(radius, squaredDistance(places[entry], centre));
    double nearest = 1e9;
    for (const glm::dvec3& swatch : swatches)
        nearest = std::min(nearest, squaredDistance(swatch, centre));
    const double reach = std::pow(std::sqrt(nearest) + 2 * std::sqrt(radius) + 1e-9, 2);
    std::vector<std::size_t> candidates;
    for (std::size_t i = 0; i < swatches.size(); ++i)
        if (squaredDistance(swatches[i], centre) <= reach)
            candidates.push_back(i);
    for (const std::size_t entry : block) {
        const auto nearer = [&](std::size_t a, std::size_t b) {
            return squaredDistance(swatches[a], places[entry]) < squaredDistance(swatches[b], places[entry]);
        };
        table.entries[entry] = palette.colors[*std::min_element(candidates.begin(), candidates.end(), nearer)].opaque();
    }
}

bool isPackedLower(Color a, Color b) {
    return a.packed() < b.packed();
}

/// An entry holds the first swatch that falls on it; these are the others.
std::vector<Color> crowdedOutOf(const std::vector<Color>& swatches, int side) {
    const PaletteTable layout{side};
    std::map<std::size_t, Color> holders;
    std::vector<Color> others;
    for (const Color swatch : swatches)
        if (holders.emplace(layout.indexOf(swatch), swatch.opaque()).first->second != swatch.opaque())
            others.push_back(swatch.opaque());
    std::ranges::sort(others, isPackedLower);
    others.erase(std::unique(others.begin(), others.end()), others.end());
    return others;
}

PaletteTable buildTable(const Palette& palette, int side) {
    constexpr int blockSide = 4;
    const std::vector<glm::dvec3>& places = entryPlaces(side, palette.metric);
    PaletteTable table{side, std::vector<Color>(places.size()), crowdedOutOf(palette.colors, side)};
    std::vector<glm::dvec3> swatches;
    swatches.reserve(palette.colors.size());
    for (const Color color : palette.colors)
        swatches.push_back(measured(color.unit(), palette.metric));

    const int blocks = (side + blockSide - 1) / blockSide;
    std::vector<std::size_t> block;
    for (int number = 0; number < blocks * blocks * blocks; ++number) {
        const glm::ivec3 first =
            glm::ivec3(number % blocks, number / blocks % blocks, number / blocks / blocks) * blockSide;
        const glm::ivec3 end = glm::min(first + blockSide, side);
        block.clear();
        for (int b = first.b; b < end.b; ++b)
            for (int g = first.g; g < end.g; ++g)
                for (int r = first.r; r < end.r; ++r)
                    block.push_back((b * side + g) * side + r);
        fillBlock(table, block, places, palette, swatches);
    }
    for (auto color = palette.colors.rbegin(); color != palette.colors.rend(); ++color)
        table.entries[table.indexOf(*color)] = color->opaque();
    return table;
}

} // namespace

std::size_t PaletteTable::indexOf(Color color) const {
    const auto step = [this](int level) { return (level * (side - 1) * 2 + 255) / 510; };
    return (step(color.b) * side + step(color.g)) * side + step(color.r);
}

Color PaletteTable::snap(Color color) const {
    if (std::ranges::binary_search(crowdedOut, color.opaque(), isPackedLower))
        return color;
    Color snapped = entries[indexOf(color)];
    snapped.a = color.a;
    return snapped;
}

Image PaletteTable::snap(Image image) const {
    for (Color& pixel : image.pixels)
        pixel = snap(pixel);
    return image;
}

Image PaletteTable::strip() const {
    Image image({side * side, side});
    for (int i = 0; i < std::ssize(entries); ++i)
        image.at(i / (side * side) * side + i % side, i / side % side) = entries[i];
    return image;
}

Image PaletteTable::texture() const {
    constexpr int width = 1024;
    const std::size_t used = entries.size() + 1 + crowdedOut.size();
    Image image({width, (used + width - 1) / width}, black);
    auto next = std::ranges::copy(entries, image.pixels.begin()).out;
    *next++ = Color::hex(static_cast<std::uint32_t>(crowdedOut.size()));
    std::ranges::copy(crowdedOut, next);
    return image;
}

const Fields& Palette::fields() {
    static const Fields all{
        field("colors", &Palette::colors,
              "The swatches that every other colour is snapped to. Snapping ignores their opacity.",
              {.shortest = 1, .longest = limits::paletteColors}),
        field("metric", &Palette::metric,
              "How the nearest swatch to a colour is judged. Oklab follows the eye more closely than RGB.",
              {.choices = "oklab|rgb"}),
        field("table_size", &Palette::tableSize,
              "How many levels of red, green and blue the look-up table has. "
              "A larger table finds the nearest swatch more exactly.",
              {.min = 2, .max = largestTable}),
    };
    return all;
}

Burdens<Palette> Palette::burdens() const {
    const double entries = std::pow(tableSize, 3);
    // The more colours there are, the fewer of them a block of entries can rule out.
    const auto count = static_cast<double>(colors.size());
    const Cost building{.setUp = entries * (4e-5 + 1e-7 * count + 3e-10 * count * count)};
    const auto shrinkTable = [](Palette& palette) { palette.tableSize = std::max(2, palette.tableSize * 3 / 4); };
    return {{pointerTo(&Palette::tableSize), "lower it", building, shrinkTable}};
}

const std::shared_ptr<const PaletteTable>& Palette::table() const {
    return builtTable.get([this] { return buildTable(*this, tableSize); });
}

PaletteTable Palette::roomiestTable() const {
    int best = tableSize;
    std::size_t fewest = crowdedOutOf(colors, best).size();
    for (int side = tableSize + 1; side <= largestTable && fewest > 0; ++side)
        if (const std::size_t left = crowdedOutOf(colors, side).size(); left < fewest) {
            best = side;
            fewest = left;
        }
    return best == tableSize ? *table() : buildTable(*this, best);
}

std::unique_ptr<Scene> makeScene(const std::shared_ptr<const Palette>& palette) {
    return std::make_unique<PaletteScene>(*palette);
}

} // namespace shotglass
