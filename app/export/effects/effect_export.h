#pragma once
#include "app/export/records/film_props.h"
#include "core/palette/palette.h"
#include "core/preset/loader.h"
#include "core/preset/project_file.h"
#include "core/sheet/flipbook.h"

namespace shotglass {

/// All that the exports know of one effect. Its kind alone gives it sheets, frames and GIFs, and runs it in each
/// engine.
struct EffectExport {
    std::string kind;
    /// What the export dialog offers first.
    ExportTarget usualTarget = ExportTarget::Sheet;
    /// Whether it offers a sheet for this one preset, whatever is usual.
    std::function<bool(const Loaded&)> prefersSheet = [](const Loaded&) { return false; };
    /// A game's bundle holds a picture of it too, for the game to use as a texture.
    bool hasPicture = false;
    /// The colours that a GIF must keep to; null if it may choose its own.
    std::function<std::shared_ptr<const Palette>(const Loaded&)> ownPalette = [](const Loaded&) { return nullptr; };
    /// A copy of the preset without the sprite that it is shown with. Unset if the effect carries none.
    std::function<std::shared_ptr<const void>(const Loaded&)> withoutSprite;
    /// A copy of the preset without the scenery that it is shown over. Unset if the effect has none.
    std::function<std::shared_ptr<const void>(const Loaded&)> withoutScenery;
    /// Its scene as a job has it played and shown. Unset if nobody plays the effect.
    std::function<std::unique_ptr<Scene>(const Loaded&, const ExportJob&, const FilmProps&)> played;
    /// A copy of the preset whose cycles are all alike. Unset if they always are.
    std::function<std::shared_ptr<const void>(const Loaded&)> seamless;
    /// Whether its scene's opening only fills it with particles. A GIF leaves that out, since it loops as a whole.
    std::function<bool(const Loaded&)> opensByFilling = [](const Loaded&) { return false; };
    /// The bursts that it sets off, each as a preset that looks as it does then, by what their names end in.
    std::function<std::map<std::string, LoadedPtr>(const Loaded&)> bursts;
    /// The point of a frame that belongs at the effect's position, from the frame's middle.
    std::function<Vec2(const Loaded&)> pivot = [](const Loaded&) { return Vec2(0); };
    /// The least scale at which its polygons can be made out.
    std::function<double(const Loaded&)> scaleForPolygons = [](const Loaded&) { return 0.0; };
    /// What the export dialog says about a film of the preset, in whole sentences; empty if nothing needs saying.
    std::function<std::string(const Loaded&, const ExportJob&)> advice = [](const Loaded&, const ExportJob&) {
        return std::string();
    };
    /// Unset if the effect has no form in lines and polygons.
    std::function<std::string(const Loaded&, const std::string& title, Color background)> svg;
};

/// Lets a function of an effect's own struct stand in an EffectExport.
template <class Preset, class Result, class... Rest>
auto withPreset(Result (*function)(const Preset&, Rest...)) {
    return [function](const Loaded& loaded, Rest... rest) { return function(*loaded.as<Preset>(), rest...); };
}

/// One for each effect, in the order of `kinds`.
const std::vector<EffectExport>& effectExports();
/// Throws if the kind is no effect.
const EffectExport& exportOf(const std::string& kind);
inline const EffectExport& exportOf(const Loaded& preset) {
    return exportOf(preset.kind->name);
}
/// For `advice`: says so if a film would show each of these frames several times.
std::string adviceOnRate(const Flipbook& book, const ExportJob& job);
/// A sheet for a kind that is not an effect.
ExportTarget usualTarget(std::string_view kind);

} // namespace shotglass
