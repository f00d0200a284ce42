#include "tests/support/random_fights.h"
#include "core/base/text.h"

namespace shotglass::test {
namespace {

/// Writes JSON. Each number is drawn in a statement of its own or in a braced list, so all compilers draw in one order.
class FightDrawer {
public:
    using Members = std::vector<std::string>;

    explicit FightDrawer(Random& source) : random(source) {}

    Members pattern(bool isChild) {
        Members layers;
        if (!isChild && chance(0.3))
            layers.push_back(objectOf(curtain()));
        while (layers.empty() || (!isChild && layers.size() < 2 && chance(0.4)))
            layers.push_back(objectOf(layer(isChild)));
        return {number("seed", 1, 99), "'area': [160, 200], 'emitter': [0, -70], 'layers': " + listOf(layers)};
    }

    Members arena() {
        const Members player{point("at", {-90, -20}, {90, 110}), number("radius", 1, 6),
                             chance(0.15) ? number("speed", 0, 2000) : number("speed", 30, 260), "'health': 1000"};
        const Members wall{point("at", {-80, -60}, {80, 100}), point("size", {2, 2}, {120, 40})};
        return {"'size': [160, 200], 'player': " + objectOf(player),
                choice("camera", {"'top_down'", "'top_down'", "'isometric'"}),
                choice("edges", {"'open'", "'open'", "'walls'"}),
                "'walls': " + (chance(0.35) ? listOf({objectOf(wall)}) : "[]"),
                "'enemies': " + (chance(0.15) ? listOf({objectOf(enemy())}) : "[]"),
                "'waves': " + (chance(0.25) ? listOf({objectOf(wave())}) : "[]"),
                "'boss': " + objectOf(boss())};
    }

private:
    static std::string objectOf(const Members& members) { return "{" + join(members, ", ") + "}"; }
    static std::string listOf(const Members& items) { return "[" + join(items, ", ") + "]"; }

    bool chance(double share) { return random.unit() < share; }
    /// Whole numbers make for the exact ties that people's patterns have.
    std::string whole(double low, double high) { return numberText(std::round(random.between(low, high)) + 0.0); }
    std::string number(const std::string& key, double low, double high) { return "'" + key + "': " + whole(low, high); }
    std::string seconds(const std::string& key, double low, double high) {
        return "'" + key + "': " + numberText(random.between(low, high));
    }
    std::string place(Vec2 low, Vec2 high) { return listOf({whole(low.x, high.x), whole(low.y, high.y)}); }
    std::string point(const std::string& key, Vec2 low, Vec2 high) { return "'" + key + "': " + place(low, high); }
    std::string choice(const std::string& key, const Members& values) {
        return "'" + key + "': " + values[random.below(static_cast<int>(values.size()))];
    }
    std::string speed(const std::string& key) { return chance(0.35) ? number(key, 400, 6000) : number(key, 0, 400); }
    std::string ownPattern(bool isChild = false) { return "'pattern': " + objectOf(pattern(isChild)); }

    /// A wall across the whole field, whose bullets are about as far apart as a player is wide.
    Members curtain() {
        return {"'type': 'line', 'length': 170, 'interval': 1", number("count", 12, 36),
                number("speed", 200, chance(0.5) ? 400 : 6000), point("offset", {-3, -90}, {3, -25}),
                "'bullet': " + objectOf({number("hit_radius", 2, 6)})};
    }

    Members shape(bool isChild) {
        if (chance(0.45))
            return {"'type': 'line'", number("count", 20, 60), number("length", 150, 240),
                    chance(0.5) ? number("gap", 1, 8) : "'gap': 0", seconds("gap_at", 0, 1)};
        return {choice("type", {"'ring'", "'ring'", "'fan'", "'spiral'", "'aimed'", "'star'"}),
                number("count", 1, isChild ? 12 : 50), number("spread", 0, 180), number("angle", -180, 180)};
    }

    Members layer(bool isChild) {
        // Many children with many lasers each would pass the limit.
        const bool shines = chance(0.15);
        Members all = isChild && shines ? Members{"'count': 2"} : shape(isChild);
        const auto sometimes = [&](double share, const Members& members) {
            if (chance(share))
                all.insert(all.end(), members.begin(), members.end());
        };
        const Members bullet{number("size", 2, 20),
                             chance(0.05) ? number("hit_radius", 40, 70) : number("hit_radius", 0, 7)};
        const Members laser{choice("path", {"'straight'", "'curved'"}), number("hit_width", 0, 16),
                            seconds("warning", 0, 0.5), seconds("trail", 0.05, 0.4)};
        sometimes(1, {speed("speed"), seconds("interval", 0.4, 2), "'bullet': " + objectOf(bullet)});
        sometimes(0.3, {seconds("start", 0, 1)});
        sometimes(0.3, {seconds("lifetime", 0.1, 2)});
        sometimes(0.3, {number("acceleration", -900, 400)});
        sometimes(0.25, {number("turn_rate", -300, 300)});
        sometimes(0.2, {number("spin", -90, 90)});
        sometimes(0.4, {point("offset", {-20, -160}, {20, 0})});
        sometimes(0.15, {number("radius", -250, 250)});
        sometimes(0.15, {number("angle_jitter", 0, 20), seconds("speed_jitter", 0, 0.5)});
        sometimes(shines ? 1 : 0, {"'laser': " + objectOf(laser)});
        if (!isChild && chance(0.3))
            all.push_back("'steps': " + listOf({objectOf(step()), objectOf(step()), objectOf(step())}));
        return all;
    }

    Members step() {
        const std::string time = seconds("time", 0, 0.6);
        switch (random.below(11)) {
        case 0: return {"'do': 'aim'", time};
        case 1: return {"'do': 'home'", time};
        case 2: return {"'do': 'bounce'", time};
        case 3: return {"'do': 'weave'", time};
        case 4: return {"'do': 'vanish'"};
        case 5: return {"'do': 'fire'", ownPattern(true)};
        case 6: return {"'do': 'speed'", time, speed("to")};
        case 7: return {"'do': 'become'", time, "'bullet': " + objectOf({number("hit_radius", 0, 9)})};
        case 8: return {"'do': 'turn'", time, number("by", -200, 200)};
        default: return {"'do': 'wait'", time};
        }
    }

    Members enemy() {
        return {point("at", {-60, -80}, {60, 0}), number("radius", 4, 20), number("speed", 0, 80), "'cone': 360",
                ownPattern()};
    }

    Members wave() {
        const Members path{place({-60, -130}, {60, -110}), place({-100, -40}, {100, 130})};
        return {seconds("start", 0, 0.5), number("count", 1, 2),     number("radius", 4, 20),
                number("speed", 60, 400), "'path': " + listOf(path), chance(0.5) ? ownPattern() : "'pattern': null"};
    }

    Members phase() {
        const Members path{place({-40, -90}, {40, -50}), place({-60, -90}, {60, 60})};
        const bool flies = chance(0.25);
        return {ownPattern(), seconds("timeout", 0.5, 3), choice("cancels", {"true", "false"}),
                flies ? "'speed': 120, 'path': " + listOf(path) : "'speed': 0"};
    }

    Members boss() {
        Members second = phase();
        second.emplace_back("'below': 0.5");
        return {chance(0.9) ? "'enabled': true" : "'enabled': false",
                "'at': [0, -70]",
                number("radius", 4, 30),
                choice("waits", {"true", "false"}),
                chance(0.2) ? "'aims': true" : "'aims': false",
                choice("from_rim", {"true", "false"}),
                "'phases': " + listOf({objectOf(phase()), objectOf(second)})};
    }

    Random& random;
};

} // namespace

std::string randomPattern(Random& random) {
    return join(FightDrawer(random).pattern(false), ", ");
}

std::string randomArena(Random& random) {
    return join(FightDrawer(random).arena(), ", ");
}

int seedCount(int usual) {
    return qEnvironmentVariableIsSet("SEEDS") ? qEnvironmentVariableIntValue("SEEDS") : usual;
}

} // namespace shotglass::test
