#pragma once

#include "core/arena/rules/encounter.h"
#include "core/c/effect.h"

namespace shotglass::c {

/// An effect that has bullets: a set of them, a fight or a game. It tells the game of them and of their events.
class Flying : public Effect {
public:
    static constexpr const char* sort = "set of bullets";

    virtual const Barrage& barrage() const = 0;
    virtual const std::vector<BulletStyle>& styles() const = 0;

    sg_bullet described(const Impact& bullet, bool isGone) const;
    sg_bullet described(std::size_t index) const;
    /// Nothing if it is gone.
    std::optional<std::size_t> indexOf(std::uint32_t id);

protected:
    /// The bullets that have been added, and the beams that have begun among the lasers from an index on.
    void tellFired(std::span<const BulletField::Added> added, std::size_t firstLaser = 0);
    /// `target` is an arena's id, or `ownBodies` more than the id of one of the game's own bodies.
    void tell(int type, const Impact& bullet, std::int64_t target);
    /// All but the hits and grazes, which bullets tell of.
    void tell(const Encounter& encounter, const std::vector<Event>& happened);
    void tellOutcome(const Encounter& encounter, int outcome);
    /// After a bullet has taken another's index.
    void noteIndex(std::size_t index);

    /// When ids are given out anew.
    void forgetIndices() {
        lastIndices.clear();
        indexedAt.reset();
    }

    static constexpr int ownBodies = 1 << 30;

private:
    std::unordered_map<std::uint32_t, std::size_t> lastIndices; ///< By serial number. Each may be out of date.
    /// The count and the last serial number of the bullets, when `lastIndices` had them all.
    std::optional<std::pair<std::size_t, std::uint32_t>> indexedAt;
    std::size_t searched = 0; ///< How many bullets have been looked through since then.
    int toldOutcome = SG_PLAYING;
};

/// A fight or a game.
class InArena {
public:
    static constexpr const char* sort = "fight or game";

    virtual ~InArena() = default;
    virtual const Encounter& encounter() const = 0;
    /// Fills in what the encounter does not know.
    virtual void describe(sg_status& status) const = 0;
};

Start checkedStart(std::int32_t phase, double rank);

} // namespace shotglass::c
