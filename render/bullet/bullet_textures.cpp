#include "render/bullet/bullet_textures.h"

namespace shotglass {
namespace {

constexpr int texelsInLook = 7;

/// Uploads rows of `width` texels as `rowOfTable` in common.glsl reads them.
template <class Texel>
void uploadTable(gl::Texture& texture, gl::Format format, const std::vector<Texel>& texels, int width) {
    const int rows = static_cast<int>(texels.size()) / width;
    Raster<Texel> table({width * ((rows - 1) / gl::safeSide + 1), std::min(rows, gl::safeSide)});
    for (int row = 0; row < rows; ++row)
        std::copy_n(texels.begin() + row * width, width, &table.at(row / gl::safeSide * width, row % gl::safeSide));
    texture.upload(table.size(), format, table.pixels.data());
}

/// For each square between four texels, starting outside the top left one: their four values of each of two channels.
Raster<glm::uvec2> withNeighbours(const Image& image, std::uint8_t Color::*first, std::uint8_t Color::*second) {
    Raster<glm::uvec2> squares(image.size() + 1, glm::uvec2(0));
    for (int y = 0; y < squares.height; ++y)
        for (int x = 0; x < squares.width; ++x)
            for (int corner = 0; corner < 4; ++corner) {
                const Color texel = image.clampedAt(x - 1 + corner % 2, y - 1 + corner / 2);
                squares.at(x, y) = squares.at(x, y) << 8U | glm::uvec2(texel.*first, texel.*second);
            }
    return squares;
}

/// From the middle to the furthest place that is opaque enough to change an 8-bit pixel, as a share of the width.
/// `opacity` is the most that any ramp has at each grey.
double visibleRadius(const Image& image, const std::array<int, 256>& opacity) {
    constexpr int steps = 4;
    // So large an image is never drawn as a point.
    if (std::max(image.width, image.height) > 128)
        return 1;
    const Vec2 size = image.size();
    double furthest = 0;
    for (int y = 0; y <= image.height * steps; ++y)
        for (int x = 0; x <= image.width * steps; ++x) {
            const Vec2 texel = Vec2(x, y) / double{steps} - 0.5;
            const double reach = glm::length((glm::abs(texel + 0.5 - size / 2.0) + 0.5 / steps) / size);
            if (reach <= furthest)
                continue;
            const Int2 corner = glm::floor(texel);
            const auto row = [&](int down) {
                return glm::mix(image.clampedAt(corner.x, down).unit(), image.clampedAt(corner.x + 1, down).unit(),
                                texel.x - corner.x);
            };
            const Rgba filtered = glm::mix(row(corner.y), row(corner.y + 1), texel.y - corner.y);
            if (filtered.a * opacity[static_cast<std::size_t>(std::ceil(filtered.r * 254.999))] > 0.1)
                furthest = reach;
        }
    return furthest;
}

} // namespace

void BulletTextures::packShapes() {
    packed = sources;
    for (int longest = limits::imageSide; longest >= 1; longest /= 2) {
        std::vector<Int2> sizes;
        sizes.reserve(packed.size());
        for (auto& [image, ownColors] : packed) {
            if (std::max(image->width, image->height) > longest) {
                Image half = halved(*image);
                bleedEdges(half);
                image = std::make_shared<const Image>(std::move(half));
            }
            // Greens and blues lie to the right of the reds and alphas.
            sizes.push_back(image->size() + Int2(ownColors ? image->width + 1 : 0, 0));
        }
        packing = packRectangles(sizes, 1);
        if (gl::fits(packing.size))
            return;
    }
}

void BulletTextures::uploadShapes() {
    packShapes();
    Raster<glm::uvec2> sheet(packing.size);
    for (std::size_t i = 0; i < packed.size(); ++i) {
        const Image& image = *packed[i].image;
        sheet.paste(withNeighbours(image, &Color::r, &Color::a), packing.corners[i] - 1);
        if (packed[i].ownColors)
            sheet.paste(withNeighbours(image, &Color::g, &Color::b), packing.corners[i] + Int2(image.width, -1));
    }
    shapes.upload(sheet.size(), gl::rg32ui, sheet.pixels.data());
}

void BulletTextures::uploadRamps() {
    Raster<glm::uvec2> sheet({Ramp::texels, static_cast<int>(rampRows.size())});
    for (int row = 0; row < sheet.height; ++row)
        for (int x = 0; x < sheet.width; ++x)
            sheet.at(x, row) = {rampRows[row]->at(x, 0).packed(), rampRows[row]->clampedAt(x + 1, 0).packed()};
    uploadTable(ramps, gl::rg32ui, sheet.pixels, sheet.width);
}

void BulletTextures::measureVisibleRadii() {
    // A running maximum from black, so that no thin band of light falls between two samples.
    std::array<int, 256> opacity{};
    int mostSoFar = 0;
    for (int grey = 0; grey < 256; ++grey) {
        for (const ImagePtr& row : rampRows)
            mostSoFar = std::max<int>(mostSoFar, row->at(255 - grey, 0).a);
        opacity[grey] = mostSoFar;
    }
    std::array<int, 256> opaque{};
    opaque.fill(255);
    visibleRadii.clear();
    for (const auto& [image, ownColors] : packed)
        visibleRadii.push_back(visibleRadius(*image, ownColors ? opaque : opacity));
}

void BulletTextures::uploadLooks(const BulletDraw& batch, const std::vector<std::size_t>& played) {
    std::vector<glm::vec4> newLooks;
    std::vector<glm::vec4> newFrames;
    lookRadii.clear();
    for (const BulletDraw::Look& look : batch.looks) {
        const std::size_t first = newFrames.size() / 2;
        double radius = 0;
        for (const Reel::Frame& frame : look.reel->frames) {
            const std::size_t source = played[newFrames.size() / 2];
            radius = std::max(radius, visibleRadii[source] * std::max(look.size.x, look.size.y));
            newFrames.emplace_back(packing.corners[source], packed[source].image->size());
            newFrames.emplace_back(frame.end, 0, 0, 0);
        }
        lookRadii.push_back(radius);
        const BulletLife& life = look.life;
        newLooks.push_back(newFrames[2 * first]);
        newLooks.emplace_back(look.size, look.pivot);
        newLooks.emplace_back(direction(-look.facing), look.turns, radius);
        newLooks.emplace_back(first, newFrames.size() / 2 - 1, look.ownColors, look.pixelated);
        newLooks.emplace_back(static_cast<int>(life.wayIn), life.inTime, static_cast<int>(life.wayOut), life.outTime);
        newLooks.emplace_back(life.pulse, life.pulseRate, look.spin, life.stretch);
        newLooks.emplace_back(life.rampShift, life.shiftTime, life.rampCycle, 0);
    }
    if (newLooks != lookRows) {
        lookRows = std::move(newLooks);
        uploadTable(looks, gl::rgba32f, lookRows, texelsInLook);
    }
    if (newFrames != frameRows) {
        frameRows = newFrames;
        const Int2 size(2 * framesInRow, played.size() / framesInRow + 1);
        newFrames.resize(static_cast<std::size_t>(size.x) * size.y);
        frames.upload(size, gl::rgba32f, newFrames.data());
    }
}

void BulletTextures::update(const BulletDraw& batch, double zoom) {
    std::vector<Source> wanted;
    std::map<Source, std::size_t> indices;
    std::vector<std::size_t> played;
    for (const BulletDraw::Look& look : batch.looks)
        for (const Reel::Frame& frame : look.reel->frames) {
            const double width = look.size.x * zoom * look.sharpness();
            const Source source{frame.shape->level(frame.shape->levelFor(width)), look.ownColors};
            const auto [entry, isNew] = indices.emplace(source, wanted.size());
            played.push_back(entry->second);
            if (isNew)
                wanted.push_back(source);
        }
    const bool newShapes = sources != wanted;
    const bool newRamps = rampRows != batch.ramps;
    if (newShapes) {
        sources = std::move(wanted);
        uploadShapes();
    }
    if (newRamps) {
        rampRows = batch.ramps;
        uploadRamps();
    }
    if (newShapes || newRamps)
        measureVisibleRadii();
    uploadLooks(batch, played);
}

double BulletTextures::largestRadius(const BulletDraw& batch) const {
    double largest = 0;
    // A crowd is not searched for its fastest bullet.
    const double speed = BulletLife::usualSpeed * (batch.crowd ? BulletLife::mostStretches : 1);
    for (std::size_t look = 0; look < lookRadii.size(); ++look)
        largest = std::max(largest, lookRadii[look] * batch.looks[look].life.largestScale(speed));
    // Those of one look in a row count as the largest and the fastest of them together.
    for (std::size_t blend = 0; blend < batch.moments.size(); ++blend) {
        const std::vector<BulletDraw::Moment>& moments = batch.moments[blend];
        const std::vector<BulletDraw::Instance>& instances = batch.byBlend[blend];
        for (std::size_t i = 0; i < moments.size();) {
            const std::size_t look = instances[i].paint.look;
            glm::vec2 most(0);
            for (; i < moments.size() && instances[i].paint.look == look; ++i)
                most = glm::max(most, glm::vec2(moments[i].scale, moments[i].speed));
            largest = std::max(largest, lookRadii[look] * most.x * batch.looks[look].life.largestScale(most.y));
        }
    }
    return largest;
}

} // namespace shotglass
