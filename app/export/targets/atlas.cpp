#include "app/export/engine/bullet_atlas.h"
#include "app/export/targets/plans.h"
#include "app/project/files.h"
#include "app/project/images.h"
#include "core/authoring/exported_code.h"
#include "core/base/json.h"
#include "core/fields/pointer.h"
#include "core/preset/paths.h"

namespace shotglass {
namespace {

Value previousAtlas(Export& out) {
    const std::string path = joinPath(out.job.folder, "atlas.json");
    if (!fileExists(path))
        return {};
    try {
        return parseJson(out.loader.host.read(path, limits::replayBytes));
    } catch (const Error& error) {
        // Such a file is not as an export left it, so it is replaced only with --force.
        out.warnings.push_back(
            {path, "", "its rows could not be read (" + error.problem.message + "), so they were given out anew",
             Problem::Level::Warning});
        return {};
    }
}

Value burstNames(const Value& bullet) {
    Value::Object names;
    for (const auto& [key, burst] : memberOf(bullet, &Bullet::bursts).members())
        if (burst.isText())
            names.emplace_back(key, presetName(burst.text()));
    return names;
}

} // namespace

void planAtlas(Export& out) {
    out.then([&out] {
        std::vector<NamedBullet> bullets;
        for (const ExportInput& input : out.inputs) {
            const LoadedPtr& loaded = input.loaded;
            if (const Bullet& bullet = *loaded->as<Bullet>(); bullet.trail || bullet.finish.drawn().any())
                out.warn(input, "this atlas holds neither its finish nor its trail; a packed atlas holds both");
            const Value& ramp = memberOf(loaded->document, &Bullet::ramp);
            const std::string source = ramp.isText() ? resolvePath(loaded->path, ramp.text()) : input.name;
            bullets.push_back({.name = input.name,
                               .bullet = loaded->as<Bullet>(),
                               .meta = loaded->document["meta"],
                               .ramp = source,
                               .bursts = burstNames(loaded->document)});
        }
        const BulletAtlas atlas(bullets, out.job.padding, previousAtlas(out));
        out.write("shapes.png", pngBytes(atlas.shapes));
        out.write("ramps.png", pngBytes(atlas.ramps));
        out.writeList("atlas.json", writeJson(atlas.json));
        const bool anyLiving =
            std::ranges::any_of(bullets, [](const NamedBullet& each) { return isLiving(*each.bullet); });
        for (const auto& [name, code] : exportedCode("atlas"))
            if (anyLiving || name == "bullet.glsl")
                out.write(name, code);
    });
}

} // namespace shotglass
