// Shock waves, which read what has been drawn before them.
#include "core/commands/coverage.h"
#include "core/commands/sheet.h"

namespace shotglass {

namespace {

/// Each pixel near any wave goes through them all.
std::vector<WaveDraw::Wave> strongestOf(std::vector<WaveDraw::Wave> waves) {
    constexpr std::size_t mostWaves = 8;
    std::ranges::stable_sort(waves, std::greater(), [](const WaveDraw::Wave& wave) { return std::abs(wave.shift); });
    waves.resize(std::min(waves.size(), mostWaves));
    return waves;
}

} // namespace

void paintItem(const std::shared_ptr<const WaveDraw>& item, Sheet& sheet) {
    const Camera camera = sheet.camera;
    const double squash = direction(camera.pitch).y;
    Coverage coverage(sheet.size, 1);
    std::vector<glm::vec4> records;
    for (const WaveDraw::Wave& wave : strongestOf(item->waves)) {
        const Vec2 centre = camera.toScreen(wave.at);
        coverage.add(Box::around(centre, Vec2(1, squash) * (wave.radius + wave.halfWidth) * camera.zoom));
        records.emplace_back(centre, wave.radius * camera.zoom, wave.halfWidth * camera.zoom);
        records.emplace_back(wave.shift * camera.zoom, squash, 0, 0);
    }
    if (!coverage.bounds() || sheet.isPatch || std::max(sheet.size.x, sheet.size.y) > sheet.store.largestSide)
        return;

    const bool isOverGame = !sheet.holdsAllBehind();
    const int behind = isOverGame ? DrawCommand::picture : sheet.setAside();
    const glm::dmat3x2 toPicture = isOverGame && sheet.placement.toPicture
                                       ? *sheet.placement.toPicture
                                       : glm::dmat3x2(1.0 / sheet.size.x, 0, 0, 1.0 / sheet.size.y, 0, 0);
    const std::size_t firstWave = sheet.easel.numbers.size();
    const std::span<glm::vec4> room = sheet.easel.numbers.extend(records.size());
    std::copy_n(records.begin(), room.size(), room.begin());
    const auto paintTiles = [&](bool areBent) {
        DrawCommand& command = sheet.add(shaderNumber(Shader::Wave, {areBent, isOverGame}),
                                         {{toPicture[0], toPicture[1]}, {toPicture[2], firstWave, room.size() / 2}});
        command.images[0] = behind;
        command.replaces = !isOverGame;
        sheet.takeBoxes(coverage.runs(areBent));
    };
    sheet.camera = {};
    if (!isOverGame) {
        sheet.clip.reset();
        paintTiles(false);
    }
    paintTiles(true);
}

} // namespace shotglass
