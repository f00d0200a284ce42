#pragma once

#include <shotglass/bullets.h>

#include <optional>

namespace shotglass::live {

/// The boss, an enemy or a member of a wave.
struct Foe {
    int id = 0;
    Point at;
    double radius = 0;
    double health = 0;
    double fullHealth = 0;
};

/// An arena's boss, waves, enemies and items, with the arena's centre at (0, 0). The game has its own player.
class Fight {
public:
    static constexpr int playerId = 0;
    static constexpr int bossId = 1;

    /// Phases count from 1, and at 0 the fight begins at its beginning. Without a rank, it has the arena's.
    Fight(Library& library, const std::string& path, int phase = 0, std::optional<double> rank = {});

    /// One tick of the foes and of `bullets()`. The player's bullets hurt the foes by themselves. It gives all hits:
    /// those on the player have `playerId`, so further bodies need ids that are neither that nor a foe's.
    std::vector<Hit> step(Point player, Surroundings further = {});
    /// Holds the trigger of the arena's player's guns for the next step. Items that the player picks up strengthen
    /// them.
    void shoot(double angle = -90);
    /// For the game's other weapons.
    void damage(int foe, double amount);
    /// Fire the player's shots into it, and graze, cancel and reflect there. Leave its `step` to the fight.
    Bullets& bullets();

    /// Those that are alive.
    std::vector<Foe> foes() const;
    int phase() const;
    std::string phaseName() const;
    bool won() const;
    int score() const;
    Rect area() const;
    Point playerStart() const;

    void drawGround(Frame& frame) const;
    /// The foes and the bullets. `share` is as for `Bullets::drawBetweenTicks`.
    void draw(Frame& frame, double share = 1) const;

private:
    struct State;
    detail::Hidden<State> state;
};

} // namespace shotglass::live
