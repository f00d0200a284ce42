#include "core/draw/mesh_picture.h"

#include "core/draw/scanlines.h"

namespace shotglass {

namespace {

/// A pixelated mesh takes few shades, as pixel art would.
Color shadeOfMesh(glm::vec3 light, bool isPixelated) {
    if (isPixelated) {
        const float brightest = std::max({light.r, light.g, light.b, 1e-3F});
        light *= std::ceil(brightest * 7 - 0.3F) / 7 / brightest;
    }
    const glm::ivec3 levels = glm::clamp(light, 0.0F, 1.0F) * 255.0F + 0.5F;
    return {std::uint8_t(levels.r), std::uint8_t(levels.g), std::uint8_t(levels.b), 255};
}

} // namespace

std::vector<LitVertex> litVertices(const MeshDraw& solid, const Camera& camera) {
    const glm::dvec3 sun(-0.18, 0.55, 0.815);
    const glm::dvec3 towardsViewer = camera.axes()[2];
    const glm::dvec3 halfway = glm::normalize(sun + glm::dvec3(towardsViewer.x, towardsViewer.z, towardsViewer.y));
    const double gloss = solid.pixelSize > 0 ? 1 : 0;
    const Rgb ambient = solid.ambient.unit();
    const Rgb tint = solid.tint.unit();
    std::vector<LitVertex> vertices;
    vertices.reserve(solid.mesh->size());
    for (const MeshDraw::Vertex& vertex : *solid.mesh) {
        const glm::dvec3 outward(turned(Vec2(vertex.normal), solid.facing), vertex.normal.z);
        const double light = std::max(glm::dot(outward, sun), 0.0);
        // Further from the highlight, there is too little of it to see.
        const double facing = gloss * glm::dot(outward, halfway);
        const double shine = facing > 0.8 ? std::pow(facing, 40) : 0;
        const Rgb lit = ambient * (0.55 + 0.6 * light) + gloss * light * Rgb(0.22, 0.14, 0);
        const Rgba surface = vertex.color.unit();
        vertices.push_back(
            {{solid.at + turned(Vec2(vertex.position), solid.facing) * solid.scale, vertex.position.z * solid.scale},
             Rgb(surface) * tint * glm::mix(lit, Rgb(1), surface.a) + 0.45 * shine});
    }
    return vertices;
}

MeshPicture::MeshPicture(const MeshDraw& solid, const Camera& camera, Int2 size)
    : colors(size), nearness(size, std::numeric_limits<float>::lowest()) {
    const std::vector<LitVertex> vertices = litVertices(solid, camera);
    const glm::dmat3 axes = camera.axes();
    Scanlines lines(size.y, 1);
    for (std::size_t first = 0; first + 2 < vertices.size(); first += 3) {
        std::array<Vec2, 3> corners{};
        std::array<glm::dvec4, 3> values{}; // The colour and the nearness.
        for (std::size_t i = 0; i < 3; ++i) {
            const auto& [place, color] = vertices[first + i];
            const glm::dvec3 seen = glm::dvec3(place.x, place.z, place.y) * axes;
            corners[i] = onSubpixels(camera.origin + Vec2(seen) * camera.zoom);
            values[i] = {color, seen.z};
        }
        const Vec2 one = corners[1] - corners[0];
        const Vec2 other = corners[2] - corners[0];
        const double area = cross(one, other);
        if (area == 0)
            continue;
        const glm::dvec4 alongX = ((values[1] - values[0]) * other.y - (values[2] - values[0]) * one.y) / area;
        const glm::dvec4 alongY = ((values[2] - values[0]) * one.x - (values[1] - values[0]) * other.x) / area;
        lines.scan(corners, [&](int y, double left, double right) {
            const glm::dvec4 rowStart = values[0] + alongY * (y + 0.5 - corners[0].y) + alongX * (0.5 - corners[0].x);
            const int end = Scanlines::firstColumnFrom(right, 0.5, size.x);
            for (int x = Scanlines::firstColumnFrom(left, 0.5, size.x); x < end; ++x) {
                const glm::vec4 value = rowStart + alongX * (1.0 * x);
                // Of two sides in one plane the later shows, whatever the rounding.
                if (value.w < nearness.at(x, y) - 1e-3F)
                    continue;
                nearness.at(x, y) = value.w;
                colors.at(x, y) = shadeOfMesh(value, solid.pixelSize > 0);
            }
        });
    }
}

} // namespace shotglass
