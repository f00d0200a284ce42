#include "app/export/targets/engine_plan.h"
#include "app/export/effects/effect_export.h"
#include "app/export/engine/engine_sheet.h"

namespace shotglass {
namespace {

/// By the name of the file that is kept for each.
using SharedImages = std::map<std::string, LiveExport::SharedImage>;

/// Keeps the names of every effect's shared images, and gives the images that this export needs.
SharedImages reserveSharedImages(EngineFolder& folder) {
    const auto isExported = [&](const EffectExport& effect) {
        return std::ranges::any_of(folder.out.inputs,
                                   [&](const ExportInput& input) { return &exportOf(*input.loaded) == &effect; });
    };
    SharedImages needed;
    for (const EffectExport& effect : effectExports())
        for (const LiveExport::SharedImage& image : effect.live.sharedImages) {
            const std::string file = folder.reserveImage(image.name);
            if (isExported(effect))
                needed[file] = image;
        }
    return needed;
}

/// Writes a preset's script, and gives its entry in the index.
Value writePresetScript(EngineFolder& folder, const ExportInput& input, const std::string& module, const Value& data) {
    const Value& document = input.loaded->document;
    return Value::object({{"name", input.name},
                          {"aliases", folder.aliases.at(input.name)},
                          {"title", document["name"].text().empty() ? Value(input.name) : document["name"]},
                          {"kind", input.loaded->kind->name},
                          {"module", module},
                          {"file", folder.writeScript(input.name, data.with("/meta", document["meta"]))}});
}

/// Queues the drawing of its sheet, and gives the sheet's fields. Null if it needs none.
Value planSheetIfNeeded(EngineFolder& folder, const ExportInput& input) {
    const EffectExport& effect = exportOf(*input.loaded);
    if (!effect.isSheetIn(folder.out.job.to) || (effect.runsLive() && input.cameAlong))
        return {};
    if (!effect.warningInEngine.empty())
        folder.out.warn(input, effect.warningInEngine);
    return planEngineSheet(folder, input, effect.prefersPoster);
}

} // namespace

void planEngine(Export& out, GameEngine engine) {
    const auto folder = std::make_shared<EngineFolder>(out, std::move(engine));
    // The modules know these files by name, so they come before any preset can take one.
    const std::string indexFile = folder->reserve("index", folder->engine.extension);
    const std::string checksumsFile = folder->reserve("checksums", folder->engine.extension);
    const SharedImages sharedImages = reserveSharedImages(*folder);
    const std::string shapesFile = folder->reserveImage("quad_shapes");
    const std::string rampsFile = folder->reserveImage("ramps");
    const auto atlas = std::make_shared<QuadAtlas>();
    const auto index = std::make_shared<Value::Array>();
    for (const ExportInput& input : out.inputs)
        out.then([folder, atlas, index, &input, sheet = planSheetIfNeeded(*folder, input)] {
            const EffectExport& effect = exportOf(*input.loaded);
            Value data = effect.runsLive() ? effect.live.describe(*input.loaded, {*folder, *atlas, input}) : sheet;
            for (const auto& [key, value] : sheet.members())
                data = data.with("/" + key, value);
            index->push_back(writePresetScript(*folder, input, sheet.isNull() ? effect.kind : "sheet", data));
        });
    out.then([=] {
        for (const auto& [file, image] : sharedImages)
            folder->writeReservedImage(file, *image.pixels());
        if (atlas->revision() > 0) {
            folder->writeReservedImage(shapesFile, naming(shapesFile, [&] { return atlas->shapes(); }));
            folder->writeReservedImage(rampsFile, atlas->ramps());
        }
        folder->writeIndex(indexFile, *index);
        folder->writeChecksums(checksumsFile);
        folder->writeCode();
    });
}

} // namespace shotglass
