#include "core/base/image.h"

#include "core/base/limits.h"
#include "core/base/problem.h"

#include <algorithm>

namespace shotglass {

Picture Picture::still(Image image) {
    return {.frames = {{std::make_shared<const Image>(std::move(image))}}, .rewritable = true};
}

void requireImageSize(long long width, long long height, long long frames) {
    const std::string size = std::to_string(width) + "x" + std::to_string(height);
    if (width < 1 || height < 1 || frames < 1)
        throw Error("the image is empty");
    if (width > limits::imageSide || height > limits::imageSide)
        throw Error(size + " is past the limit of " + std::to_string(limits::imageSide) + " pixels a side");
    if (frames > limits::frames)
        throw Error(std::to_string(frames) + " frames are past the limit of " + std::to_string(limits::frames));
    if (width * height * frames > static_cast<long long>(limits::pixelsInAllFrames))
        throw Error(std::to_string(frames) + " frames of " + size + " are past the limit of " +
                    std::to_string(limits::pixelsInAllFrames) + " pixels in all");
}

void bleedEdges(Image& image) {
    for (int y = 0; y < image.height; ++y)
        for (int x = 0; x < image.width; ++x) {
            if (image.at(x, y).a > 0)
                continue;
            glm::ivec4 sum(0);
            for (int dy = -1; dy <= 1; ++dy)
                for (int dx = -1; dx <= 1; ++dx) {
                    const Color neighbour = image.clampedAt(x + dx, y + dy);
                    sum +=
                        glm::ivec4(neighbour.r, neighbour.g, neighbour.b, 1) * (neighbour.a * (dx * dy == 0 ? 8 : 1));
                }
            const glm::ivec4 mean = (sum + sum.a / 2) / std::max(sum.a, 1);
            image.at(x, y) = {std::uint8_t(mean.r), std::uint8_t(mean.g), std::uint8_t(mean.b), 0};
        }
}

Image halved(const Image& image) {
    Image half(glm::max(image.size() / 2, 1));
    // An odd side makes the box wider than two texels, and its ends count in part.
    const Vec2 box = Vec2(image.size()) / Vec2(half.size());
    const auto share = [](int texel, double from, double to) {
        return std::min(texel + 1.0, to) - std::max(texel + 0.0, from);
    };
    for (int y = 0; y < half.height; ++y)
        for (int x = 0; x < half.width; ++x) {
            const Vec2 from = Vec2(x, y) * box;
            const Vec2 to = from + box;
            Rgba sum(0);
            for (int row = static_cast<int>(from.y); row < to.y; ++row)
                for (int column = static_cast<int>(from.x); column < to.x; ++column) {
                    const Rgba texel = image.clampedAt(column, row).unit();
                    sum += Rgba(Rgb(texel), 1) * (texel.a * share(column, from.x, to.x) * share(row, from.y, to.y));
                }
            if (sum.a > 0)
                half.at(x, y) = Color::fromUnit({Rgb(sum) / sum.a, sum.a / (box.x * box.y)});
        }
    return half;
}

} // namespace shotglass
