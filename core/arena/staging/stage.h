#pragma once

#include "core/arena/rules/world.h"
#include "core/arena/staging/figures.h"

namespace shotglass {

/// The cosmetic side of an arena: it reads the world after each step, and draws it.
class Stage {
public:
    explicit Stage(const World& world) { fit(world); }

    void follow(const World& world, const Input& input);
    /// After an edit.
    void fit(const World& world);
    /// `list`'s camera gives the place and the zoom, the arena the angles.
    void draw(const World& world, const StageOptions& options, DrawList& list) const;
    const Figures& figures() const { return shown; }

    /// The screen rectangle that holds the arena at zoom 1.
    static Box boundsOf(const Arena& arena);
    /// A flat camera with the arena's angles.
    static Camera angled(const Camera& flat, const Arena& arena);

private:
    void throwDebris(const World& world);
    void followLenses(const World& world);
    void drawPlay(const World& world, const StageOptions& options, DrawList& list) const;

    Figures shown;
    std::map<int, int> crossedAt; ///< When a shot last passed each lens, by the tick of its placing.
    Vec2 bombPlace{0};
    std::shared_ptr<const MeshDraw::Mesh> walls;
    std::shared_ptr<const Arena> wallsFrom;
    int wobbledAt = never;
};

} // namespace shotglass
