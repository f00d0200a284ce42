#include "core/bullet/bullet_draw.h"
#include "core/bullet/particles.h"

// Turns the bursts that are playing into the items of a draw list.
namespace shotglass {
namespace {

/// Plays of one burst, which are worked out together.
struct PlayGroup {
    const Burst* burst;
    Finishing finishing;
    bool isHeld; ///< A child's age has been held at its parent's frames already.
    std::vector<BurstPlay> plays;

    Finishing frames() const { return {.fps = isHeld ? 0 : finishing.fps}; }
};

class BurstPainter {
public:
    BurstPainter(DrawList& drawn, Vec2 squaresFrom) : list(drawn), corner(squaresFrom) {}

    int draw(std::span<const BurstPlay> plays) {
        for (const BurstPlay& play : plays)
            enter(play);
        for (std::size_t i = 0, roots = groups.size(); i < roots; ++i)
            enterChildren(PlayGroup(groups[i]));
        drawWaves();
        std::vector<Finishing> finishes;
        for (const PlayGroup& group : groups)
            if (std::ranges::find(finishes, group.finishing) == finishes.end())
                finishes.push_back(group.finishing);
        for (const Finishing& finishing : finishes) {
            const FinishScope scope(list, finishing, corner);
            for (const PlayGroup& group : groups)
                if (group.finishing == finishing)
                    drawLayers(group);
            addBatch();
        }
        return particles;
    }

private:
    /// Past this, the rest is left out, however many carry bursts.
    static constexpr int mostParticles = 2 * limits::burstParticles;

    void enter(BurstPlay play) {
        auto group = std::ranges::find(groups, play.burst, &PlayGroup::burst);
        if (group == groups.end())
            group = groups.insert(group, {play.burst, play.burst->finish.drawn(), false});
        play.placing.at = corner + group->finishing.snapped(play.placing.at - corner, list.camera);
        group->plays.push_back(play);
    }

    void enterChildren(const PlayGroup& parents) {
        for (std::size_t number = 0; number < parents.burst->layers.size(); ++number) {
            const Ref<Burst>& child = parents.burst->layers[number].child;
            if (!child || children > mostParticles)
                continue;
            const bool inherits = parents.finishing.any();
            const PlayGroup born{&*child, inherits ? parents.finishing : child->finish.drawn(), inherits,
                                 childrenOf(parents, number)};
            if (born.plays.empty())
                continue;
            children += std::ssize(born.plays);
            const auto known = std::ranges::find_if(groups, [&](const PlayGroup& group) {
                return group.burst == born.burst && group.finishing == born.finishing && group.isHeld == born.isHeld;
            });
            if (known == groups.end())
                groups.push_back(born);
            else
                known->plays.insert(known->plays.end(), born.plays.begin(), born.plays.end());
            enterChildren(born);
        }
    }

    static std::vector<BurstPlay> childrenOf(const PlayGroup& parents, std::size_t number) {
        const Burst& burst = *parents.burst;
        const BurstLayer& layer = burst.layers[number];
        const int ticks = layer.child->ticks();
        std::vector<BurstPlay> born;
        forEachParticleBlock(parents.plays, number, ParticleStage::WithChild, parents.frames(),
                             [&](const ParticleBlock& block) {
                                 for (std::size_t i = 0; i < block.count; ++i) {
                                     const Burst::Placing& parent = parents.plays[block.play[i]].placing;
                                     if (const double age = block.age[i] - block.life[i]; age >= 0 && age < ticks)
                                         born.push_back({&*layer.child,
                                                         {.at = {block.x[i], block.y[i]},
                                                          .heading = {block.headingX[i], block.headingY[i]},
                                                          .scale = parent.scale * burst.size * layer.childScale,
                                                          .hue = burst.takesHue ? parent.hue : 0,
                                                          .salt = block.chance[i]},
                                                         age});
                                 }
                             });
        return born;
    }

    /// They come first, so that they bend only what lies behind the bursts.
    void drawWaves() {
        WaveDraw rings;
        for (const PlayGroup& group : groups)
            for (std::size_t number = 0; number < group.burst->layers.size(); ++number) {
                const BurstLayer& layer = group.burst->layers[number];
                if (layer.style != BurstLayer::Style::ShockWave)
                    continue;
                forEachLiving(group, number, [&](const ParticleBlock& block, std::size_t i) {
                    const double scale = group.plays[block.play[i]].placing.scale * group.burst->size;
                    const double radius = layer.size / 2 * block.scale[i] * scale;
                    rings.waves.push_back({{block.x[i], block.y[i]},
                                           radius,
                                           std::max(radius * layer.bendWidth, 1.0),
                                           layer.bend * block.opacity[i] * scale});
                });
            }
        if (!rings.waves.empty())
            list.add(std::move(rings));
    }

    template <class Take>
    void forEachLiving(const PlayGroup& group, std::size_t number, Take take) {
        if (particles > mostParticles)
            return;
        forEachParticleBlock(group.plays, number, ParticleStage::Living, group.frames(),
                             [&](const ParticleBlock& block) {
                                 int living = 0;
                                 for (std::size_t i = 0; i < block.count && particles <= mostParticles; ++i)
                                     if (block.isAlive(i)) {
                                         take(block, i);
                                         ++living;
                                     }
                                 particles += living;
                             });
    }

    void drawLayers(const PlayGroup& group) {
        for (const Blend blend : {Blend::Alpha, Blend::Additive})
            for (std::size_t number = 0; number < group.burst->layers.size(); ++number) {
                const BurstLayer& layer = group.burst->layers[number];
                if (layer.blend != blend || layer.style == BurstLayer::Style::ShockWave)
                    continue;
                if (layer.style == BurstLayer::Style::Merged && !layer.keepsColors())
                    drawMerged(group, number);
                else
                    addParticles(group, number);
            }
    }

    /// Blobs of one hue run together, also those of different plays.
    void drawMerged(const PlayGroup& group, std::size_t number) {
        // Each costs a pass of its own.
        constexpr double hueStep = 15;
        const BurstLayer& layer = group.burst->layers[number];
        std::map<long, std::vector<BurstPlay>> byHue;
        for (const BurstPlay& play : group.plays)
            byHue[group.burst->takesHue ? std::lround(std::remainder(play.placing.hue, 360) / hueStep) : 0].push_back(
                play);
        addBatch();
        for (auto& [hue, plays] : byHue) {
            const double scale = plays.front().placing.scale * group.burst->size;
            addParticles({group.burst, group.finishing, group.isHeld, std::move(plays)}, number);
            batch.merging = {layer.light, 0.07 * layer.size * scale};
            addBatch();
        }
    }

    /// Also a layer that shows nothing yet is entered, so that the renderer's textures stay as they are.
    std::vector<BulletDraw::Paint> paintsOf(const PlayGroup& group, const BurstLayer& layer) {
        std::vector<BulletDraw::Paint> paints;
        paints.reserve(group.plays.size());
        BulletDraw::Look look = BulletDraw::Look::of(layer);
        const Vec2 size = look.size * group.burst->size;
        std::optional<BulletDraw::Paint> last;
        for (const BurstPlay& play : group.plays) {
            if (std::exchange(look.size, size * play.placing.scale) != size * play.placing.scale || !last)
                last = batch.paintFor(layer, look);
            paints.push_back(*last);
            paints.back().hue += BulletDraw::hueCode(group.burst->takesHue ? play.placing.hue : 0);
        }
        return paints;
    }

    void addParticles(const PlayGroup& group, std::size_t number) {
        const BurstLayer& layer = group.burst->layers[number];
        const std::vector<BulletDraw::Paint> paints = paintsOf(group, layer);
        std::vector<BulletDraw::Instance>& instances = batch.instances(layer.blend);
        std::vector<BulletDraw::Moment>& moments = batch.moments[static_cast<std::size_t>(layer.blend)];
        if (instances.empty()) {
            const double each = group.burst->schedule(group.plays.front().repeats).particles;
            instances.reserve(
                static_cast<std::size_t>(std::min<double>(each * std::ssize(group.plays), mostParticles)));
            moments.reserve(instances.capacity());
        }
        const std::size_t before = instances.size();
        const auto breakup = static_cast<float>(layer.breakup);
        const auto erosionOf = [&](const ParticleBlock& block, std::size_t i) {
            const float eaten = std::clamp(1 - (1 - block.share[i]) / breakup, 0.0F, 0.999F);
            return eaten + static_cast<float>(2 * (block.chance[i] % 64) + 128 * layer.holes);
        };
        forEachLiving(group, number, [&](const ParticleBlock& block, std::size_t i) {
            instances.push_back(
                {{block.x[i], block.y[i]}, {block.headingX[i], block.headingY[i]}, paints[block.play[i]]});
            moments.push_back({.age = block.seconds[i],
                               .speed = block.speed[i],
                               .scale = block.scale[i],
                               .opacity = block.opacity[i],
                               .rampShift = block.rampShift[i],
                               .erosion = breakup > 0 ? erosionOf(block, i) : 0});
        });
        batch.erodes = batch.erodes || (breakup > 0 && instances.size() > before);
    }

    void addBatch() {
        if (!batch.looks.empty())
            list.add(std::exchange(batch, {}));
    }

    DrawList& list;
    Vec2 corner;
    std::vector<PlayGroup> groups;
    BulletDraw batch;
    int particles = 0;
    std::ptrdiff_t children = 0;
};

} // namespace

int drawBursts(std::span<const BurstPlay> plays, DrawList& list, Vec2 corner) {
    return BurstPainter(list, corner).draw(plays);
}

} // namespace shotglass
