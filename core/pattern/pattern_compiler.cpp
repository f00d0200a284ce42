#include "core/pattern/pattern_compiler.h"

namespace shotglass {
namespace {

BulletStyle ownStyleOf(const PatternLayer& layer) {
    if (layer.laser && (layer.firesBeams() || !layer.laser->isStraight()))
        return {.bullet = layer.laser->head(), .laser = layer.laser.shared(), .isScripted = layer.isScript()};
    return {.bullet = layer.bullet.shared(), .isScripted = layer.isScript()};
}

} // namespace

Source LayerSite::source(const std::string& within, int step) const {
    return {pattern->origin.file, pattern->origin.pointer + pointerTo(&Pattern::layers, index) + within, step};
}

Assembler::Routine PatternCompiler::routine(Part part, const LayerSite& site) {
    struct Writing {
        int arguments;
        void (*write)(PatternCompiler&, const LayerSite&);
    };
    constexpr std::array writings{Writing{CycleArguments, writeCycles}, Writing{0, writeVolleys},
                                  Writing{0, writeFirstVolley}, Writing{beamArguments, writeBeam},
                                  Writing{StepArguments, writeSteps}};
    const Writing writing = writings[static_cast<std::size_t>(part)];
    if (!routines.contains({part, site}))
        routines.emplace(std::pair(part, site), code.routine(writing.arguments, site.source(),
                                                             [this, site, writing] { writing.write(*this, site); }));
    return routines.at({part, site});
}

int PatternCompiler::styleOf(const LayerSite& site) {
    return site.isChild ? styleOf(ownStyleOf(site.layer()), site.top) : site.top;
}

int PatternCompiler::styleOf(const BulletStyle& style, int top) {
    constexpr std::size_t mostStyles = 128;
    for (std::size_t i = 0; i < made.styles.size(); ++i)
        if (made.styles[i].bullet == style.bullet && made.styles[i].isScripted == style.isScripted &&
            made.layerOfStyle[i] == top)
            return static_cast<int>(i);
    if (made.styles.size() == mostStyles)
        throw Error("the layers and their children are past the limit of 128 bullets and lasers");
    made.styles.push_back(style);
    made.layerOfStyle.push_back(top);
    return static_cast<int>(made.styles.size()) - 1;
}

CompiledPattern compilePattern(const Pattern& pattern) {
    PatternCompiler compiler;
    CompiledPattern& made = compiler.made;
    std::vector<Assembler::Routine> entries;
    for (std::size_t i = 0; i < pattern.layers.size(); ++i) {
        made.styles.push_back(ownStyleOf(pattern.layers[i]));
        made.layerOfStyle.push_back(static_cast<int>(i));
        entries.push_back(compiler.routine(PatternCompiler::Part::Cycles, {&pattern, i, static_cast<int>(i), false}));
    }
    made.program = compiler.code.finish();
    for (const Assembler::Routine entry : entries)
        made.entries.push_back(compiler.code.addressOf(entry));
    return std::move(made);
}

} // namespace shotglass
