#include "app/export/export.h"
#include "app/export/targets.h"
#include "app/project/files.h"
#include "core/base/text.h"
#include "core/preset/paths.h"

namespace shotglass {
namespace {

struct Target {
    void (*plan)(Export&);
    std::vector<std::string> kinds;
};

const Target& targetOf(ExportTarget target) {
    static const std::map<ExportTarget, Target> all{
        {ExportTarget::Sheet, {planSheets, effectKinds()}},  {ExportTarget::Frames, {planFrames, effectKinds()}},
        {ExportTarget::Gif, {planGifs, effectKinds()}},      {ExportTarget::Atlas, {planAtlas, {"bullet"}}},
        {ExportTarget::Lut, {planLuts, {"palette"}}},        {ExportTarget::Font, {planFonts, {"font"}}},
        {ExportTarget::Svg, {planSvgs, {"sprite", "lens"}}}, {ExportTarget::Love, {planLove, effectKinds()}},
        {ExportTarget::Godot, {planGodot, effectKinds()}},   {ExportTarget::Pack, {planPack, {"arena"}}},
    };
    return all.at(target);
}

std::string exportName(const LoadedPtr& loaded, const std::string& given) {
    if (isStock(loaded->path))
        return fileName(loaded->path) + "." + loaded->kind->name;
    const std::string name = isFolder(given) ? referenceTo(joinPath(given, "x"), loaded->path) : fileName(loaded->path);
    return lowerCase(name).ends_with(".json") && name.size() > 5 ? name.substr(0, name.size() - 5) : name;
}

std::vector<LoadedPtr> presetsOf(const std::vector<Export::Input>& inputs) {
    std::vector<LoadedPtr> presets;
    presets.reserve(inputs.size());
    for (const Export::Input& input : inputs)
        presets.push_back(input.loaded);
    return presets;
}

} // namespace

std::vector<std::string> targetNames() {
    return split(exportTargetChoices, '|');
}

bool targetTakes(ExportTarget target, std::string_view kind) {
    const std::vector<std::string>& kinds = targetOf(target).kinds;
    return std::find(kinds.begin(), kinds.end(), kind) != kinds.end();
}

std::vector<Export::Input> exportInputs(Loader& loader, const ExportJob& job) {
    const std::string takes = "the target " + targetNames()[static_cast<std::size_t>(job.to)] +
                              " takes: " + join(targetOf(job.to).kinds, ", ");
    std::vector<Export::Input> inputs;
    std::map<std::string, std::string> named;
    for (const std::string& given : job.presets)
        for (const std::string& path : presetsAt(loader.host, given)) {
            if (const Kind* kind = loader.load(path)->kind; kind && !targetTakes(job.to, kind->name)) {
                if (isFolder(given))
                    continue;
                throw Error(path, "is of kind " + kind->name + ", but " + takes);
            }
            const LoadedPtr loaded = loader.require(path);
            const std::string name = exportName(loaded, given);
            const auto [other, isNew] = named.emplace(name, path);
            if (isNew)
                inputs.push_back({loaded, name});
            else if (other->second != path && !sameFile(other->second, path))
                throw Error(path, "has the same name, " + inQuotes(name) + ", as " + other->second +
                                      "; rename one, or export the folder above both");
        }
    if (inputs.empty())
        throw Error(join(job.presets, ", "), "holds nothing to export; " + takes);
    return inputs;
}

Export::Export(Loader& presets, ExportJob wanted, Draw drawer)
    : loader(presets), job(std::move(wanted)), draw(std::move(drawer)), inputs(exportInputs(loader, job)),
      staging(loader, job.folder, presetsOf(inputs)) {
    targetOf(job.to).plan(*this);
}

bool Export::step() {
    if (steps.empty())
        return false;
    const std::function<void()> work = std::move(steps.front());
    steps.pop_front();
    work();
    ++done;
    return !steps.empty();
}

double Export::progress() const {
    return done / std::max(1.0, done + static_cast<double>(steps.size()));
}

} // namespace shotglass
