#pragma once

#include <iterator>
#include <map>

namespace shotglass {

/// Copies of a simulation's state along the way, so that a seek need not start from the beginning.
template <class State>
class Checkpoints {
public:
    explicit Checkpoints(int firstGap) : gap(firstGap) {}

    /// Keeps a copy if one is due at this tick, and the state is not too large.
    void offer(int tick, const State& state, std::size_t bullets) {
        constexpr std::size_t most = 32;
        constexpr std::size_t mostBullets = 20'000;
        if (tick % gap == 0 && bullets <= mostBullets)
            kept.try_emplace(tick, state);
        if (kept.size() <= most)
            return;
        gap *= 2;
        std::erase_if(kept, [&](const auto& each) { return each.first % gap != 0; });
    }
    /// The checkpoint to step to `target` from, with its tick. Null if there is none, or the state at `now` is nearer.
    const std::pair<const int, State>* bestStartFor(int target, int now) const {
        const auto later = kept.upper_bound(target);
        const auto* latest = later == kept.begin() ? nullptr : &*std::prev(later);
        return latest && (target < now || latest->first > now) ? latest : nullptr;
    }
    void dropAfter(int tick) { kept.erase(kept.upper_bound(tick), kept.end()); }

private:
    std::map<int, State> kept;
    int gap;
};

} // namespace shotglass
