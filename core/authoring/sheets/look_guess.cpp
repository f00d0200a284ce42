#include "core/authoring/sheets/look_guess.h"

#include "core/bullet/bullet_art.h"
#include "core/fields/declare.h"

#include <set>

namespace shotglass {
namespace {

/// The share of the visible pixels that pass a test.
template <class Test>
double visibleShare(const Image& picture, Test test) {
    double visible = 0;
    double passing = 0;
    for (const Color pixel : picture.pixels) {
        const bool isVisible = pixel.a >= 16 && std::max({pixel.r, pixel.g, pixel.b}) >= 16;
        visible += isVisible ? 1 : 0;
        passing += isVisible && test(pixel) ? 1 : 0;
    }
    return passing / std::max(visible, 1.0);
}

int darkestChannel(Color pixel) {
    return std::min({pixel.r, pixel.g, pixel.b});
}

/// Small, with hard edges and few colours.
bool isPixelArt(const Image& picture) {
    constexpr int longestSide = 64;
    constexpr std::size_t mostColors = 32;
    if (std::max(picture.width, picture.height) > longestSide)
        return false;
    std::set<std::uint32_t> colors;
    for (const Color pixel : picture.pixels)
        colors.insert(pixel.a == 0 ? 0 : pixel.packed());
    return colors.size() <= mostColors && visibleShare(picture, [](Color pixel) { return pixel.a == 255; }) > 0.9;
}

} // namespace

Value guessBulletLook(const Flipbook& book) {
    const Image first = book.frameImage(book.frameAt(0));
    const bool isColored = visibleShare(first, [](Color pixel) {
                               return std::max({pixel.r, pixel.g, pixel.b}) - darkestChannel(pixel) > 32;
                           }) > 0.1;
    const bool isPlainWhite =
        std::ranges::all_of(first.pixels, [](Color pixel) { return pixel.a < 16 || darkestChannel(pixel) >= 240; });
    const bool isFlat = !isColored && visibleShare(first, [](Color pixel) {
                                          return pixel.a >= 200 && darkestChannel(pixel) >= 200;
                                      }) > 0.4;
    const bool pixelated = isPixelArt(first);

    Value::Object fields{
        {fieldOf(&BulletArt::ownColors).key, isColored},
        {fieldOf(&BulletArt::pixelated).key, pixelated},
        {fieldOf(&BulletArt::alphaShades).key, isPlainWhite},
        {fieldOf(&BulletArt::shading).key, encoded(Shading{.depth = isFlat && !pixelated ? 1.0 : 0.0})}};
    if (pixelated)
        fields.emplace_back(fieldOf(&BulletArt::size).key, first.width);
    if (!isColored)
        return fields;
    // Light that is painted on black is meant to be added.
    const bool isOpaque = std::ranges::all_of(first.pixels, [](Color pixel) { return pixel.a == 255; });
    fields.emplace_back(fieldOf(&BulletArt::blend).key,
                        choiceName(&BulletArt::blend, isOpaque ? Blend::Additive : Blend::Alpha));
    fields.emplace_back(fieldOf(&BulletArt::hue).key, 0);
    return fields;
}

} // namespace shotglass
