#pragma once

#include "core/flight/barrage.h"
#include "core/flight/burst_field.h"
#include "core/live/live_lens.h"

namespace shotglass {

/// A game's bullets, lasers and bursts.
class LiveBullets {
public:
    /// What is done to the bullets that touch a shape.
    enum class Action { Collide, Graze, Cancel, Reflect };

    /// The index of the first style of a bullet, a laser, a pattern or an arena. Adds its styles on first use.
    int firstStyleOf(const std::shared_ptr<const PresetSlot>& slot);
    /// A style of the same look, on one side.
    int onSide(int style, bool hostile);
    /// After a reload, bullets in flight take their presets' new looks.
    void followEdits();
    const BulletStyle& styleOf(std::size_t bullet) const {
        return obstacles.styles[barrage.bullets.detail(bullet).style];
    }

    /// Throws if they have no size.
    void setBounds(const Box& bounds);
    void setLenses(std::span<const LiveLens* const> lenses);
    /// Fires one at the present tick.
    void add(BulletField::Shot shot, double seconds);
    /// One that loops follows its edits.
    void setOff(const Linked<Burst>& burst, const Burst::Placing& placing, std::optional<std::uint32_t> salt = {});
    /// Lets what has been fired into the barrage appear now, so that the next step moves it.
    void deliver();
    /// Flies the bullets to a tick that has been begun by raising `tick`.
    std::vector<Impact> fly();

    /// Acts on the bullets that would hit a shape in their last move, and gives them as they were.
    std::vector<Impact> sweep(Action action, const Obstacles::Target& shape);
    /// Removes every bullet, each with its cancel burst.
    void cancelAll();
    void clear();
    /// Makes room for other presets. Call it only after `clear`.
    void forgetStyles();

    /// `back` is a share of the last tick to take back.
    void draw(DrawList& list, double back);

    Barrage barrage;
    BurstField bursts;
    Obstacles obstacles;
    /// The colours of boosted bullets. They are kept here, since bullets outlive the lens that boosted them.
    std::optional<BoostColors> boosted;
    Ref<Burst> usualCancel; ///< For the bullets that have no cancel burst.
    int tick = 0;

private:
    struct Styles {
        LoadedPtr madeFrom;
        /// Where they lie, the present place last. Bullets in flight may still use an earlier and shorter one.
        std::vector<std::pair<std::size_t, std::size_t>> firstsAndCounts;
    };

    void enter(Styles& styles, const LoadedPtr& preset);
    std::size_t addStyles(std::size_t count);
    /// Whether it is among those that `sweep` gives.
    bool act(Action action, const Impact& bullet, std::size_t index, Vec2 centre);

    std::map<std::shared_ptr<const PresetSlot>, Styles> entered;
    std::map<std::shared_ptr<const PresetSlot>, std::shared_ptr<const Burst>> loops; ///< As they were last seen.
    std::map<std::pair<int, bool>, int> sidedStyles;
};

} // namespace shotglass
