#include "core/authoring/fairness/course.h"

namespace shotglass {
namespace {

std::vector<Hazard> hazardsOf(const Barrage& barrage, const std::vector<BulletStyle>& styles, int tick) {
    if (barrage.fault)
        throw Error(*barrage.fault);
    const BulletField& bullets = barrage.bullets;
    std::vector<Hazard> all;
    all.reserve(bullets.size());
    for (std::size_t i = 0; i < bullets.size(); ++i) {
        const BulletStyle& style = styles[bullets.detail(i).style];
        const Vec2 step = bullets.lastStep(i);
        const Vec2 at = bullets.position(i);
        if (style.hostile && !style.laser)
            all.push_back({bullets.detail(i).ageAt(tick) == 0 ? at : at - step, at, style.bullet->hitRadius, step});
    }
    for (const LaserPath& path : barrage.lasers.paths()) {
        const Laser& laser = *styles[path.style].laser;
        const bool warns = !path.hurts(laser);
        for (std::size_t i = 1; i < path.nodes.size() && (!warns || path.age < laser.warningTicks()); ++i) {
            const LaserPath::Node& from = path.nodes[i - 1];
            const LaserPath::Node& to = path.nodes[i];
            all.push_back({from.at, to.at, laser.hitWidth / 2 * std::max(std::abs(from.width), std::abs(to.width)),
                           laser.isStraight() ? Vec2(0) : to.at - from.at, warns});
        }
    }
    return all;
}

bool aimsAtAll(const Pattern& pattern) {
    return std::ranges::any_of(pattern.compiled()->program.code, [](const Instruction& each) {
        return each.op == Op::Aim || (each.op == Op::Face && each.count == static_cast<int>(Direction::Target));
    });
}

class PatternCourse : public Course {
public:
    PatternCourse(std::shared_ptr<const Pattern> dodged, const Dodger& who, double rank)
        : pattern(std::move(dodged)), dodger(who), at(who.start), flight(pattern, {.rank = rank}), first(flight) {
        flight.step(0, at);
    }

    std::unique_ptr<Course> copy() const override { return std::make_unique<PatternCourse>(*this); }
    int stepTowards(Vec2 wanted) override {
        const double most = dodger.speed * tickSeconds;
        const Vec2 way = pattern->playfield().nearest(wanted) - at;
        at += glm::length(way) <= most ? way : glm::normalize(way) * most;
        flight.step(++tick, at);
        return 0;
    }
    void place(Vec2 to) override {
        at = to;
        // The first volley aims at where the player starts.
        if (tick == 0) {
            flight = first;
            flight.step(0, at);
        }
    }
    Vec2 player() const override { return at; }
    Rules rules() const override {
        return {.area = pattern->playfield(),
                .speed = dodger.speed,
                .radius = dodger.radius,
                .graceTicks = toTicks(Player().grace),
                .reacts = aimsAtAll(*pattern)};
    }
    std::vector<Hazard> hazards() const override { return hazardsOf(flight.barrage, pattern->styles(), tick); }

private:
    std::shared_ptr<const Pattern> pattern;
    Dodger dodger;
    Vec2 at;
    PatternFlight flight;
    PatternFlight first;
    int tick = 0;
};

class FightCourse : public Course {
public:
    FightCourse(std::shared_ptr<const Arena> arena, const Start& start) : world(std::move(arena), 0, start) {
        world.playerIsGhost = true;
    }

    std::unique_ptr<Course> copy() const override { return std::make_unique<FightCourse>(*this); }
    int stepTowards(Vec2 wanted) override {
        int best = 0;
        double least = glm::distance(player(), wanted);
        for (const int vertical : {0, +Input::Up, +Input::Down})
            for (const int horizontal : {0, +Input::Left, +Input::Right})
                for (const int focus : {0, +Input::Focus}) {
                    const int buttons = vertical | horizontal | focus;
                    const double left = least > 0 ? glm::distance(world.playerAfter(buttons), wanted) : 0;
                    best = left < least ? buttons : best;
                    least = std::min(least, left);
                }
        world.step({best});
        return best;
    }
    void place(Vec2 at) override {
        auto moved = std::make_shared<Arena>(*world.arena);
        moved->player.at = at;
        *this = {moved, world.start};
    }
    Vec2 player() const override { return world.player().position; }
    Rules rules() const override {
        const Arena& arena = *world.arena;
        const double clearance = arena.player.radius + World::playerWallGap;
        Rules made{.area = arena.bounds().grown(-clearance),
                   .speed = arena.player.speed,
                   .radius = arena.player.radius,
                   .graceTicks = toTicks(arena.player.grace),
                   .reacts = arena.boss.aims || !arena.foes().empty()};
        made.area = made.area.including(player());
        for (const Box& wall : arena.wallBoxes())
            made.walls.push_back(wall.grown(clearance));
        for (const BossPhase& phase : arena.boss.phases)
            for (const Ref<Pattern>& pattern : phase.patterns())
                made.reacts = made.reacts || aimsAtAll(*pattern) || (phase.speed > 0 && phase.path.empty());
        return made;
    }
    std::vector<Hazard> hazards() const override {
        // The first format's shooters move their bullets in the tick that fires them.
        const bool movedAtOnce = world.arena->boss.aims || world.arena->boss.fromRim || !world.arena->enemies.empty();
        return hazardsOf(world.barrage, world.obstacles.styles, movedAtOnce ? world.tick + 1 : world.tick);
    }

private:
    World world;
};

} // namespace

std::unique_ptr<Course> courseOf(std::shared_ptr<const Pattern> pattern, const Dodger& dodger, double rank) {
    return std::make_unique<PatternCourse>(std::move(pattern), dodger, rank);
}

std::unique_ptr<Course> courseOf(std::shared_ptr<const Arena> arena, const Start& start) {
    return std::make_unique<FightCourse>(std::move(arena), start);
}

} // namespace shotglass
