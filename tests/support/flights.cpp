#include "tests/support/flights.h"
#include "core/base/text.h"

namespace shotglass::test {

LoadedPtr patternOf(const std::vector<std::string>& layers, const std::string& more) {
    std::vector<std::string> objects;
    objects.reserve(layers.size());
    for (const std::string& layer : layers)
        objects.push_back("{" + layer + (layer.find("'interval'") == std::string::npos ? ", 'interval': 600}" : "}"));
    return presetOf("pattern", (more.empty() ? "'duration': 60, 'area': [8000, 8000]" : more) + ", 'layers': [" +
                                   join(objects, ", ") + "]");
}

std::vector<Flying> flyingIn(const Barrage& barrage) {
    const BulletField& bullets = barrage.bullets;
    std::map<std::uint32_t, Flying> byBirth;
    for (std::size_t i = 0; i < bullets.size(); ++i)
        byBirth[bullets.record(i).serial] = {bullets.position(i),
                                             std::atan2(bullets.heading(i).y, bullets.heading(i).x) * 180 / pi,
                                             bullets.speedOf(i), bullets.detail(i).style};
    std::vector<Flying> all;
    all.reserve(byBirth.size());
    for (const auto& entry : byBirth)
        all.push_back(entry.second);
    return all;
}

std::vector<Flying> flyingAt(const LoadedPtr& pattern, int tick, const PatternTrial& trial) {
    PatternScene scene(pattern->as<Pattern>(), trial);
    scene.seek(tick);
    requireNoFault(scene);
    return flyingIn(*scene.barrage());
}

} // namespace shotglass::test
