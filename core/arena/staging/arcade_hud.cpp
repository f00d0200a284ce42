#include "core/arena/staging/hud.h"
#include "core/base/text.h"

namespace shotglass {
namespace {

constexpr Color panelInk = Color::hex(0x0a0816);
constexpr Color panelDim = Color::hex(0x9a9cc8);
constexpr Color panelGold = Color::hex(0xffd166);
constexpr Color panelRed = Color::hex(0xff4f79);
constexpr Color panelBlue = Color::hex(0x5fd4ff);
constexpr int hintTicks = 4 * ticksPerSecond;

std::string paddedScore(int score) {
    constexpr std::size_t digits = 7;
    const std::string text = std::to_string(score);
    return std::string(digits - std::min(text.size(), digits), '0') + text;
}

/// Lays the panel out in whole pixels of one size, from the screen's top left.
class ArcadePanel {
public:
    ArcadePanel(HudPen& with, const World& shown)
        : pen(with), world(shown), size(glm::floor(pen.area.size() / pen.unit)) {}

    void drawScore() {
        text(paddedScore(world.score), {margin, margin}, {0, 0}, white);
        if (world.arena->player.graze > 0)
            text("GRAZE " + std::to_string(world.grazes), {size.x - margin, margin}, {1, 0}, panelDim);
    }

    void drawBoss() {
        const Boss& boss = world.arena->boss;
        if (!world.actors[World::bossId].alive() || !world.bossAwake())
            return;
        const double width = std::min(size.x - 2 * margin, 260.0);
        const Vec2 at(std::floor((size.x - width) / 2), size.x > 480 ? margin + 2 : margin + 11);
        const double filling = saturate(toSeconds(world.tick - world.phaseBeganAt) + (world.bossPhase() > 0 ? 1 : 0));
        block(at - 1.0, {width + 2, 5}, panelInk);
        const double left = std::ceil(width * filling * world.actors[World::bossId].health / boss.health);
        block(at, {left, 3}, panelRed);
        block(at, {left, 1}, Color::hex(0xffc2d0));
        for (const BossPhase& phase : boss.phases)
            if (phase.below < 1)
                block(at + Vec2(std::floor(width * phase.below), -1), {1, 5}, white);
        text(boss.phases[world.bossPhase()].name, at + Vec2(0, 6), {0, 0}, panelGold);
        if (const std::optional<int> ticks = world.phaseTicksLeft())
            text(std::to_string(*ticks / ticksPerSecond), at + Vec2(width, 6), {1, 0}, white);
    }

    void drawPlayer() {
        constexpr int mostPips = 12;
        const Player& rules = world.arena->player;
        const int pips = std::min(static_cast<int>(std::ceil(rules.health)), mostPips);
        const double left = world.player().health / rules.health * pips;
        for (int i = 0; i < pips; ++i)
            pip({margin + 7.0 * i, size.y - margin - 5}, i < left ? panelBlue : Color::hex(0x2a2c4c));
        for (int i = 0; i < std::min(world.bombsLeft(), mostPips); ++i)
            pip({size.x - margin - 5 - 7.0 * i, size.y - margin - 5}, panelGold);
        if (world.activeItem())
            text("POWER UP", {margin, size.y - margin - 9}, {0, 1}, panelGold);
    }

    /// Comes first, so that it dims the game and none of the panel.
    void drawBehindNotice(const std::string& notice) {
        if (const double height = 10.0 * static_cast<double>(std::ranges::count(notice, '\n') + 1); !notice.empty())
            block({0, size.y - margin - 10 - height}, {size.x, height + 3}, panelInk.faded(0.75));
    }

    void drawMessages(const HudWords& words) {
        const bool won = world.outcome == World::Outcome::Won;
        // A boss's death is seen out first.
        const int since = world.tick - world.endedAt - (won ? Stage::deathTicks + 30 : 40);
        if (world.outcome != World::Outcome::Playing && since > 0) {
            const double half = std::min(since * 3, 24);
            const Vec2 middle = glm::floor(size / 2.0);
            block({0, middle.y - half}, {size.x, 2 * half}, panelInk.faded(0.9));
            for (const double y : {middle.y - half, middle.y + half - 1})
                block({0, y}, {size.x, 1}, won ? panelGold : panelRed);
            if (since > 8) {
                text(won ? "S T A G E   C L E A R" : "S H O T   D O W N", middle - Vec2(0, 17), {0.5, 0},
                     won ? panelGold : panelRed);
                text("SCORE " + std::to_string(world.score) + "   HITS " + std::to_string(world.hitsTaken),
                     middle - Vec2(0, 4), {0.5, 0}, white);
                text(words.restart + " plays again", middle + Vec2(0, 9), {0.5, 0}, panelDim);
            }
        } else if (world.tick - world.startedAt < hintTicks && world.start.phase == 0) {
            text(words.keys, {margin, size.y - margin - 20}, {0, 1}, panelDim);
        }
        text(words.notice, {std::floor(size.x / 2), size.y - margin - 9}, {0.5, 1}, panelGold);
    }

private:
    static constexpr double margin = 5;

    void block(Vec2 at, Vec2 extent, Color color) {
        pen.fill({pen.area.low + at * pen.unit, pen.area.low + (at + extent) * pen.unit}, color);
    }
    void pip(Vec2 at, Color color) {
        block(at + Vec2(-1, 0), {7, 5}, panelInk);
        block(at + Vec2(0, -1), {5, 7}, panelInk);
        block(at + Vec2(1, 0), {3, 5}, color);
        block(at + Vec2(0, 1), {5, 3}, color);
        block(at + Vec2(1, 1), {1, 1}, mix(color, white, 0.6));
    }
    void text(const std::string& words, Vec2 at, Vec2 anchor, Color color) {
        pen.write(words, pen.area.low + (at + 1.0) * pen.unit, anchor, pen.unit, panelInk);
        pen.write(words, pen.area.low + at * pen.unit, anchor, pen.unit, color);
    }

    HudPen& pen;
    const World& world;
    Vec2 size;
};

} // namespace

void drawArcadeHud(HudPen& pen, const World& world, const HudWords& words) {
    ArcadePanel panel(pen, world);
    panel.drawBehindNotice(words.notice);
    panel.drawScore();
    panel.drawBoss();
    panel.drawPlayer();
    panel.drawMessages(words);
}

} // namespace shotglass
