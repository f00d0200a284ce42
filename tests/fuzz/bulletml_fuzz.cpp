#include "core/bulletml/script.h"
#include "core/pattern/pattern_scene.h"
#include "tests/fuzz/fuzz.h"

void shotglass::fuzz::tryInput(std::string_view bytes) {
    constexpr std::size_t mostBullets = 2000;
    constexpr std::size_t mostInstructions = 200'000;
    isBulletml(bytes);
    const PatternLayer layer{.type = PatternLayer::Type::Script, .source = readScript("input.xml", std::string(bytes))};
    PatternScene scene(std::make_shared<const Pattern>(Pattern{.duration = 0.5, .layers = {layer}}));
    const Barrage& barrage = *scene.barrage();
    scene.seekWhile(ticksPerSecond,
                    [&] { return barrage.bullets.size() < mostBullets && barrage.instructionsRun < mostInstructions; });
    require(!barrage.fault || (barrage.fault->file == "input.xml" && !barrage.fault->place.empty()) ||
                barrage.fault->place == "/layers/0",
            "a runaway's message names its place");
    for (std::size_t i = 0; i < barrage.bullets.size(); ++i)
        require(std::isfinite(glm::length(barrage.bullets.position(i))), "every bullet has a place");
}
