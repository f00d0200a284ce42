#include "core/arena/staging/hud_panel.h"

#include "core/arena/staging/figures.h"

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

/// Places are in units, from the screen's top left.
class HudPanel {
public:
    HudPanel(HudPen& with, const World& shown)
        : pen(with), world(shown), size(glm::floor(pen.area.size() / pen.unit)) {}

    void drawScore() {
        text(paddedScore(world.score()), {margin, margin}, {0, 0}, white);
        if (world.arena()->player.graze > 0)
            text("GRAZE " + std::to_string(world.player().grazes), {size.x - margin, margin}, {1, 0}, panelDim);
    }

    void drawBoss() {
        const FoeActor& boss = world.encounter().foe(bossId);
        if (!boss.alive() || !world.encounter().isAwake(boss))
            return;
        const double width = std::min(size.x - 2 * margin, 260.0);
        const Vec2 at(std::floor((size.x - width) / 2), size.x > 480 ? margin + 2 : margin + 11);
        const double filling =
            saturate(toSeconds(boss.phaseAge) + (boss.duePhase() > 0 || !world.player().alive() ? 1 : 0));
        block(at - 1.0, {width + 2, 5}, panelInk);
        const double left = std::ceil(width * filling * boss.health / boss.rules().health);
        block(at, {left, 3}, panelRed);
        block(at, {left, 1}, Color::hex(0xffc2d0));
        for (const Foe::Phase& phase : boss.rules().phases)
            if (phase.below < 1)
                block(at + Vec2(std::floor(width * phase.below), -1), {1, 5}, white);
        text(boss.rules().phases[boss.duePhase()].name, at + Vec2(0, 6), {0, 0}, panelGold);
        if (const std::optional<int> ticks = boss.phaseTicksLeft())
            text(std::to_string(*ticks / ticksPerSecond), at + Vec2(width, 6), {1, 0}, white);
    }

    void drawPlayer() {
        constexpr int mostPips = 12;
        const Player& rules = world.arena()->player;
        const int pips = std::min(static_cast<int>(std::ceil(rules.health)), mostPips);
        const double left = world.player().health / rules.health * pips;
        for (int i = 0; i < pips; ++i)
            pip({margin + 7.0 * i, size.y - margin - 5}, i < left ? panelBlue : Color::hex(0x2a2c4c));
        for (int i = 0; i < std::min(world.bombsLeft(), mostPips); ++i)
            pip({size.x - margin - 5 - 7.0 * i, size.y - margin - 5}, panelGold);
        // The pips cannot show the hits on a tester who is invulnerable.
        if (const int hits = world.player().hitsTaken; hits > 0 && world.player().health == rules.health)
            text("HITS " + std::to_string(hits), {margin + 7.0 * pips + 3, size.y - margin + 1}, {0, 1}, panelDim);
        if (world.activeItem())
            text("POWER UP", {margin, size.y - margin - 9}, {0, 1}, panelGold);
    }

    /// It shows only while the lens cannot be put down again.
    void drawLensGauge() {
        constexpr double width = 30;
        const Ref<Lens>& lens = world.arena()->player.lens;
        const double waited = toSeconds(world.tick() - world.player().lensPlacedAt);
        if (!lens || waited >= lens->play.cooldown)
            return;
        const Vec2 at(size.x - margin - width, size.y - margin - 12);
        block(at - 1.0, {width + 2, 5}, panelInk);
        block(at, {std::floor(width * waited / lens->play.cooldown), 3}, lens->colors.color(lens->play.gain));
        text("LENS", at + Vec2(width, -3), {1, 1}, panelDim);
    }

    /// Comes first, so that it dims the game and none of the panel.
    void drawBehindNotice(const std::string& notice) {
        if (const double height = 10.0 * static_cast<double>(std::ranges::count(notice, '\n') + 1); !notice.empty())
            block({0, size.y - margin - 10 - height}, {size.x, height + 3}, panelInk.faded(0.75));
    }

    void drawMessages(const HudWords& words) {
        const bool won = world.outcome() == World::Outcome::Won;
        // A boss's death is seen out first.
        const int since = world.tick() - world.endedAt() - (won ? Figures::bossDeathTicks + 30 : 40);
        if (world.outcome() != World::Outcome::Playing && since > 0) {
            const double half = std::min(since * 3, 24);
            const Vec2 middle = glm::floor(size / 2.0);
            block({0, middle.y - half}, {size.x, 2 * half}, panelInk.faded(0.9));
            for (const double y : {middle.y - half, middle.y + half - 1})
                block({0, y}, {size.x, 1}, won ? panelGold : panelRed);
            if (since > 8) {
                text(won ? "S T A G E   C L E A R" : "S H O T   D O W N", middle - Vec2(0, 17), {0.5, 0},
                     won ? panelGold : panelRed);
                text("SCORE " + std::to_string(world.score()) + "   HITS " + std::to_string(world.player().hitsTaken),
                     middle - Vec2(0, 4), {0.5, 0}, white);
                text(words.restart + " plays again", middle + Vec2(0, 9), {0.5, 0}, panelDim);
            }
        } else if (world.tick() - world.encounter().startedAt() < hintTicks && world.encounter().start().phase == 0) {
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
        pen.write(words, pen.area.low + (at + 1.0) * pen.unit, anchor, panelInk);
        pen.write(words, pen.area.low + at * pen.unit, anchor, color);
    }

    HudPen& pen;
    const World& world;
    Vec2 size;
};

} // namespace

void drawHudPanel(HudPen& pen, const World& world, const HudWords& words) {
    HudPanel panel(pen, world);
    panel.drawBehindNotice(words.notice);
    panel.drawScore();
    panel.drawBoss();
    panel.drawPlayer();
    panel.drawLensGauge();
    panel.drawMessages(words);
}

} // namespace shotglass
