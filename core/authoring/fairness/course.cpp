#include "core/authoring/fairness/course.h"

namespace shotglass {
namespace {

std::vector<Hazard> hazardsOf(const Barrage& barrage, const std::vector<BulletStyle>& styles, int tick) {
    if (barrage.fault)
        throw Error(*barrage.fault);
    const auto hurts = [&](int style) { return styles[style].hostile && !styles[style].laser; };
    const BulletField& bullets = barrage.bullets;
    std::vector<Hazard> all;
    all.reserve(bullets.size());
    for (const Sweep& sweep : *barrage.sweeps)
        // One that starts within a wall meets nothing else.
        if (hurts(sweep.style) && !(sweep.landed && sweep.from == sweep.to))
            all.push_back({.from = sweep.from,
                           .to = sweep.to,
                           .fromRadius = styles[sweep.style].bullet->hitRadius,
                           .step = sweep.to - sweep.from});
    for (std::size_t i = 0; i < bullets.size(); ++i)
        if (const BulletField::Detail& detail = bullets.detail(i); detail.ageAt(tick) == 0 && hurts(detail.style))
            all.push_back({.from = bullets.position(i),
                           .to = bullets.position(i),
                           .fromRadius = styles[detail.style].bullet->hitRadius,
                           .step = bullets.lastStep(i),
                           .kind = Hazard::Kind::Warns});
    for (const LaserPath& path : barrage.lasers.paths()) {
        const Laser& laser = *styles[path.style].laser;
        const bool warns = !path.hurts(laser);
        for (std::size_t i = 1; i < path.nodes.size() && (!warns || path.age < laser.warningTicks()); ++i) {
            const LaserPath::Node& from = path.nodes[i - 1];
            const LaserPath::Node& to = path.nodes[i];
            all.push_back({.from = from.at,
                           .to = to.at,
                           .fromRadius = laser.hitWidth / 2 * std::abs(from.width),
                           .toRadius = laser.hitWidth / 2 * std::abs(to.width),
                           .step = laser.isStraight() ? Vec2(0) : to.at - from.at,
                           .kind = warns ? Hazard::Kind::Warns : Hazard::Kind::Hurts});
        }
    }
    return all;
}

/// Where the centre of a player can be.
Box roomIn(const Box& field, double radius) {
    return field.grown(-std::min({radius + playerWallGap, field.size().x / 2, field.size().y / 2}));
}

bool aimsAtAll(const Pattern& pattern) {
    return std::ranges::any_of(pattern.compiled()->program.code, [](const Instruction& each) {
        return each.op == Op::Aim || (each.op == Op::Face && each.count == static_cast<int>(Direction::Target));
    });
}

bool reactsToPlayer(const Foe& foe) {
    const auto aims = [](const Foe::Gun& gun) { return aimsAtAll(*gun.pattern); };
    const auto follows = [&](const Foe::Phase& phase) {
        return (phase.move == Foe::Move::Chase && phase.speed > 0) || std::ranges::any_of(phase.guns, aims);
    };
    // One with a cone of sight fires only at a player that it sees.
    return foe.sight || foe.aims || std::ranges::any_of(foe.phases, follows);
}

class PatternCourse : public Course {
public:
    PatternCourse(std::shared_ptr<const Pattern> dodged, const Dodger& who, double rank, double widest)
        : pattern(std::move(dodged)), dodger(who), area(roomIn(pattern->playfield(), who.radius)),
          at(area.nearest(who.start)), flight(pattern, {.rank = rank, .playerRadius = std::max(who.radius, widest)}),
          first(flight) {
        flight.barrage.sweeps = first.barrage.sweeps.emplace();
        flight.step(0, at);
    }

    std::unique_ptr<Course> copy() const override { return std::make_unique<PatternCourse>(*this); }
    int stepTowards(Vec2 wanted) override {
        const double most = dodger.speed * tickSeconds;
        const Vec2 way = area.nearest(wanted) - at;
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
        return {.area = area,
                .speed = dodger.speed,
                .radius = dodger.radius,
                .graceTicks = toTicks(Player().grace),
                .reacts = aimsAtAll(*pattern)};
    }
    std::vector<Hazard> hazards() const override { return hazardsOf(flight.barrage, pattern->styles(), tick); }

private:
    std::shared_ptr<const Pattern> pattern;
    Dodger dodger;
    Box area;
    Vec2 at;
    PatternFlight flight;
    PatternFlight first;
    int tick = 0;
};

class FightCourse : public Course {
public:
    FightCourse(std::shared_ptr<const Arena> arena, const Start& start)
        : encounter(std::move(arena), start), obstacles(encounter.obstacles()), at(encounter.cast().player.at) {
        barrage.sweeps.emplace();
        step();
    }

    std::unique_ptr<Course> copy() const override { return std::make_unique<FightCourse>(*this); }
    int stepTowards(Vec2 wanted) override {
        int best = 0;
        double least = glm::distance(at, wanted);
        for (const int vertical : {0, +Input::Up, +Input::Down})
            for (const int horizontal : {0, +Input::Left, +Input::Right})
                for (const int focus : {0, +Input::Focus}) {
                    const int buttons = vertical | horizontal | focus;
                    const double left = least > 0 ? glm::distance(after(buttons), wanted) : 0;
                    best = left < least ? buttons : best;
                    least = std::min(least, left);
                }
        wasWon = encounter.hasFoes() && !encounter.anyFoeLeft();
        at = after(best);
        step();
        return best;
    }
    void place(Vec2 to) override {
        auto moved = std::make_shared<Arena>(*encounter.arena());
        moved->player.at = to;
        *this = {moved, encounter.start()};
    }
    Vec2 player() const override { return at; }
    Rules rules() const override {
        const Arena& arena = *encounter.arena();
        Rules made{.area = roomIn(arena.bounds(), arena.player.radius),
                   .speed = arena.player.speed,
                   .radius = arena.player.radius,
                   .graceTicks = toTicks(arena.player.grace),
                   .reacts = std::ranges::any_of(encounter.cast().foes, reactsToPlayer),
                   .hasBodies = encounter.hasFoes()};
        for (const Box& wall : obstacles.walls)
            made.walls.push_back(wall.grown(arena.player.radius + playerWallGap));
        return made;
    }
    std::vector<Hazard> hazards() const override {
        std::vector<Hazard> all = hazardsOf(barrage, obstacles.styles, encounter.tick());
        if (wasWon)
            return {};
        for (const FoeActor& foe : encounter.foes())
            if (foe.alive())
                all.push_back({.from = foe.position,
                               .to = foe.position,
                               .fromRadius = foe.body->radius,
                               .kind = Hazard::Kind::Blocks});
        return all;
    }

private:
    Vec2 after(int buttons) const { return playerAfter(*encounter.arena(), obstacles.walls, at, buttons); }
    void step() { encounter.step({at}, {barrage, obstacles, encounter.tick() + 1}); }

    Encounter encounter;
    Barrage barrage;
    Obstacles obstacles;
    Vec2 at;
    bool wasWon = false; ///< Then what is left in the air does no harm.
};

} // namespace

std::unique_ptr<Course> courseOf(std::shared_ptr<const Pattern> pattern, const Dodger& dodger, double rank,
                                 double widest) {
    return std::make_unique<PatternCourse>(std::move(pattern), dodger, rank, widest);
}

std::unique_ptr<Course> courseOf(std::shared_ptr<const Arena> arena, const Start& start) {
    return std::make_unique<FightCourse>(std::move(arena), start);
}

} // namespace shotglass
