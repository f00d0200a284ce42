#pragma once

#include "core/bullet/burst_layer.h"
#include "core/palette/finish.h"

namespace shotglass {

/// Layers of particles, which play once or in a loop. It is a function of its seed and its age.
struct Burst {
    static constexpr const char* kind = "burst";
    /// Where and how one is set off.
    struct Placing {
        Vec2 at{0};
        Vec2 heading{1, 0};
        double scale = 1;
        double hue = 0;
        std::uint32_t salt = 0; ///< Varies the random numbers between two bursts of one preset.
    };
    /// When a layer throws in one cycle. Times are ticks of the burst's own, which pass at its `speed`.
    struct LayerTimes {
        double delay;
        double life;
        double childLife; ///< How long a particle's child plays.
        int streamed;     ///< Those of its stream, which follow each other at the `gap`.
        double gap;
        double particles;   ///< The most that live at once.
        double children;    ///< Likewise, the bursts that they have set off.
        double descendants; ///< And those bursts' particles.
        double pixels;      ///< About how many they all cover.

        double streamEnd() const { return delay + streamed * gap; }
    };
    /// When all of it happens.
    struct Schedule {
        int period = 1;       ///< The ticks of a cycle.
        int ticks = 0;        ///< The first age at which nothing of the first cycle is left.
        int longestLife = 0;  ///< From a particle's birth to the end of its children.
        double particles = 0; ///< The most that live at once, with all descendants.
        double pixels = 0;
        std::vector<LayerTimes> layers;
    };

    double loop = 0;
    double size = 1;
    double speed = 1;
    int seed = 1;
    bool takesHue = true;
    Finish finish;
    std::vector<BurstLayer> layers{BurstLayer{}};
    // How its own scene sets it off, and a bit for each layer that is left out there. They are no fields.
    Placing previewPlacing;
    std::uint32_t previewMuted = 0;

    static const Fields& fields();
    void validate(Report& report) const;
    Burdens<Burst> burdens() const;
    bool loops() const { return loop > 0; }
    /// Of one cycle alone, or of cycles that follow each other. What carries a burst repeats it, even if it has no
    /// loop.
    const Schedule& schedule(bool repeats) const;
    /// The first age at which no particle of one cycle is left, nor will be.
    int ticks() const { return schedule(false).ticks; }
    /// From this age on, a burst that repeats shows the same in each cycle.
    int ticksToFill() const;

    Memo<const Schedule> schedules;
};

std::unique_ptr<Scene> makeScene(std::shared_ptr<const Burst> burst);

} // namespace shotglass
