#include "render/bullet/bullet_pass.h"

#include "core/base/cancelling.h"
#include "core/draw/shader_source.h"

namespace shotglass {
namespace {

/// Larger bullets gain nothing from being points, and not every driver could draw them.
constexpr double largestPointRadius = 31;
constexpr std::size_t fewestPoints = 64;

/// How many bullets a software renderer is given at once.
std::size_t longestSoftwareRun(double radius, Int2 canvas) {
    // llvmpipe holds some 400 bytes for each bullet that it has yet to draw.
    constexpr std::size_t mostBullets = 65'536;
    // A run cannot be cancelled, and this many take about a third of a second.
    constexpr double mostPixels = 3e7;
    if (radius <= largestPointRadius)
        return mostBullets;
    const double pixelsEach = std::min(4 * radius * radius, 1.0 * canvas.x * canvas.y);
    return std::clamp<std::size_t>(static_cast<std::size_t>(mostPixels / pixelsEach), 1, mostBullets);
}

bool drawsAsPoints(std::size_t count, double largestRadius, const Canvas& canvas) {
    // Browsers differ in the largest point, and in whether one past the edge is drawn.
    return !gl::isWebGl && !canvas.countsOverdraw && count >= fewestPoints && largestRadius <= largestPointRadius;
}

/// The slower shader, which animates and knows own colours and sharp pixels.
bool needsLivingShader(const BulletDraw& batch) {
    return (batch.crowd && batch.crowd->isAnimated) || !batch.moments[0].empty() || !batch.moments[1].empty() ||
           std::ranges::any_of(batch.looks,
                               [](const BulletDraw::Look& look) { return look.ownColors || look.pixelated; });
}

bool isBetterListed(const BulletDraw& batch, bool asPoints) {
    // Only points can be drawn in another order than they are stored in.
    if (!asPoints)
        return batch.crowd->uses(Blend::Alpha);
    // In software the pixels cost most, and only listed bullets can have their ramps tinted beforehand.
    return gl::isSoftware() && !needsLivingShader(batch) &&
           std::ranges::all_of(batch.crowd->bullets->details, [](const BulletDetail& each) { return each.hue == 0; });
}

constexpr gl::Attribute motionAttribute{
    .components = 4, .type = GL_FLOAT, .offset = offsetof(BulletDraw::Instance, position)};
constexpr gl::Attribute paintAttribute{
    .components = 3, .type = GL_UNSIGNED_SHORT, .offset = offsetof(BulletDraw::Instance, paint)};
constexpr gl::Attribute saturationAttribute{.components = 2,
                                            .type = GL_UNSIGNED_BYTE,
                                            .normalised = true,
                                            .offset = offsetof(BulletDraw::Instance, paint.saturation)};

} // namespace

void BulletPass::beginFrame() {
    batches.resize(std::min(batches.size(), batchesDrawn));
    batchesDrawn = 0;
}

void BulletPass::draw(const BulletDraw& batch, Canvas& canvas) {
    if (batch.looks.empty())
        return;
    if (batchesDrawn == batches.size())
        batches.emplace_back();
    Batch& textures = batches[batchesDrawn];
    ++batchesDrawn;
    textures.atlas.update(batch, canvas.camera.zoom);
    textures.largestRadius = textures.atlas.largestRadius(batch) * canvas.camera.zoom;
    if (batch.crowd &&
        isBetterListed(batch, drawsAsPoints(batch.crowd->bullets->size(), textures.largestRadius, canvas)))
        drawBatch(batch.listed(), textures, canvas);
    else
        drawBatch(batch, textures, canvas);
}

void BulletPass::drawBatch(const BulletDraw& batch, Batch& textures, Canvas& canvas) {
    const std::size_t longestRun = longestSoftwareRun(textures.largestRadius, canvas.size);
    for (const Blend blend : {Blend::Alpha, Blend::Additive}) {
        Run left{blend, 0, batch.byBlend[static_cast<std::size_t>(blend)].size()};
        if (batch.crowd && batch.crowd->uses(blend))
            left.count = batch.crowd->bullets->size();
        while (left.count > longestRun && gl::isSoftware()) {
            drawRun({blend, left.first, longestRun}, batch, textures, canvas);
            glFinish();
            Cancellable::check();
            left = {blend, left.first + longestRun, left.count - longestRun};
        }
        if (left.count > 0)
            drawRun(left, batch, textures, canvas);
    }
}

gl::Program& BulletPass::programFor(const Canvas& canvas, const BulletDraw& batch, bool asPoints, bool tinted) {
    std::string defines;
    if (canvas.countsOverdraw)
        defines += "#define OVERDRAW\n";
    if (batch.crowd)
        defines += "#define MOST_STYLES " + std::to_string(BulletCrowd::mostStyles) + "\n";
    if (needsLivingShader(batch))
        defines += "#define LIVING\n#define FRAMES_IN_ROW " + std::to_string(BulletTextures::framesInRow) + "\n";
    if (asPoints)
        defines += "#define POINTS\n";
    if (tinted)
        defines += "#define TINTED " + std::to_string(TintedRamps::stepsPerTexel) + ".0\n";
    const auto source = [&](const std::string& file) {
        return ShaderJoiner::join(defines + "#include \"common.glsl\"\n#include \"" + file + "\"\n");
    };
    if (!programs.contains(defines))
        programs.try_emplace(defines, "bullet", source("bullet.vert"), source("bullet.frag"));
    return programs.at(defines);
}

void BulletPass::uploadLiving(const Run& run, const BulletDraw& batch, gl::Rate rate) {
    const std::vector<BulletDraw::Moment>& moments = batch.moments[static_cast<std::size_t>(run.blend)];
    const std::vector<BulletDraw::Instance>& stills = batch.byBlend[static_cast<std::size_t>(run.blend)];
    const BulletDraw::Moment usual;
    livingInstances.resize(std::max(livingInstances.size(), run.count));
    for (std::size_t i = 0; i < run.count; ++i) {
        livingInstances[i].still = stills[run.first + i];
        livingInstances[i].moment = run.first + i < moments.size() ? moments[run.first + i] : usual;
    }
    livingVertices.upload(std::span<const LivingInstance>(livingInstances).first(run.count),
                          {motionAttribute,
                           paintAttribute,
                           saturationAttribute,
                           {.components = 3, .type = GL_FLOAT, .offset = offsetof(LivingInstance, moment.age)},
                           {.components = 3, .type = GL_FLOAT, .offset = offsetof(LivingInstance, moment.scale)}},
                          rate);
}

bool BulletPass::uploadListed(const Run& run, const BulletDraw& batch, Batch& textures, gl::Rate rate) {
    if (needsLivingShader(batch)) {
        uploadLiving(run, batch, rate);
        return false;
    }
    const auto drawn = std::span(batch.byBlend[static_cast<std::size_t>(run.blend)]).subspan(run.first, run.count);
    instances.assign(drawn.begin(), drawn.end());
    const bool tinted = rate == gl::Rate::PerVertex && textures.tinted.assign(instances, batch.ramps);
    vertices.upload(instances, {motionAttribute, paintAttribute, saturationAttribute}, rate);
    return tinted;
}

void BulletPass::uploadCrowd(const Run& run, const BulletCrowd& crowd, gl::Rate rate) {
    const BulletColumns& bullets = *crowd.bullets;
    // Instances are always drawn from the first on. Points are uploaded once, for all runs of both blends.
    if (rate == gl::Rate::PerInstance)
        crowdVertices.upload(bullets, run.first, run.count, rate);
    else if (run.first == 0 && (run.blend == Blend::Alpha || !crowd.uses(Blend::Alpha)))
        crowdVertices.upload(bullets, 0, bullets.size(), rate);
    if (run.first == 0 && run.blend == Blend::Alpha)
        crowdVertices.uploadBirthOrder(bullets);
}

void BulletPass::drawRun(const Run& run, const BulletDraw& batch, Batch& textures, Canvas& canvas) {
    const Blend blend = run.blend;
    const bool asPoints =
        drawsAsPoints(batch.crowd ? batch.crowd->bullets->size() : run.count, textures.largestRadius, canvas);
    const gl::Rate rate = asPoints ? gl::Rate::PerVertex : gl::Rate::PerInstance;
    bool tinted = false;
    if (batch.crowd)
        uploadCrowd(run, *batch.crowd, rate);
    else
        tinted = uploadListed(run, batch, textures, rate);
    textures.atlas.shapes.bind(0, GL_NEAREST);
    gl::Texture& ramps = tinted ? textures.tinted.texture : textures.atlas.ramps;
    ramps.bind(1, GL_NEAREST);
    textures.atlas.looks.bind(2, GL_NEAREST);
    textures.atlas.frames.bind(3, GL_NEAREST);
    gl::Program& program = canvas.use(programFor(canvas, batch, asPoints, tinted));
    program.set("shapes", 0)
        .set("ramps", 1)
        .set("looks", 2)
        .set("frames", 3)
        .set("covers", blend == Blend::Alpha ? 1.0 : 0.0);
    if (batch.crowd)
        CrowdVertices::describe(*batch.crowd, blend, program);
    if (blend == Blend::Additive)
        glBlendFunc(GL_ONE, GL_ONE);
    const auto count = static_cast<GLsizei>(run.count);
    if (asPoints) {
        // A point goes when its centre leaves the viewport, so the viewport is made larger than the picture.
        constexpr int margin = static_cast<int>(largestPointRadius) + 1;
        glViewport(canvas.corner.x - margin, canvas.corner.y - margin, canvas.size.x + 2 * margin,
                   canvas.size.y + 2 * margin);
        program.set("margin", double{margin}).set("topLeft", Vec2(canvas.corner.x, canvas.corner.y + canvas.size.y));
        gl::letShadersSizePoints();
        if (batch.crowd && blend == Blend::Alpha)
            // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer
            glDrawElements(GL_POINTS, count, GL_UNSIGNED_INT, reinterpret_cast<void*>(run.first * sizeof(GLuint)));
        else
            glDrawArrays(GL_POINTS, batch.crowd ? static_cast<GLint>(run.first) : 0, count);
    } else {
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count);
    }
    ++canvas.drawCalls;
    canvas.bind();
}

} // namespace shotglass
