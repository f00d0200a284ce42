#include "app/export/targets/file_names.h"
#include "app/export/targets/footage.h"
#include "app/export/targets/plans.h"
#include "app/project/images.h"
#include "core/base/json.h"
#include "core/base/resources.h"
#include "core/preset/paths.h"

namespace shotglass {
namespace {

Value sizeJson(Int2 size) {
    return Value::object({{"w", size.x}, {"h", size.y}});
}
Value rectangleJson(Int2 corner, Int2 size) {
    return Value::object({{"x", corner.x}, {"y", corner.y}, {"w", size.x}, {"h", size.y}});
}

Value pivotJson(const Footage& footage) {
    return Value::object({{"x", footage.pivot.x}, {"y", footage.pivot.y}});
}

/// As Aseprite and TexturePacker describe a frame.
Value::Object cellJson(const Footage& footage, int index) {
    Value::Object cell{{"frame", rectangleJson(footage.sheet().corner(index), footage.frameSize())},
                       {"rotated", false},
                       {"trimmed", footage.frameSize() != footage.film.size},
                       {"spriteSourceSize", rectangleJson(footage.frameCorner(), footage.frameSize())},
                       {"sourceSize", sizeJson(footage.film.size)},
                       {"duration", footage.film.duration(index, 1000)}};
    // Phaser takes it for the origin, in place of any that the game has set.
    if (footage.pivot != Vec2(0.5))
        cell.emplace_back("pivot", pivotJson(footage));
    return cell;
}

Value sheetMetaJson(const Footage& footage, const std::string& name) {
    const Value meta = Value::object({{"app", "Shotglass"},
                                      {"version", std::string(programVersion())},
                                      {"image", fileName(name) + ".png"},
                                      {"format", "RGBA8888"},
                                      {"size", sizeJson(footage.sheet().size())},
                                      // PixiJS would take another scale for a resolution, and undo --scale.
                                      {"scale", "1"},
                                      {"loop", footage.film.scene->loops()}});
    return footage.film.loopFrom > 0 ? meta.with("/loop_from", footage.film.loopFrom) : meta;
}

struct SheetAnimation {
    std::string name;
    int from;
    int to;
};

std::vector<SheetAnimation> animationsOf(const Film& film, const std::string& name) {
    std::vector<SheetAnimation> all{{name, film.loopFrom, film.count - 1}};
    if (film.loopFrom > 0)
        all.push_back({name + "-in", 0, film.loopFrom - 1});
    return all;
}

Value arraySheetJson(const Footage& footage, const std::string& name) {
    Value::Array frames;
    for (int i = 0; i < footage.film.count; ++i) {
        Value::Object cell = cellJson(footage, i);
        cell.insert(cell.begin(), {"filename", frameName(fileName(name), i)});
        frames.emplace_back(std::move(cell));
    }
    return Value::object({{"frames", frames}, {"meta", sheetMetaJson(footage, name)}});
}

/// Phaser makes an animation of each tag, and looks its frames up by their numbers.
Value asepriteSheetJson(const Footage& footage, const std::string& name) {
    Value::Object frames;
    for (int i = 0; i < footage.film.count; ++i)
        frames.emplace_back(std::to_string(i), cellJson(footage, i));
    Value::Array tags;
    for (const SheetAnimation& each : animationsOf(footage.film, name))
        tags.push_back(
            Value::object({{"name", each.name}, {"from", each.from}, {"to", each.to}, {"direction", "forward"}}));
    return Value::object({{"frames", frames}, {"meta", sheetMetaJson(footage, name).with("/frameTags", tags)}});
}

/// PixiJS keeps the frames of all sheets in one cache, so their names hold the subfolder too.
Value pixiSheetJson(const Footage& footage, const std::string& name) {
    Value::Object frames;
    for (int i = 0; i < footage.film.count; ++i) {
        Value::Object cell = cellJson(footage, i);
        cell.emplace_back("anchor", pivotJson(footage));
        frames.emplace_back(frameName(name, i), std::move(cell));
    }
    Value::Object animations;
    for (const SheetAnimation& each : animationsOf(footage.film, name)) {
        Value::Array order;
        for (int i = each.from; i <= each.to; ++i)
            order.emplace_back(frameName(name, i));
        animations.emplace_back(each.name, std::move(order));
    }
    return Value::object({{"frames", frames}, {"animations", animations}, {"meta", sheetMetaJson(footage, name)}});
}

Value sheetJson(const Footage& footage, const std::string& name) {
    switch (footage.job.layout) {
    case ExportJob::Layout::Aseprite: return asepriteSheetJson(footage, name);
    case ExportJob::Layout::Pixi: return pixiSheetJson(footage, name);
    default: return arraySheetJson(footage, name);
    }
}

} // namespace

void planSheets(Export& out) {
    for (const ExportInput& input : out.inputs) {
        const auto footage = queueFootage(out, input);
        const auto sheet = std::make_shared<Image>();
        // Allocated only when its turn comes, so that an export of many presets holds one sheet at a time.
        out.then([footage, sheet] { *sheet = Image(footage->sheet().size()); });
        for (int i = 0; i < footage->film.count; ++i)
            out.then([&out, footage, sheet, i] {
                const SheetLayout layout = footage->sheet();
                sheet->paste(footage->frame(i, out.draw), layout.corner(i), layout.padding);
            });
        out.then([&out, &input, footage, sheet] {
            out.write(input, input.name + ".png", pngBytes(*sheet));
            out.write(input, input.name + ".sheet.json", writeJson(sheetJson(*footage, input.name)));
        });
    }
}

} // namespace shotglass
