#include "app/export/effects/effect_export.h"
#include "app/export/engine/engine_aliases.h"
#include "app/export/engine/engine_code.h"
#include "app/export/engine/engine_libraries.h"
#include "app/export/film/film.h"
#include "app/export/targets/plans.h"
#include "app/project/hashes.h"
#include "app/project/images.h"

namespace shotglass {
namespace {

/// A preset that has been exported under several names has the later ones among its aliases.
void nameBundledPresets(Intake& intake) {
    const Aliases aliases = aliasesOf(intake.inputs);
    for (const ExportInput& input : intake.inputs) {
        BundlePart& part = intake.bundle.parts.at(input.loaded->path);
        (part.name.empty() ? part.name : part.aliases.emplace_back()) = input.name;
        std::ranges::copy(aliases.at(input.name), std::back_inserter(part.aliases));
    }
}

void addPictureOf(const ExportInput& input, Export& out) {
    // Its edge is repeated, as in a sheet's cell.
    constexpr int padding = 1;
    const Film film(input.loaded->scene(), input.loaded->path,
                    {.size = input.job->size, .frames = 1, .background = input.job->background});
    const Int2 size = film.size + 2 * padding;
    naming(input.source, [&] { requireImageSize(size.x, size.y); });
    Image picture(size);
    picture.paste(out.draw(film.frame(0)), Int2(padding), padding);
    const std::string png = pngBytes(picture);
    BundleParts& parts = out.intake.bundle.parts;
    const std::string path = "pictures/" + shortHash(png) + ".png";
    parts.at(input.loaded->path).picture = path;
    parts[path] = {.bytes = png};
}

} // namespace

void planEngine(Export& out) {
    planLibraries(out);
    out.then([&out] { writeEngineCode(out); });
    nameBundledPresets(out.intake);
    for (const ExportInput& input : out.inputs)
        if (exportOf(*input.loaded).hasPicture && out.intake.bundle.parts.at(input.loaded->path).name == input.name)
            out.then([&out, &input] { addPictureOf(input, out); });
    // Last, since a running game takes it up as soon as it is there.
    out.then([&out] { out.writeList(bundleNameOf(out.job), out.intake.bundle.text()); });
}

} // namespace shotglass
