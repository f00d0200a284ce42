#include "core/sprite/sprite_picture.h"

#include "core/base/cancelling.h"
#include "core/draw/scanlines.h"
#include "core/sprite/sprite_motion.h"

#include <glm/gtc/type_precision.hpp>

#include <bit>

namespace shotglass {

namespace {

/// A picture with four rows of samples in each row of pixels, placed as a GPU's are.
class SampledPicture {
public:
    explicit SampledPicture(Int2 size) : samples({size.x, size.y * rowsInPixel}), lines(samples.height, rowsInPixel) {}

    /// `colorAt` is given the middle of each pixel.
    template <class ColorAt>
    void fill(std::span<const Vec2> corners, ColorAt colorAt) {
        constexpr std::array<double, rowsInPixel> sampleAt{0.625, 0.125, 0.875, 0.375};
        lines.scan(corners, [&](int row, double left, double right) {
            const int pixelRow = row / rowsInPixel;
            const int end = Scanlines::firstColumnFrom(right, sampleAt[row % rowsInPixel], samples.width);
            Color* line = &samples.at(0, row);
            for (int x = Scanlines::firstColumnFrom(left, sampleAt[row % rowsInPixel], samples.width); x < end; ++x) {
                const Color color = colorAt(Vec2(x, pixelRow) + 0.5);
                line[x] = color.a == 255 || line[x].a == 0 ? color : over(color, line[x]);
            }
        });
    }

    Image averaged() const {
        Image image({samples.width, samples.height / rowsInPixel});
        const auto bitsOf = [](Color color) { return std::bit_cast<std::uint32_t>(color); };
        for (int y = 0; y < image.height; ++y)
            for (int x = 0; x < image.width; ++x) {
                const std::array four{samples.at(x, 4 * y), samples.at(x, 4 * y + 1), samples.at(x, 4 * y + 2),
                                      samples.at(x, 4 * y + 3)};
                const bool areAlike = bitsOf(four[0]) == bitsOf(four[1]) && bitsOf(four[0]) == bitsOf(four[2]) &&
                                      bitsOf(four[0]) == bitsOf(four[3]);
                image.at(x, y) = areAlike ? four[0] : meanOf(four);
            }
        return image;
    }

private:
    static constexpr int rowsInPixel = 4;

    static Color meanOf(const std::array<Color, rowsInPixel>& four) {
        glm::ivec3 light(0);
        int alpha = 0;
        for (const Color color : four) {
            light += glm::ivec3(color.r, color.g, color.b) * int{color.a};
            alpha += color.a;
        }
        const glm::u8vec3 mean = (light + alpha / 2) / std::max(alpha, 1);
        return {mean.r, mean.g, mean.b, static_cast<std::uint8_t>((alpha + rowsInPixel / 2) / rowsInPixel)};
    }

    Image samples;
    Scanlines lines;
};

/// As a triangle for each edge, whose pixels take the outline's colour by how near to that edge they are.
void fillOutlined(const PosedCells::Polygon& polygon, Color fill, Color outline, SampledPicture& picture) {
    constexpr std::size_t sides = 6;
    for (std::size_t side = 0; side < sides; ++side) {
        const std::array triangle{polygon[side], polygon[(side + 1) % sides], polygon.back()};
        const Vec2 across = perpendicular(unitOr(triangle[1] - triangle[0], {1, 0}));
        const Vec2 inwards = glm::dot(triangle[2] - triangle[0], across) < 0 ? -across : across;
        picture.fill(triangle, [&](Vec2 pixel) {
            const double line = saturate(1.1 - glm::dot(pixel - triangle[0], inwards));
            return line > 0 ? over(outline.faded(line), fill) : fill;
        });
    }
}

} // namespace

Image pictureOf(const SpriteDraw::Pose& pose, double zoom, Vec2 centre, Int2 size) {
    Cancellable::check();
    const PosedCells cells(pose, zoom);
    SampledPicture picture(size);
    for (const SpriteMesh::Cell& cell : pose.mesh->cells) {
        PosedCells::Polygon polygon = cells.polygonOf(cell);
        Box around{polygon.back() + centre, polygon.back() + centre};
        for (Vec2& point : polygon) {
            point = onSubpixels(point + centre);
            around = around.including(point);
        }
        if (around.within({Vec2(0), Vec2(size)}).empty())
            continue;
        if (pose.outline.a > 0)
            fillOutlined(polygon, cell.color, pose.outline, picture);
        else
            picture.fill(std::span(polygon).first(6), [&](Vec2 /*pixel*/) { return cell.color; });
    }
    return picture.averaged();
}

} // namespace shotglass
