#include "app/editor/shield/take_marks.h"
#include "core/fields/declare.h"
#include "core/shield/shield.h"

namespace shotglass {
namespace {

/// A drag over the shield may skip a tick or two.
constexpr int longestGapInRun = 3;

using Hits = std::vector<ShieldHit>;

/// Rewrites the take as it was. `change` gets the hits from `first` to `last`, in the order of their ticks.
void changeRun(Subject& subject, const Shield& before, TickRange run, const char* label, int gesture,
               const std::function<void(Hits&)>& change) {
    Hits inRun;
    Hits all;
    for (const ShieldHit& hit : before.hits)
        (hit.tick >= run.first && hit.tick <= run.last ? inRun : all).push_back(hit);
    std::ranges::stable_sort(inRun, {}, &ShieldHit::tick);
    change(inRun);
    all.insert(all.end(), inRun.begin(), inRun.end());
    std::ranges::stable_sort(all, {}, &ShieldHit::tick);
    const Value take = encoded(&Shield::hits, all);
    subject.select({subject.path()});
    subject.edit(
        label, [&](Draft& draft, const std::string& path) { draft.set(path, pointerTo(&Shield::hits), take); },
        gesture);
}

/// Cuts off the hits outside the ticks, and holds the first and the last where the ticks reach further.
void fitRun(Hits& run, TickRange ticks) {
    const ShieldHit first = run.front();
    const ShieldHit last = run.back();
    std::erase_if(run, [&](const ShieldHit& hit) { return hit.tick < ticks.first || hit.tick > ticks.last; });
    for (ShieldHit held = first; --held.tick >= ticks.first;)
        run.push_back(held);
    for (ShieldHit held = last; ++held.tick <= ticks.last;)
        run.push_back(held);
}

Mark markOfRun(Subject& subject, const std::shared_ptr<const Shield>& shield, TickRange run, int count) {
    Mark mark{run.first, run.last, count == 1 ? "Hit" : QString("%1 Hits").arg(count)};
    mark.move = [=, &subject](int ticks, int gesture) {
        changeRun(subject, *shield, run, "Move hits", gesture, [=](Hits& hits) {
            for (ShieldHit& hit : hits)
                hit.tick += ticks;
        });
    };
    mark.remove = [=, &subject] {
        changeRun(subject, *shield, run, "Remove hits", 0, [](Hits& hits) { hits.clear(); });
    };
    mark.trim = [=, &subject](int first, int last, int gesture) {
        changeRun(subject, *shield, run, "Trim hits", gesture, [=](Hits& hits) { fitRun(hits, {first, last}); });
    };
    return mark;
}

/// Lets the health curve end a little after the last hit.
void timeHealthByTake(Draft& draft, const std::string& path) {
    constexpr double flickerSeconds = 0.7;
    double lastHit = 0;
    const Value hits = draft.get(path, pointerTo(&Shield::hits));
    for (const Value& hit : hits.items())
        lastHit = std::max(lastHit, memberOf(hit, &ShieldHit::tick).number());
    const double seconds = std::round((lastHit * tickSeconds + flickerSeconds) * 100) / 100;
    draft.set(path, pointerTo(&Shield::healthTime), std::min(seconds, fieldOf(&Shield::healthTime).spec.max));
}

} // namespace

std::vector<Mark> marksOfTake(Subject& subject) {
    const auto shield = subject.loaded().as<Shield>();
    std::vector<int> ticks;
    ticks.reserve(shield->hits.size());
    for (const ShieldHit& hit : shield->hits)
        ticks.push_back(hit.tick);
    std::sort(ticks.begin(), ticks.end());
    std::vector<Mark> marks;
    for (std::size_t first = 0; first < ticks.size() && marks.size() < Scene::mostCues;) {
        std::size_t end = first + 1;
        while (end < ticks.size() && ticks[end] - ticks[end - 1] <= longestGapInRun)
            ++end;
        marks.push_back(markOfRun(subject, shield, {ticks[first], ticks[end - 1]}, static_cast<int>(end - first)));
        first = end;
    }
    if (const int down = shield->shattersAt().value_or(0); down > 0)
        marks.push_back({down, down, "Shatter", [&subject, down, time = shield->healthTime](int moved, int gesture) {
                             const Spec& range = fieldOf(&Shield::healthTime).spec;
                             const double stretched = std::round(time * (down + moved) / down * 1000) / 1000;
                             subject.set(pointerTo(&Shield::healthTime), std::clamp(stretched, range.min, range.max),
                                         gesture);
                         }});
    return marks;
}

void replaceTake(Subject& subject, const Value::Array& hits) {
    const bool shatters = subject.loaded().as<Shield>()->shattersAt().value_or(0) > 0;
    subject.edit("Record hits", [&](Draft& draft, const std::string& path) {
        draft.set(path, pointerTo(&Shield::hits), hits);
        if (shatters)
            timeHealthByTake(draft, path);
    });
}

void shatterAfterTake(Subject& subject) {
    constexpr double usualBurst = 0.6;
    subject.edit("Shatter the shield", [&](Draft& draft, const std::string& path) {
        draft.set(path, pointerTo(&Shield::health), 1);
        draft.set(path, pointerTo(&Shield::healthCurve), encoded(&Shield::healthCurve, {{0, 1}, {0.65, 0.25}, {1, 0}}));
        timeHealthByTake(draft, path);
        if (draft.get(path, pointerTo(&Shield::burst)).number() == 0)
            draft.set(path, pointerTo(&Shield::burst), usualBurst);
    });
}

} // namespace shotglass
