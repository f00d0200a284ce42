#include "core/arena/replay/replay.h"
#include "core/attachment/carrier_scenes.h"
#include "core/fields/declare.h"
#include "core/preset/kind.h"
#include "core/preset/project_file.h"

namespace shotglass {
namespace {

template <class T>
Cost weigh(const T& preset, Report& report) {
    const Cost cost = costOf(preset);
    if (cost.shareOf(heavyCost) > 1) {
        const Burden<T> worst = heaviestOf(preset.burdens(), heavyCost);
        report.warning(worst.pointer, "this " + std::string(T::kind) +
                                          " is heavy, so it will be slow in a game and its preview is reduced; " +
                                          worst.cure);
    }
    return cost;
}

template <class T>
Kind fileOf(Kind::Role role) {
    Kind kind{.name = T::kind, .role = role, .root = declare::describe<T>({})};
    kind.decode = [](const Value& document, Decoder& decoder) {
        auto preset = std::make_shared<T>();
        declare::decode(Field{}, document, *preset, decoder);
        return preset;
    };
    return kind;
}

/// An effect is a struct with `kind`, `fields` and `burdens`, beside a `makeScene` that takes it.
template <class T>
Kind effect(const char* starter) {
    Kind kind = fileOf<T>(Kind::Role::Effect);
    kind.starter = starter;
    kind.scene = [](const std::shared_ptr<const void>& preset) {
        return makeScene(std::static_pointer_cast<const T>(preset));
    };
    kind.weigh = [](const void* preset, Report& report) { return weigh(*static_cast<const T*>(preset), report); };
    kind.reduced = [](const std::shared_ptr<const void>& preset, const Cost& budget) {
        return reducedTo(std::static_pointer_cast<const T>(preset), budget);
    };
    return kind;
}

} // namespace

const std::vector<Kind>& kinds() {
    static const std::vector<Kind> all{
        // clang-format off
        effect<Bullet>("stock:wisp"),
        effect<Ramp>("stock:halo"),
        effect<Burst>("stock:explosion"),
        effect<Laser>("stock:lance"),
        effect<Pattern>("stock:bloom"),
        effect<Sprite>("stock:ship"),
        effect<Font>("stock:pixel"),
        effect<Shield>("stock:hull"),
        effect<Trail>("stock:sand"),
        effect<Palette>("stock:dusk"),
        effect<Lens>("stock:burning-glass"),
        effect<Arena>("stock:practice"),
        fileOf<ProjectFile>(Kind::Role::Settings),
        fileOf<Replay>(Kind::Role::Recording),
        // clang-format on
    };
    return all;
}

const Kind* findKind(std::string_view name) {
    for (const Kind& kind : kinds())
        if (kind.name == name)
            return &kind;
    return nullptr;
}

std::vector<std::string> effectKinds() {
    std::vector<std::string> names;
    for (const Kind& kind : kinds())
        if (kind.role == Kind::Role::Effect)
            names.push_back(kind.name);
    return names;
}

} // namespace shotglass
