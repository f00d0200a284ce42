#include "app/editor/burst/burst_editor.h"
#include "app/editor/common/try_out.h"
#include "app/editor/sprite/sockets.h"

namespace shotglass {
namespace {

bool isExhaust(const Burst& burst) {
    return std::ranges::any_of(burst.layers, [](const BurstLayer& layer) {
        return layer.speed > 0 && layer.spread < 180 && direction(layer.angle).x < -0.7;
    });
}

/// An exhaust takes the place of the ship's own, or else sits at its tail. Anything else plays about its middle.
void fitToShip(Player& player, const std::shared_ptr<const Burst>& burst) {
    Sprite ship = *player.sprite;
    bool isPlaced = false;
    for (Socket& socket : ship.sockets)
        if (socket.carries.burst && isExhaust(*socket.carries.burst) && isExhaust(*burst)) {
            socket.carries.burst = burst;
            isPlaced = true;
        }
    if (!isPlaced) {
        // For each way that a sprite may face. One that is not turned flies up the screen.
        constexpr std::array<double, 5> tailAt{90, 90, -90, 0, 180};
        const Vec2 tail = direction(tailAt[static_cast<std::size_t>(player.front)]) * Vec2(ship.pixelSize()) / 2.0;
        ship.sockets.push_back(socketFacingMiddle(ship, isExhaust(*burst) ? tail : Vec2(0)));
        ship.sockets.back().carries.burst = burst;
    }
    player.sprite = {std::make_shared<const Sprite>(ship)};
}

bool tryOutBurst(Arena& arena, const Loaded& preset, bool arenaUsesIt) {
    const auto burst = preset.as<Burst>();
    if (arenaUsesIt)
        return false;
    if (!burst->loops())
        changeShots(arena, [&](Bullet& shot) { shot.bursts.impact = {burst}; });
    else if (arena.player.sprite)
        fitToShip(arena.player, burst);
    else
        changeShots(arena, [&](Bullet& shot) { shot.trail = {.burst = burst}; });
    return true;
}

QWidget* burstLayersEditor(const Binding& binding) {
    ListLook look = burstLayersLook();
    look.followsChoice = binding.pointer == pointerTo(&Burst::layers);
    return listEditor(binding, look);
}

std::vector<EffectEditor::Starter> burstStarters() {
    return {{"Explosion", "stock:explosion"},
            {"Muzzle", "stock:muzzle"},
            {"Smoke", "stock:smoke"},
            {"Fire", "stock:fire"},
            {"Exhaust", "stock:exhaust"},
            {"Aura", "stock:aura"},
            {"Sparkle", "stock:twinkle"},
            {.text = "Pixel Explosion", .stock = "stock:pixel-explosion", .startsGroup = true},
            {"Pixel Muzzle", "stock:pixel-muzzle"},
            {"Pixel Smoke", "stock:pixel-smoke"},
            {"Pixel Fire", "stock:pixel-fire"},
            {"Pixel Exhaust", "stock:pixel-exhaust"},
            {"Pixel Aura", "stock:pixel-aura"},
            {"Pixel Sparkle", "stock:pixel-sparkle"}};
}

} // namespace

EffectEditor burstEditor() {
    return {.kind = Burst::kind,
            .panel = "Bullets",
            .views = [](Subject& subject) { return Views{burstView(subject)}; },
            .fieldEditors = {{&fieldOf(&Burst::layers), burstLayersEditor}},
            .tryOut = tryOutBurst,
            .starters = burstStarters(),
            .importsAs = Bullet::kind};
}

} // namespace shotglass
