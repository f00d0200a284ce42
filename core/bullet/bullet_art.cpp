#include "core/bullet/bullet_art.h"

#include "core/base/cancelling.h"
#include "core/fields/declare.h"

namespace shotglass {
namespace {

Fields bulletSheetFields() {
    Fields all = Flipbook::fields();
    for (Field& each : all)
        each.spec.cosmetic = true;
    return all;
}

std::shared_ptr<const Shape> shapeOfFrame(const BulletArt& art, int frame) {
    const PackedCell cell = art.cellOf(frame);
    const Shading& shading = art.shading;
    Shape::Recipe recipe{art.colorKey ? art.colorKey->packed() : -1.0,
                         shading.black,
                         shading.white,
                         shading.midtones,
                         shading.depth,
                         shading.glow};
    for (const Int2 pair : {cell.at, cell.size, cell.offset, art.frameSize()})
        recipe.insert(recipe.end(), {1.0 * pair.x, 1.0 * pair.y});
    for (const bool flag : {cell.rotated, cell.upsideDown, art.alphaShades, art.ownColors})
        recipe.push_back(flag ? 1 : 0);
    return Shape::shared(art.image->frames[art.pageOf(frame)].image, recipe, [&] {
        const ImagePtr picture = art.sharedFrame(frame);
        return art.ownColors ? shading.colors(*picture) : shading.greys(*picture, art.alphaShades);
    });
}

} // namespace

// Not inline, where GCC 12 wrongly finds its base uninitialised.
BulletArt::BulletArt() = default;

Fields BulletArt::shapeFields() {
    using Art = BulletArt;
    const auto hasImage = [](const Art& art) { return art.image != nullptr; };
    const auto hasNoImage = [](const Art& art) { return !art.image; };
    const auto hasGreyImage = [](const Art& art) { return art.image && !art.ownColors; };
    return joined({
        {
            field("shape", &Art::shape, "The built-in shape that is drawn when there is no image.",
                  {.choices = "orb|ring|needle|rice|diamond|star|crescent|arrow|puff", .cosmetic = true}, hasNoImage),
            field("form", &Art::form, "The proportions of the built-in shape, its core and its halo.",
                  cosmetic({.control = Control::Folded}), hasNoImage),
            field("image", &Art::image,
                  "Your own picture, in place of a built-in shape. "
                  "Each pixel's lightness picks a colour from the ramp, unless it keeps its own colours.",
                  cosmetic({.control = Control::Sheet})),
            field("own_colors", &Art::ownColors,
                  "Draws the image in its own colours, in place of the ramp's. Hue still turns them.", cosmetic(),
                  hasImage),
            field("pixelated", &Art::pixelated,
                  "Keeps the image's pixels as sharp squares when it is enlarged or turned.", cosmetic(), hasImage),
            field(
                "alpha_shades", &Art::alphaShades,
                "Treats the image's translucent parts as darker, so that a plain white particle takes the whole ramp.",
                cosmetic(), hasGreyImage),
        },
        bulletSheetFields(),
        {
            field("shading", &Art::shading,
                  "The levels of the image's greys, and a glow. An image in its own colours takes only the glow.",
                  cosmetic({.control = Control::Folded}), hasImage),
            field("size", &Art::size,
                  "How wide the shape is drawn, before its form or a glow adds to that. "
                  "Its height follows the image's proportions.",
                  {.min = 1, .max = limits::imageSide, .unit = "px", .slider = 128, .cosmetic = true}),
        },
    });
}

Fields BulletArt::colourFields() {
    using Art = BulletArt;
    return {
        field("ramp", &Art::ramp,
              "The gradient that colours the shape. White takes the ramp's left end, and black its right.",
              {.control = Control::Expanded, .cosmetic = true}, [](const Art& art) { return !art.keepsColors(); }),
        field("hue", &Art::hue,
              "Turns the colours around the colour wheel. Stock ramps are red, so 120 makes them green.",
              {.min = -3600, .max = 3600, .unit = "°", .slider = 360, .control = Control::Hue, .cosmetic = true}),
        field("blend", &Art::blend,
              "How the shape is laid over the scene. "
              "Additive ones merge into a wall of light, and alpha ones stay distinct.",
              {.choices = "additive|alpha", .cosmetic = true}),
    };
}

const Fields& BulletArt::fields() {
    static const Fields all = joined({
        shapeFields(),
        colourFields(),
        {field("facing", &BulletArt::facing,
               "The direction that the image points in as it was drawn: 0 is right, and 90 is down.",
               cosmetic(angleRange))},
    });
    return all;
}

const std::shared_ptr<const Reel>& BulletArt::reel() const {
    return madeReel.get([this] {
        if (!image)
            return Reel{.frames = {{Shape::of(shape, form), 1}}};
        Reel made;
        for (const Shown& shown : timeline()) {
            Cancellable::check();
            made.frames.push_back({shapeOfFrame(*this, shown.frame), shown.end});
        }
        const Shape& first = *made.frames.front().shape;
        if (ownColors)
            made.hue = toHsv(strongestColor(*first.level(first.levelFor(32)))).x;
        return made;
    });
}

Vec2 BulletArt::drawnSize() const {
    if (!image)
        return size * form.extent(shape);
    return Vec2(size, size * frameSize().y / frameSize().x) * shading.extent(frameSize());
}

Cost BulletArt::shapeCost() const {
    if (!image || !shading.blurs())
        return frameCost();
    constexpr double mostPixels = 1.0 * Shading::longestBlurredSide * Shading::longestBlurredSide;
    const double pixels = std::min(1.0 * frameSize().x * frameSize().y, mostPixels) * (1 + 3 * shading.glow);
    const double millisecondsEach = 1e-4 * pixels + 3e-4 * std::min(pixels, 96.0 * 96);
    return frameCost() + Cost{.setUp = millisecondsEach * static_cast<double>(timeline().size())};
}

Cost BulletArt::crowdCost(double count) const {
    constexpr double millisecondsEach = 1e-4;
    // The corners of a bullet's square are mostly clear, and are skipped.
    constexpr double drawnShare = 0.6;
    return {.frame = count * millisecondsEach, .pixels = count * drawnSize().x * drawnSize().y * drawnShare};
}

} // namespace shotglass
