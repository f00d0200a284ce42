#pragma once
#include "core/bullet/birth_order.h"
#include "core/bullet/bullet_crowd.h"
#include "render/gl/gl.h"

namespace shotglass {

/// Hands a crowd's columns to the GPU as they are.
class CrowdVertices {
public:
    void upload(const BulletColumns& bullets, std::size_t first, std::size_t count, gl::Rate rate);
    /// Uploads the indices for glDrawElements, oldest bullet first. Call it once all the bullets are uploaded.
    void uploadBirthOrder(const BulletColumns& bullets) { vertices.uploadOrder(order.of(bullets)); }
    /// Tells bullet_crowd.vert what the columns mean, and to draw only the bullets of one blend.
    static void describe(const BulletCrowd& crowd, Blend blend, gl::Program& program);

private:
    gl::Vertices vertices;
    BirthOrder order;
};

} // namespace shotglass
