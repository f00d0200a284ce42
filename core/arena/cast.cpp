#include "core/arena/cast.h"

#include "core/flight/collisions.h"

namespace shotglass {
namespace {

/// Adds the patterns' styles to `styles`. Those that are unset are left out.
std::vector<Foe::Gun> gunsOf(const std::vector<Ref<Pattern>>& patterns, std::vector<BulletStyle>& styles) {
    std::vector<Foe::Gun> guns;
    for (const Ref<Pattern>& pattern : patterns) {
        if (!pattern)
            continue;
        guns.push_back({pattern.shared(), static_cast<int>(styles.size())});
        styles.insert(styles.end(), pattern->styles().begin(), pattern->styles().end());
    }
    return guns;
}

Foe foeOf(const Boss& boss, std::vector<BulletStyle>& styles) {
    Foe foe{{boss.at, boss.health, boss.radius, boss.sprite, boss.shield, {}, boss.front}};
    foe.score = boss.score;
    foe.isBoss = true;
    foe.waits = boss.waits;
    foe.aims = boss.aims;
    foe.fromRim = boss.fromRim;
    foe.seed = boss.seed;
    foe.turnRate = 70;
    foe.keepDistance = 260;
    if (!boss.sprite)
        foe.teapot = {boss.size, boss.pixelSize};
    foe.phases.clear();
    for (const BossPhase& phase : boss.phases)
        foe.phases.push_back({.name = phase.name,
                              .below = phase.below,
                              .timeout = phase.timeout,
                              .cancels = phase.cancels,
                              .guns = gunsOf(phase.patterns(), styles),
                              .move = phase.path.empty() ? Foe::Move::Chase : Foe::Move::Circle,
                              .route = phase.path.empty() ? nullptr : std::make_shared<const Route>(phase.path, true),
                              .speed = phase.speed,
                              .color = phase.color});
    return foe;
}

Foe foeOf(const Enemy& enemy, std::vector<BulletStyle>& styles) {
    Foe foe{{enemy.at, enemy.health, enemy.radius, enemy.sprite, enemy.shield, enemy.trail, enemy.front}};
    foe.score = enemy.score;
    foe.aims = enemy.aims;
    foe.fromRim = enemy.fromRim;
    foe.seed = enemy.seed;
    foe.turnRate = enemy.turnRate;
    foe.keepDistance = enemy.keepDistance;
    foe.sight = {enemy.sight, enemy.cone};
    foe.phases = {{.guns = gunsOf({enemy.pattern}, styles), .speed = enemy.speed}};
    return foe;
}

Foe foeOf(const Wave& wave, std::vector<BulletStyle>& styles) {
    Foe foe{{wave.path.front(), wave.health, wave.radius, wave.sprite, {}, {}, wave.front}};
    foe.score = wave.score;
    foe.phases = {{.guns = gunsOf({wave.pattern}, styles),
                   .move = Foe::Move::Pass,
                   .route = std::make_shared<const Route>(wave.path, false),
                   .speed = wave.speed}};
    return foe;
}

} // namespace

Cast::Cast(const Arena& arena) : styles{{.bullet = arena.player.bullet.shared(), .hostile = false}} {
    const Player& ship = arena.player;
    player = {ship.at, ship.health, ship.radius, ship.sprite, ship.shield, ship.trail, ship.front};
    foes.push_back(arena.boss.enabled ? foeOf(arena.boss, styles) : Foe{});
    for (const Enemy& enemy : arena.enemies)
        foes.push_back(foeOf(enemy, styles));
    for (const Wave& wave : arena.waves) {
        Foe member = foeOf(wave, styles);
        for (int i = 0; i < wave.count; ++i) {
            member.arrivesAt = toTicks(wave.start + i * wave.interval);
            foes.push_back(member);
        }
    }
    // With the usual seed the first foe is shooter 0, and so fires just what the pattern's preview does.
    constexpr std::uint32_t shootersInOneSeed = 1U << 12U;
    std::uint32_t shooter = (static_cast<std::uint32_t>(arena.seed) - 1) * shootersInOneSeed;
    for (Foe& foe : foes)
        foe.shooter = foe.health > 0 ? shooter++ : 0;

    double margin = edgeMargin;
    for (const BulletStyle& style : styles)
        margin = std::max(margin, style.hostile ? std::ceil(style.bullet->hitRadius) : 0);
    bulletBounds = arena.bounds().grown(arena.edges == Arena::Edges::Open ? margin : 0);
}

std::vector<std::pair<const Foe*, std::string>> Cast::socketsFiredFrom() const {
    std::vector<std::pair<const Foe*, std::string>> found;
    for (const Foe& foe : foes)
        for (const Foe::Phase& phase : foe.phases)
            for (const Foe::Gun& gun : phase.guns)
                for (const PatternLayer& layer : gun.pattern->layers)
                    if (!layer.socket.empty())
                        found.emplace_back(&foe, layer.socket);
    return found;
}

} // namespace shotglass
