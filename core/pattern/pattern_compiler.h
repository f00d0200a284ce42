#pragma once

#include "core/pattern/pattern.h"
#include "core/program/assembler.h"

namespace shotglass {

/// Throws if it is past a limit.
CompiledPattern compilePattern(const Pattern& pattern);

/// A layer, and where it stands.
struct LayerSite {
    const Pattern* pattern;
    std::size_t index;
    int top;      ///< The layer of the outermost pattern that it descends from.
    bool isChild; ///< A bullet fires it.

    const PatternLayer& layer() const { return pattern->layers[index]; }
    /// `within` is a pointer from the layer.
    Source source(const std::string& within = "", int step = -1) const;
    bool operator<(const LayerSite& other) const {
        return std::tie(pattern, index, top, isChild) < std::tie(other.pattern, other.index, other.top, other.isChild);
    }
};

/// What the compiling of layers and of steps share. Each routine is written once, however often it is asked for.
class PatternCompiler {
public:
    enum class Part {
        Cycles,      ///< Runs a layer, cycle after cycle.
        Volleys,     ///< One cycle of it.
        FirstVolley, ///< For the step `fire`.
        Beam,        ///< Keeps a straight laser going.
        Steps,
    };

    Assembler::Routine routine(Part part, const LayerSite& site);
    int styleOf(const LayerSite& site);
    int styleOf(const BulletStyle& style, int top);

    Assembler code;
    CompiledPattern made;

private:
    std::map<std::pair<Part, LayerSite>, Assembler::Routine> routines;
};

// The arguments of each part's routine.
enum CycleArgument { TicksToRun, CycleArguments };
enum StepArgument { FiredAtTick, FiredAcross, OwnAcceleration, OwnTurnRate, StepArguments };
constexpr int beamArguments = 9;

void writeCycles(PatternCompiler& compiler, const LayerSite& site);
void writeVolleys(PatternCompiler& compiler, const LayerSite& site);
void writeFirstVolley(PatternCompiler& compiler, const LayerSite& site);
void writeBeam(PatternCompiler& compiler, const LayerSite& site);
void writeSteps(PatternCompiler& compiler, const LayerSite& site);

} // namespace shotglass
