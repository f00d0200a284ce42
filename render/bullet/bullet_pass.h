#pragma once
#include "render/bullet/bullet_textures.h"
#include "render/bullet/crowd_vertices.h"
#include "render/bullet/tinted_ramps.h"
#include "render/gl/canvas.h"
#include <deque>

namespace shotglass {

/// The faster way for bullets. tests/render/commands_test.cpp compares it with the commands that engines run.
class BulletPass {
public:
    void beginFrame();
    void draw(const BulletDraw& batch, Canvas& canvas);

private:
    struct Batch {
        BulletTextures atlas;
        TintedRamps tinted;
        double largestRadius = 0; ///< In screen pixels.
    };
    /// Instances of one blend that are drawn at once.
    struct Run {
        Blend blend;
        std::size_t first;
        std::size_t count;
    };
    struct LivingInstance {
        BulletDraw::Instance still;
        BulletDraw::Moment moment;
    };

    void drawBatch(const BulletDraw& batch, Batch& textures, Canvas& canvas);
    void drawRun(const Run& run, const BulletDraw& batch, Batch& textures, Canvas& canvas);
    /// Uploads a run's instances. Gives whether their ramps are tinted beforehand.
    bool uploadListed(const Run& run, const BulletDraw& batch, Batch& textures, gl::Rate rate);
    void uploadCrowd(const Run& run, const BulletCrowd& crowd, gl::Rate rate);
    void uploadLiving(const Run& run, const BulletDraw& batch, gl::Rate rate);
    gl::Program& programFor(const Canvas& canvas, const BulletDraw& batch, bool asPoints, bool tinted);

    std::deque<Batch> batches; ///< One for each batch of a frame, in order.
    std::size_t batchesDrawn = 0;
    std::vector<BulletDraw::Instance> instances;
    std::vector<LivingInstance> livingInstances;
    gl::Vertices vertices;
    gl::Vertices livingVertices;
    CrowdVertices crowdVertices;
    std::map<std::string, gl::Program> programs; ///< By their #define lines.
};

} // namespace shotglass
