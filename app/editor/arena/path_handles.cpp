#include "app/editor/arena/path_handles.h"
#include "app/editor/common/theme.h"
#include "core/arena/arena.h"

namespace shotglass {
namespace {

Vec2 placeOnPath(Vec2 point) {
    return glm::clamp(glm::round(point), placeRange.min, placeRange.max) + 0.0;
}

} // namespace

std::vector<EditedPath> pathsOf(const Arena& arena) {
    std::vector<EditedPath> all;
    for (std::size_t i = 0; arena.boss.enabled && i < arena.boss.phases.size(); ++i) {
        const std::string owner = pointerTo(&Arena::boss, &Boss::phases, i);
        const BossPhase& phase = arena.boss.phases[i];
        all.push_back({owner, owner + pointerTo(&BossPhase::path), phase.path, true, "Boss: " + qt(phase.title(i))});
    }
    for (std::size_t i = 0; i < arena.waves.size(); ++i) {
        const std::string owner = pointerTo(&Arena::waves, i);
        const Wave& wave = arena.waves[i];
        all.push_back(
            {owner, owner + pointerTo(&Wave::path), wave.path, false, QString("Wave %1 ").arg(i + 1) + qt(wave.name)});
    }
    return all;
}

std::vector<Handle> EditedPath::handles(Subject& subject) const {
    std::vector<Handle> all;
    for (std::size_t i = 0; i < points.size(); ++i) {
        all.push_back({.at = points[i],
                       .hint = "Drag this point of the path.",
                       .drag = [&subject, at = childPointer(pointer, i)](
                                   Vec2 to, int gesture) { subject.set(at, placeOnPath(to), gesture); },
                       .minor = true});
        if (closed || points.size() > 2)
            all.back().remove = [&subject, list = pointer, i] { subject.remove("Remove a point", list, i); };
    }
    return all;
}

void EditedPath::insert(Subject& subject, Vec2 point) const {
    // Wherever it lengthens the path least.
    std::size_t place = points.size();
    double least = 1e18;
    for (std::size_t i = closed ? 1 : 0; i <= points.size() && points.size() > 1; ++i) {
        const bool isEnd = !closed && (i == 0 || i == points.size());
        const Vec2 before = points[i == 0 ? 0 : i - 1];
        const Vec2 after = points[i % points.size()];
        const double added =
            isEnd ? glm::distance(before, point)
                  : glm::distance(before, point) + glm::distance(point, after) - glm::distance(before, after);
        place = added <= least ? i : place;
        least = std::min(least, added);
    }
    subject.edit("Add a point", [&](Draft& draft, const std::string& path) {
        constexpr double usualSpeed = 80;
        Value::Array items = draft.get(path, pointer).items();
        items.insert(items.begin() + static_cast<std::ptrdiff_t>(std::min(place, items.size())), placeOnPath(point));
        draft.set(path, pointer, items);
        // A boss that stood still would not follow it.
        if (const std::string speed = owner + pointerTo(&BossPhase::speed); draft.get(path, speed).number() == 0)
            draft.set(path, speed, usualSpeed);
    });
}

void EditedPath::annotate(Overlay& overlay, bool isChosen) const {
    if (points.empty())
        return;
    const Route route(points, closed);
    const QColor color = isChosen ? theme::cool : QColor(255, 255, 255, 46);
    for (std::size_t i = 1; i < route.points.size(); ++i)
        overlay.line(route.points[i - 1], route.points[i], color, isChosen ? 1.5 : 1);
    if (!isChosen)
        return;
    for (const double share : {0.15, 0.45, 0.8}) {
        const Vec2 tip = route.at(route.length() * share);
        const Vec2 back = unitOr(route.at(route.length() * share - 2) - tip, Vec2(0)) * (8 / overlay.zoom());
        for (const double side : {-30, 30})
            overlay.line(tip, tip + turned(back, direction(side)), color, 1.5);
    }
    overlay.label(points.front(), name, {0, 18});
}

} // namespace shotglass
