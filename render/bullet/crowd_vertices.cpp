#include "render/bullet/crowd_vertices.h"

namespace shotglass {

void CrowdVertices::upload(const BulletColumns& bullets, std::size_t first, std::size_t count, gl::Rate rate) {
    GLuint location = 0;
    for (const auto* column :
         {&bullets.x, &bullets.y, &bullets.headingX, &bullets.headingY, &bullets.speed, &bullets.boost})
        vertices.upload(std::span(*column).subspan(first, count), {{.components = 1, .type = GL_FLOAT, .offset = 0}},
                        rate, location++);
    vertices.upload(std::span(bullets.expiries).subspan(first, count), {{.components = 1, .type = GL_INT, .offset = 0}},
                    rate, location++);
    vertices.upload(std::span(bullets.details).subspan(first, count),
                    {{.components = 4, .type = GL_UNSIGNED_SHORT, .offset = 0}}, rate, location);
}

void CrowdVertices::describe(const BulletCrowd& crowd, Blend blend, gl::Program& program) {
    std::array<glm::vec4, BulletCrowd::mostStyles + 1> styles{};
    std::ranges::transform(crowd.styles, styles.begin(), [&](const BulletCrowd::Style& style) {
        return glm::vec4(style.paint.row, style.paint.hue, style.paint.look, style.blend == blend);
    });
    const auto [weakest, strongest] = crowd.boostUniforms();
    program.set("styles", styles)
        .set("tick", 1.0 * crowd.tick)
        .set("secondsBack", crowd.back * tickSeconds)
        .set("weakest", glm::dvec4(weakest))
        .set("strongest", glm::dvec4(strongest));
}

} // namespace shotglass
