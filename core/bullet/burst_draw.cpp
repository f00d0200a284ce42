#include "core/base/random.h"
#include "core/bullet/bullet_draw.h"
#include "core/draw/scene.h"

// Where a burst's particles are at an age.
namespace shotglass {
namespace {

struct BurstParticle {
    Vec2 at;
    Vec2 heading;
    BulletDraw::Moment moment;
};

double thrownAngle(const BurstLayer& layer, int index, double chance) {
    if (!layer.even)
        return layer.angle + layer.spread * (chance - 0.5);
    if (layer.spread == 360)
        return layer.angle + 360.0 * index / layer.count;
    return layer.angle + (layer.count == 1 ? 0 : layer.spread * (index / (layer.count - 1.0) - 0.5));
}

/// At a scale of 1, with the burst at 0. Nothing if it is not alive so many seconds after its layer's delay.
std::optional<BurstParticle> particleAt(const BurstLayer& layer, int index, double age, Vec2 ahead, Random random) {
    const auto varied = [&](double most) { return most * (1 - layer.variation * random.unit()); };
    const double lifetime = varied(toSeconds(toTicks(layer.lifetime)));
    if (age < 0 || age >= lifetime)
        return std::nullopt;
    const Vec2 thrown = turned(ahead, direction(thrownAngle(layer, index, random.unit())));
    const double speed = varied(layer.speed);
    const double size = varied(1);
    const double speedLeft = std::exp(-layer.drag * age);
    const double coasted = layer.drag > 1e-6 ? (1 - speedLeft) / layer.drag : age;
    const Vec2 velocity = thrown * (speed * speedLeft) + layer.gravity * age;

    Vec2 heading = direction(layer.facing);
    if (layer.pointing == BurstLayer::Pointing::Flight)
        heading = unitOr(velocity, thrown);
    if (layer.pointing == BurstLayer::Pointing::Tumbling) {
        const double start = random.within(180);
        heading = direction(start + random.within(layer.spin) * age);
    }
    const auto now = [&](const Curve& curve) { return static_cast<float>(curveAt(curve, age / lifetime)); };
    return BurstParticle{.at = thrown * (layer.radius + speed * coasted) + layer.gravity * (age * age / 2),
                         .heading = heading,
                         .moment = {.age = static_cast<float>(age),
                                    .speed = static_cast<float>(glm::length(velocity)),
                                    .scale = static_cast<float>(size) * now(layer.sizeCurve),
                                    .opacity = now(layer.opacityCurve),
                                    .rampShift = now(layer.rampCurve)}};
}

class BurstScene : public Scene {
public:
    explicit BurstScene(std::shared_ptr<const Burst> shown) : burst(std::move(shown)) {
        constexpr int mostSamples = 30;
        // Every early tick counts, since a flash may last only two.
        constexpr int earlyTicks = 12;
        const int stride = 1 + burst->ticks() / mostSamples;
        Vec2 reach(4);
        double mostLight = 0;
        for (int age = 0; age < burst->ticks(); age += age < earlyTicks ? 1 : stride) {
            const double light = measure(age, reach);
            if (light > mostLight) {
                mostLight = light;
                fullest = age;
            }
        }
        // The burst's centre is the picture's, so that a game needs no offset.
        halfSize = glm::ceil(reach * (stride > 1 ? 1.05 : 1));
    }

    Box bounds() const override { return Box::around(Vec2(0), halfSize); }
    int duration() const override { return burst->ticks(); }
    int posterTick() const override { return fullest; }
    Box posterBounds() const override {
        Vec2 reach(4);
        measure(fullest, reach);
        return Box::around(Vec2(0), reach);
    }
    std::vector<Cue> cues(int /*lastTick*/) const override {
        std::vector<Cue> all;
        for (std::size_t i = 0; i < burst->layers.size(); ++i) {
            const BurstLayer& layer = burst->layers[i];
            const std::string name =
                "Layer " + std::to_string(i + 1) + (layer.name.empty() ? "" : ", " + layer.name + ",");
            all.push_back({toTicks(layer.delay), name + " starts"});
            all.push_back({toTicks(layer.delay) + toTicks(layer.lifetime), name + " ends"});
        }
        return all;
    }
    void draw(DrawList& list) const override {
        BulletDraw batch;
        burst->draw(tick(), burst->previewPlacing, batch);
        list.add(std::move(batch));
    }
    Value::Object state() const override {
        BulletDraw batch;
        return {{"particles", burst->draw(tick(), burst->previewPlacing, batch)}};
    }

private:
    /// Widens `reach` to hold the particles at an age, and tells how much there is to see.
    double measure(int age, Vec2& reach) const {
        BulletDraw batch;
        burst->draw(age, burst->previewPlacing, batch);
        double light = 0;
        for (std::size_t blend = 0; blend < batch.byBlend.size(); ++blend)
            for (std::size_t i = 0; i < batch.byBlend[blend].size(); ++i) {
                const BulletDraw::Instance& particle = batch.byBlend[blend][i];
                const BulletDraw::Moment& moment = batch.moments[blend][i];
                const BulletDraw::Look& look = batch.looks[particle.paint.look];
                const Vec2 half = look.size * (moment.scale / 2.0);
                const Vec2 along = turned(particle.heading, direction(-look.facing));
                const Vec2 box = glm::abs(along) * half.x + glm::abs(perpendicular(along)) * half.y;
                const double streak = (look.life.largestScale(moment.speed) - 1) * std::max(half.x, half.y);
                const Vec2 at = particle.position;
                reach = glm::max(reach, glm::abs(at) + box + glm::abs(Vec2(particle.heading)) * streak);
                light += moment.opacity * half.x * (half.y + glm::length(at));
            }
        return light;
    }

    std::shared_ptr<const Burst> burst;
    Vec2 halfSize{0};
    int fullest = 0;
};

} // namespace

int Burst::draw(double age, const Placing& placing, BulletDraw& batch) const {
    int alive = 0;
    for (std::uint32_t number = 0; number < layers.size(); ++number) {
        const BurstLayer& layer = layers[number];
        // Also a layer that shows nothing yet is entered, so that the renderer's textures stay as they are.
        BulletDraw::Look look = BulletDraw::Look::of(layer);
        look.size *= placing.scale;
        BulletDraw::Paint paint = batch.paintFor(layer, look);
        paint.hue += BulletDraw::hueCode(takesHue ? placing.hue : 0);
        const double layerAge = (age - toTicks(layer.delay)) / ticksPerSecond;
        for (int index = 0; index < layer.count; ++index) {
            const auto particle =
                particleAt(layer, index, layerAge, placing.heading, Random(seed + placing.salt, number, index));
            if (!particle)
                continue;
            batch.add(layer.blend, {placing.at + particle->at * placing.scale, particle->heading, paint},
                      particle->moment);
            ++alive;
        }
    }
    return alive;
}

std::unique_ptr<Scene> makeScene(std::shared_ptr<const Burst> burst) {
    return std::make_unique<BurstScene>(std::move(burst));
}

} // namespace shotglass
