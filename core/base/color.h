#pragma once

#include <glm/glm.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace shotglass {

using Rgb = glm::dvec3;
using Rgba = glm::dvec4;

/// sRGB with straight alpha.
struct Color {
    std::uint8_t r = 0, g = 0, b = 0, a = 0;

    static constexpr Color hex(std::uint32_t rgb, std::uint8_t alpha = 255) {
        return {std::uint8_t(rgb >> 16U), std::uint8_t(rgb >> 8U), std::uint8_t(rgb), alpha};
    }
    static Color fromUnit(Rgba unit);
    /// Reads #rrggbb or #rrggbbaa.
    static std::optional<Color> parse(std::string_view text);

    Rgba unit() const { return Rgba(r, g, b, a) / 255.0; }
    std::uint32_t packed() const {
        return std::uint32_t{r} << 24U | std::uint32_t{g} << 16U | std::uint32_t{b} << 8U | a;
    }
    Color opaque() const { return {r, g, b, 255}; }
    Color faded(double opacity) const { return fromUnit(unit() * Rgba(1, 1, 1, opacity)); }
    std::string text() const;
    bool operator==(const Color&) const = default;
};

constexpr Color white = Color::hex(0xffffff);
constexpr Color black = Color::hex(0x000000);

enum class Blend { Additive, Alpha };

Color mix(Color from, Color to, double amount);
/// `top` laid over `bottom`.
Color over(Color top, Color bottom);

Rgb toLinear(Rgb srgb);
Rgb fromLinear(Rgb linear);
glm::dvec3 toOklab(Rgb srgb);
Rgb fromOklab(glm::dvec3 lab);
/// Hue in degrees, saturation and value from 0 to 1.
glm::dvec3 toHsv(Rgb rgb);
Rgb fromHsv(glm::dvec3 hsv);
Color hueShifted(Color color, double degrees);

} // namespace shotglass
