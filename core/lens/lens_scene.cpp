#include "core/draw/scene.h"
#include "core/flight/collisions.h"
#include "core/lens/diagram.h"

namespace shotglass {
namespace {

class LensScene : public Scene {
public:
    explicit LensScene(std::shared_ptr<const Lens> shown) : lens(std::move(shown)), diagram(*lens) {
        obstacles.bounds = diagram.bounds;
        obstacles.lenses = lens->placed();
        obstacles.styles = {{.bullet = lens->bullet.shared(), .hostile = false}};
    }

    Box bounds() const override { return lens->finish.drawn().around(diagram.bounds); }
    int duration() const override { return lens->bullet ? 4 * Lens::flightTicks / 10 : 0; }
    bool loops() const override { return true; }
    int warmUp() const override { return lens->bullet ? Lens::flightTicks : 0; }
    int posterTick() const override { return warmUp(); }

    void draw(DrawList& list) const override {
        StrokeDraw glow{Blend::Additive};
        StrokeDraw lines;
        for (const Diagram::Line& line : diagram.lines) {
            if (line.glows)
                glow.add(StrokeDraw::Shape::Glow, line.from, line.to, 9, line.color.faded(0.22));
            if (line.dashed)
                lines.dashes(line.from, line.to, line.width, line.color);
            else
                lines.line(line.from, line.to, line.width, line.color);
        }
        const FinishScope scope(list, lens->finish.drawn());
        list.add(std::move(glow));
        list.add(std::move(lines));
        if (lens->bullet)
            list.add(bullets.draw(obstacles.styles, tick(), lens->colors.boostColors()));
    }

    Value::Object state() const override {
        Value::Array rays;
        for (const TracedRay& ray : diagram.rays) {
            Value::Array points{ray.start};
            for (const Crossing& crossing : ray.crossings)
                points.emplace_back(crossing.point);
            rays.push_back(
                Value::object({{"points", points}, {"angle", degreesOf(ray.heading)}, {"damage", ray.damage}}));
        }
        return {{"rays", rays}};
    }

private:
    int jumpTowards(int target) override {
        if (!lens->bullet)
            return target;
        // No bullet outlives its flight, so nothing before that matters.
        const int start = std::max(0, target - Lens::flightTicks);
        if (firingSince && *firingSince <= start && start <= tick() && tick() <= target)
            return tick();
        bullets = {};
        firingSince = start;
        stepTo(start);
        return start;
    }

    void stepTo(int next) override {
        stepBullets(bullets, obstacles, next);
        if (next % Lens::volleyTicks != 0)
            return;
        for (const TracedRay& ray : diagram.rays) {
            const Vec2 heading =
                ray.crossings.empty() ? ray.heading : unitOr(ray.crossings[0].point - ray.start, ray.heading);
            bullets.add({.position = ray.start,
                         .heading = heading,
                         .speed = 200,
                         .born = next,
                         .expires = next + Lens::flightTicks});
        }
    }

    std::shared_ptr<const Lens> lens;
    Diagram diagram;
    Obstacles obstacles;
    BulletField bullets;
    std::optional<int> firingSince;
};

} // namespace

std::unique_ptr<Scene> makeScene(std::shared_ptr<const Lens> lens) {
    auto scene = std::make_unique<LensScene>(std::move(lens));
    scene->seek(0);
    return scene;
}

} // namespace shotglass
