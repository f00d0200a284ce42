#include "tests/support/bulletml_reference.h"
#include "core/base/text.h"
#include "core/pattern/emitter.h"
#include "core/preset/loader.h"
#include <bulletml/bulletmlparser.h>
// It needs the one above, and does not include it.
#include <bulletml/bulletmlparser-tinyxml.h>
#include <bulletml/bulletmlrunner.h>

namespace shotglass::test {
namespace {

/// In BulletML's units: degrees clockwise from up, and a speed of 1.
struct ReferenceBody {
    Vec2 position{0};
    double direction = 180;
    double speed = 0;
    Vec2 drift{0};
    bool gone = false;
    Random random{0};
    std::uint32_t children = 0;
    std::unique_ptr<BulletMLRunner> runner;

    Vec2 velocity() const {
        return Vec2(std::sin(direction * pi / 180), -std::cos(direction * pi / 180)) * speed + drift;
    }
};

constexpr Vec2 referenceTarget{37, 401};
/// Pixels a tick for a speed of 1, as in a layer with the usual speed.
constexpr double referenceStep = 2;

struct ReferenceGame {
    void step();

    double rank;
    int turn = 0;
    bool needsDoubles = false;
    ReferenceBody emitter;
    std::vector<std::unique_ptr<ReferenceBody>> bullets;
    std::vector<std::unique_ptr<ReferenceBody>> born;
};

class ReferenceRunner : public BulletMLRunner {
public:
    template <class From>
    ReferenceRunner(From* from, ReferenceGame& shared, ReferenceBody& own)
        : BulletMLRunner(from), game(shared), body(own) {}

    double getBulletDirection() override { return body.direction; }
    double getAimDirection() override {
        const Vec2 way = referenceTarget - body.position;
        game.needsDoubles = game.needsDoubles || glm::length(way) < 100;
        const double degrees = std::atan2(way.x, -way.y) * 180 / pi;
        return degrees < 0 ? degrees + 360 : degrees;
    }
    double getBulletSpeed() override { return body.speed; }
    double getDefaultSpeed() override { return 1; }
    double getRank() override { return game.rank; }
    int getTurn() override { return game.turn; }
    double getRand() override { return body.random.unit(); }
    double getBulletSpeedX() override { return body.drift.x; }
    double getBulletSpeedY() override { return body.drift.y; }
    void doVanish() override { body.gone = true; }
    void doChangeDirection(double direction) override { body.direction = direction; }
    void doChangeSpeed(double speed) override { body.speed = speed; }
    void doAccelX(double speed) override { body.drift.x = speed; }
    void doAccelY(double speed) override { body.drift.y = speed; }

    void createSimpleBullet(double direction, double speed) override {
        game.born.push_back(std::make_unique<ReferenceBody>(ReferenceBody{body.position, direction, speed}));
    }
    void createBullet(BulletMLState* script, double direction, double speed) override {
        createSimpleBullet(direction, speed);
        ReferenceBody& child = *game.born.back();
        child.random = body.random.branch(body.children++);
        child.runner = std::make_unique<ReferenceRunner>(script, game, child);
    }

private:
    ReferenceGame& game;
    ReferenceBody& body;
};

void ReferenceGame::step() {
    const auto run = [this](ReferenceBody& body) {
        if (body.runner && !body.gone)
            body.runner->run();
        body.position += body.velocity() * referenceStep;
        needsDoubles = needsDoubles || glm::length(body.position) > 1000;
    };
    run(emitter);
    for (const auto& bullet : bullets)
        run(*bullet);
    std::erase_if(bullets, [](const auto& bullet) { return bullet->gone; });
    std::ranges::move(born, std::back_inserter(bullets));
    born.clear();
    ++turn;
}

/// Pairs each bullet with a different one of the reference, since the two keep them in different orders.
bool haveSameBullets(const BulletField& ours, const ReferenceGame& game) {
    // Ours move in single precision.
    constexpr double tolerance = 0.02;
    std::multimap<double, const ReferenceBody*> unpaired;
    for (const auto& bullet : game.bullets)
        unpaired.emplace(bullet->position.x, bullet.get());
    for (std::size_t i = 0; i < ours.size(); ++i) {
        const auto end = unpaired.upper_bound(ours.position(i).x + tolerance);
        const auto gapTo = [&](const auto& other) {
            return std::max(glm::distance(ours.position(i), other.second->position),
                            10 * glm::distance(ours.lastStep(i), other.second->velocity() * referenceStep));
        };
        const auto same =
            std::ranges::min_element(unpaired.lower_bound(ours.position(i).x - tolerance), end, {}, gapTo);
        if (same == end || gapTo(*same) > tolerance)
            return false;
        unpaired.erase(same);
    }
    return true;
}

struct BothFlights {
    BothFlights(const std::string& file, double rank) : parser(file.c_str()), game{.rank = rank} {
        parser.build();
        game.emitter.random = Random(Pattern().seed);
        game.emitter.runner =
            std::make_unique<ReferenceRunner>(static_cast<BulletMLParser*>(&parser), game, game.emitter);
        Host host;
        pattern.layers = {{.type = PatternLayer::Type::Script, .source = Loader(host).script(file)}};
        open.styles = pattern.styles();
    }

    void stepOurs() {
        emitter.fire(pattern, tick, {.target = referenceTarget, .rank = game.rank}, barrage, tick);
        barrage.step(open, tick++);
    }

    std::string difference(bool comparesPlaces) const {
        if (barrage.fault)
            return barrage.fault->text();
        if (barrage.bullets.size() != game.bullets.size())
            return std::to_string(barrage.bullets.size()) + " bullets, expected " + std::to_string(game.bullets.size());
        return comparesPlaces && !haveSameBullets(barrage.bullets, game) ? "a bullet's place or velocity differs" : "";
    }

    BulletMLParserTinyXML parser;
    ReferenceGame game;
    Pattern pattern;
    Obstacles open{.bounds = Box::around(Vec2(0), Vec2(1e6)), .aimedAt = referenceTarget};
    Barrage barrage;
    Emitter emitter;
    int tick = 0;
};

} // namespace

ScriptPair scriptPair(const std::string& file, double rank) {
    const auto both = std::make_shared<BothFlights>(file, rank);
    return {.stepOurs = [both] { both->stepOurs(); },
            .stepReference = [both] { both->game.step(); },
            .difference = [both](bool comparesPlaces) { return both->difference(comparesPlaces); },
            .bullets = [both] { return both->game.bullets.size(); },
            .needsDoubles = [both] { return both->game.needsDoubles; }};
}

std::string differenceFromLibbulletml(const std::string& file, double rank, int ticks) {
    constexpr int ticksBetweenPlaces = 10;
    const ScriptPair pair = scriptPair(file, rank);
    for (int tick = 0; tick <= ticks; ++tick) {
        pair.stepOurs();
        pair.stepReference();
        if (const std::string found = pair.difference(tick % ticksBetweenPlaces == 0); !found.empty())
            return join({file, " at rank ", numberText(rank), ", tick ", std::to_string(tick), ": ", found}, "");
    }
    return "";
}

} // namespace shotglass::test
