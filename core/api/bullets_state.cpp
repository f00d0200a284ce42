#include "core/api/bullets_state.h"

namespace shotglass::live {

int Bullets::State::firstStyleOf(const std::shared_ptr<const detail::Slot>& slot, StylesOf stylesOf) {
    Styles& styles = entered.try_emplace(slot, Styles{.stylesOf = stylesOf}).first->second;
    if (styles.madeFrom != slot->loaded)
        enter(styles, slot->loaded);
    return static_cast<int>(styles.first);
}

/// Writes a preset's styles. If they need more room, the old indices are updated too: bullets in flight use them.
void Bullets::State::enter(Styles& styles, const LoadedPtr& preset) {
    constexpr std::size_t mostStyles = 4096;
    const std::vector<BulletStyle> made = styles.stylesOf(*preset);
    for (std::size_t i = 0; i < std::min(made.size(), styles.count); ++i)
        obstacles.styles[styles.first + i] = made[i];
    if (made.size() > styles.count) {
        if (obstacles.styles.size() >= mostStyles)
            throw std::invalid_argument("past the limit of 4,096 different bullets in one Bullets; call clear");
        styles.first = obstacles.styles.size();
        styles.count = made.size();
        obstacles.styles.insert(obstacles.styles.end(), made.begin(), made.end());
    }
    styles.madeFrom = preset;
}

int Bullets::State::reflectionOf(int style) {
    const auto [reflection, isNew] = reflections.try_emplace(style, static_cast<int>(obstacles.styles.size()));
    if (isNew)
        obstacles.styles.emplace_back();
    obstacles.styles[reflection->second] = obstacles.styles[style];
    obstacles.styles[reflection->second].hostile = false;
    return reflection->second;
}

void Bullets::State::followEdits() {
    for (const auto& [slot, styles] : entered)
        firstStyleOf(slot, styles.stylesOf);
    for (const auto& [style, reflection] : reflections)
        reflectionOf(style);
}

void Bullets::State::throwAnyFault() {
    if (const std::optional<Problem> fault = std::exchange(barrage.fault, std::nullopt))
        throw std::runtime_error(fault->text());
}

} // namespace shotglass::live
