#pragma once

#include "core/flight/bullet_field.h"
#include "core/pattern/layer.h"

namespace shotglass {

/// A pattern and all its children as one program.
struct CompiledPattern {
    Program program;
    std::vector<int> entries; ///< The routine that runs each layer.
    /// First one for each layer, and then those of its steps and children.
    std::vector<BulletStyle> styles;
    std::vector<int> layerOfStyle;
    std::string failure; ///< Why it has no entries, if it is past a limit.
};

/// What a child pattern adds to each bullet that fires it.
struct Offspring {
    struct Count {
        double ofOneVolley = 0; ///< With all descendants.
        double eachTick = 0;
    };

    Count bullets;
    Count lasers;
    int laserTicks = 0; ///< How long the most lasting of those does.
};

/// A game's screen, with the places of its boss and its player. Both are from the screen's middle.
struct Playfield {
    std::string name;
    Int2 size;
    Vec2 emitter;
    Vec2 player;
};

/// Common ones, an upright one first.
const std::vector<Playfield>& playfields();

struct Pattern {
    static constexpr const char* kind = "pattern";
    static constexpr double usualRank = 0.5;

    int seed = 1;
    bool repeatsExactly = false;
    double duration = 6;
    Int2 area{560, 560};
    Vec2 emitter{0};
    Vec2 target{0, 200};
    std::vector<PatternLayer> layers{PatternLayer{}};

    static const Fields& fields();
    void validate(Report& report) const;
    /// From the emitter to the playfield's furthest corner.
    double ownReach() const { return glm::length(Vec2(area) / 2.0 + glm::abs(emitter)); }
    Burdens<Pattern> burdens() const { return burdensWithin(ownReach()); }
    /// Where bullets are gone once they are `reach` away.
    Burdens<Pattern> burdensWithin(double reach) const;
    int cycleTicks() const { return std::max(1, toTicks(duration)); }
    /// The preview's area, around an emitter at (0, 0).
    Box playfield() const { return Box::around(Vec2(0) - emitter, Vec2(area) / 2.0); }
    void usePlayfield(const Playfield& field);
    const std::shared_ptr<const CompiledPattern>& compiled() const;
    const std::vector<BulletStyle>& styles() const { return compiled()->styles; }
    const Offspring& offspring() const;
    /// The most that shine at once, at any rank.
    double mostLasers() const;
    /// 1 if it has no children.
    int generations() const;

    Origin origin;
    Memo<const CompiledPattern> madeProgram;
    Memo<const Offspring> madeOffspring;
    Memo<const double> madeMostLasers;
    Memo<const int> madeGenerations;
};

/// At the worst of its variations: how many bullets each of a layer's becomes, itself included.
double bulletsWithOffspringOf(const PatternLayer& layer);

std::unique_ptr<Scene> makeScene(std::shared_ptr<const Pattern> pattern);

} // namespace shotglass
