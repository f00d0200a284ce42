#include "app/export/targets/targets.h"
#include "app/export/targets/footage.h"
#include "app/export/targets/plans.h"
#include "app/export/targets/taking_in.h"
#include "core/arena/arena.h"
#include "core/fields/pointer.h"

namespace shotglass {
namespace {

std::vector<std::string> kindsWithSvg() {
    std::vector<std::string> names;
    for (const EffectExport& effect : effectExports())
        if (effect.svg)
            names.push_back(effect.kind);
    return names;
}

} // namespace

const std::vector<Target>& targets() {
    using Id = ExportTarget;
    static const std::vector<Target> all{
        {.id = Id::Sheet,
         .name = "sheet",
         .title = "Sprite sheet (Phaser, PixiJS…)",
         .kinds = effectKinds(),
         .plan = planSheets},
        {.id = Id::Frames, .name = "frames", .title = "PNG frames", .kinds = effectKinds(), .plan = planFrames},
        {.id = Id::Gif, .name = "gif", .title = "GIF", .kinds = effectKinds(), .plan = planGifs},
        {.id = Id::Packed,
         .name = "packed",
         .title = "Packed atlas (Phaser, PixiJS…)",
         .kinds = effectKinds(),
         .plan = planPacked},
        {.id = Id::Atlas, .name = "atlas", .title = "Bullet atlas", .kinds = {Bullet::kind}, .plan = planAtlas},
        {.id = Id::Lut, .name = "lut", .title = "Look-up table", .kinds = {Palette::kind}, .plan = planLuts},
        {.id = Id::Font, .name = "font", .title = "BMFont", .kinds = {Font::kind}, .plan = planFonts},
        {.id = Id::Svg, .name = "svg", .title = "SVG", .kinds = kindsWithSvg(), .plan = planSvgs},
        {.id = Id::Love, .name = "love", .title = "LÖVE folder", .kinds = effectKinds(), .plan = planEngine},
        {.id = Id::Godot4, .name = "godot4", .title = "Godot 4 add-on", .kinds = effectKinds(), .plan = planEngine},
        {.id = Id::Js, .name = "js", .title = "JavaScript module", .kinds = effectKinds(), .plan = planEngine},
        {.id = Id::C, .name = "c", .title = "C library", .kinds = effectKinds(), .plan = planEngine},
        {.id = Id::Pack, .name = "pack", .title = "Playable pack", .kinds = {Arena::kind}, .plan = planPack},
        {.id = Id::Web, .name = "web", .title = "Web page", .kinds = {Arena::kind}, .plan = planWebPack},
    };
    return all;
}

const Target& targetOf(ExportTarget id) {
    return targets().at(static_cast<std::size_t>(id));
}

std::vector<std::string> targetNames() {
    std::vector<std::string> names;
    for (const Target& target : targets())
        names.push_back(target.name);
    return names;
}

bool optionApplies(const Field& option, const ExportJob& job, const TakenPresets& presets) {
    if (!option.applies)
        return true;
    if (&option == &fieldOf(&ExportJob::platform))
        return option.applies(&job);
    if (&option == &fieldOf(&ExportJob::prewarm) && option.applies(&job) && !presets.loaded.empty())
        return std::ranges::any_of(presets.loaded, [&](const LoadedPtr& each) { return prewarmMatters(*each, job); });
    const std::array ofPlay{&fieldOf(&ExportJob::replay), &fieldOf(&ExportJob::anyway), &fieldOf(&ExportJob::autopilot),
                            &fieldOf(&ExportJob::hideHud), &fieldOf(&ExportJob::crop)};
    const auto isAffected = [&](const std::string& kind) {
        const EffectExport& effect = exportOf(kind);
        return (!job.isForEngine() || effect.hasPicture) &&
               (effect.withoutSprite || &option != &fieldOf(&ExportJob::hideSprite)) &&
               (effect.played || std::ranges::count(ofPlay, &option) == 0) &&
               (effect.bursts || &option != &fieldOf(&ExportJob::withBursts));
    };
    return option.applies(&job) && std::ranges::any_of(presets.kinds, isAffected);
}

std::unique_ptr<Export> planExport(Loader& loader, const JobGroup& jobs, Export::Draw draw,
                                   const ExportOptions& options) {
    auto planned = std::make_unique<Export>(loader, takeIn(loader, jobs, options), std::move(draw), options);
    targetOf(planned->job.to).plan(*planned);
    return planned;
}

} // namespace shotglass
