#include "core/arena/cast.h"

#include <set>

namespace shotglass {
namespace {

/// Calls `visit` with each reference to a sprite, shield, trail, palette or bullet. `Self` is Arena or const Arena.
template <class Self, class Visit>
void forEachLook(Self& arena, Visit visit) {
    const auto dressed = [&](auto& actor) {
        visit(actor.sprite);
        visit(actor.shield);
        visit(actor.trail);
    };
    dressed(arena.player);
    for (auto& enemy : arena.enemies)
        dressed(enemy);
    for (auto& item : arena.items)
        visit(item.sprite);
    for (auto& wave : arena.waves)
        visit(wave.sprite);
    visit(arena.boss.sprite);
    visit(arena.player.bullet);
    visit(arena.boss.shield);
    visit(arena.look.clouds);
    visit(arena.look.palette);
}

/// Adds up the presets that an arena uses: each is set up once, and runs once for each use.
class Tally {
public:
    template <class T, class CostOf>
    Cost ofUse(const Ref<T>& reference, CostOf costOfPreset) {
        const auto [known, isNew] = costs.try_emplace(reference.preset.get());
        if (isNew && reference)
            known->second = costOfPreset(reference);
        return {.setUp = isNew ? known->second.setUp : 0, .frame = known->second.frame, .pixels = known->second.pixels};
    }

private:
    std::map<const void*, Cost> costs;
};

/// Halves presets so that those who shared one share its lighter copy.
template <class T>
class Halver {
public:
    void operator()(Ref<T>& reference) {
        const auto [known, isNew] = lighter.try_emplace(reference.preset, reference);
        if (isNew)
            halve(known->second);
        reference = known->second;
    }

private:
    std::map<std::shared_ptr<const T>, Ref<T>> lighter;
};

template <class T>
Burden<Arena> burdenOfAll(const Arena& arena, const char* cure) {
    Tally tally;
    Cost total;
    forEachLook(arena, [&]<class Used>(const Ref<Used>& reference) {
        if constexpr (std::is_same_v<Used, T>)
            total = total + tally.ofUse(reference, [](const Ref<T>& used) { return costOf(used); });
    });
    const auto halveAll = [](Arena& changed) {
        Halver<T> halver;
        forEachLook(changed, [&]<class Used>(Ref<Used>& reference) {
            if constexpr (std::is_same_v<Used, T>)
                halver(reference);
        });
    };
    return {"", cure, total, halveAll};
}

Cost patternsCost(const Arena& arena) {
    const auto inThisArena = [&](const Ref<Pattern>& pattern) {
        Cost total;
        for (const Burden<Pattern>& burden : pattern->burdensWithin(glm::length(arena.size) / 2))
            total = total + burden.cost;
        return total;
    };
    Tally tally;
    const Cast cast(arena);
    Cost total;
    for (const Foe& foe : cast.foes) {
        // It is in one phase at a time.
        Cost worst;
        for (const Foe::Phase& phase : foe.phases) {
            Cost cost;
            for (const Foe::Gun& gun : phase.guns)
                cost = cost + tally.ofUse(Ref<Pattern>{gun.pattern}, inThisArena);
            worst = {.setUp = worst.setUp + cost.setUp,
                     .frame = std::max(worst.frame, cost.frame),
                     .pixels = std::max(worst.pixels, cost.pixels)};
        }
        total = total + worst;
    }
    // In a crowded arena, each bullet is tested against many obstacles.
    total.frame *= 1 + static_cast<double>(arena.enemies.size() + arena.walls.size()) / 50;
    return total;
}

void halvePatterns(Arena& arena) {
    Halver<Pattern> halver;
    for (BossPhase& phase : arena.boss.phases) {
        halver(phase.pattern);
        std::ranges::for_each(phase.morePatterns, std::ref(halver));
    }
    for (Wave& wave : arena.waves)
        halver(wave.pattern);
    for (Enemy& enemy : arena.enemies)
        halver(enemy.pattern);
}

/// Each size of walker has a map of the floor, and each walker tests the ways around it against every wall.
Cost walkingCost(const Arena& arena) {
    const double cells = std::min(arena.size.x / 16, 128.0) * std::min(arena.size.y / 16, 128.0);
    const auto walls = static_cast<double>(arena.walls.size());
    std::set<double> sizes;
    Cost total;
    for (const Enemy& enemy : arena.enemies) {
        total.frame += 0.02 + walls * (enemy.speed > 0 ? 2e-4 : 1e-5);
        if (enemy.speed > 0 && sizes.insert(enemy.radius).second)
            total = total + Cost{.setUp = cells * walls * 2e-6, .frame = cells * 2e-5};
    }
    return total;
}

} // namespace

Burdens<Arena> Arena::burdens() const {
    const auto dropEnemies = [](Arena& arena) { arena.enemies.resize(arena.enemies.size() / 2); };
    const Cost screen{.pixels = 2.0 * look.screen.x * look.screen.y};
    return {
        {pointerTo(&Arena::enemies), "use fewer enemies or lighter patterns", patternsCost(*this), halvePatterns},
        {pointerTo(&Arena::enemies), "use fewer walkers, or give them one radius", walkingCost(*this), dropEnemies},
        {pointerTo(&Arena::look, &ArenaLook::screen), "lower it", screen, [](Arena& arena) { arena.look.screen /= 2; }},
        {pointerTo(&Arena::look), "scale the ground and the sky down", costOf(look.ground) + costOf(look.sky),
         [](Arena& arena) {
             halve(arena.look.ground);
             halve(arena.look.sky);
         }},
        burdenOfAll<Sprite>(*this, "use fewer or smaller sprites"),
        burdenOfAll<Shield>(*this, "use fewer or coarser shields"),
        burdenOfAll<Trail>(*this, "use fewer or lighter trails"),
        burdenOfAll<Palette>(*this, "use a smaller look-up table"),
        burdenOfAll<Bullet>(*this, "scale the bullet's image down")};
}

} // namespace shotglass
