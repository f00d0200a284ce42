#include "app/export/records/input_digests.h"
#include "core/base/json.h"
#include "core/base/random.h"
#include "core/bulletml/script.h"
#include "core/preset/paths.h"

namespace shotglass {
namespace {

void digestPicture(const Picture& picture, Digest& digest) {
    for (const Picture::Frame& frame : picture.frames) {
        digest.add(frame.milliseconds);
        digest.add(frame.image->width);
        for (const Color pixel : frame.image->pixels)
            digest.add(std::uint64_t{pixel.packed()});
    }
}

void digestPreset(Loader& loader, const std::string& path, std::set<std::string>& children, Digest& digest) {
    const Value& document = loader.document(path);
    digest.add(writeJsonLine(savedPartOf(document)));
    for (const Link& link : linksOf(document)) {
        const std::string target = resolvePath(path, link.target);
        // Patterns may share their children.
        const bool isKnownChild = document["kind"] == link.field->kind && !children.insert(target).second;
        if (link.field->sort == Field::Sort::Image)
            digestPicture(*loader.picture(target), digest);
        else if (link.field->sort == Field::Sort::Script)
            digest.add(loader.script(target)->digest());
        else if (!isKnownChild)
            digestPreset(loader, target, children, digest);
    }
}

/// As shotglass-jobs.json has it.
std::string digestOfAll(Loader& loader, const std::vector<ExportInput>& inputs) {
    Digest digest;
    for (const ExportInput& input : inputs) {
        digest.add(input.name);
        std::set<std::string> children;
        digestPreset(loader, input.loaded->path, children, digest);
    }
    return digest.text();
}

} // namespace

std::map<std::string, std::string> inputDigests(Loader& loader, const std::vector<ExportInput>& inputs) {
    std::map<std::string, std::string> digests;
    for (const ExportInput& input : inputs)
        digests[input.name] = digestOfAll(loader, {input});
    return digests;
}

std::optional<std::string> whyInputsDiffer(Loader& loader, const std::vector<ExportInput>& inputs,
                                           const ExportRecord& record) {
    if (const auto all = record.inputs.find(""); all != record.inputs.end()) {
        if (all->second != digestOfAll(loader, inputs))
            return "a preset or an image has changed";
        return std::nullopt;
    }
    const std::map<std::string, std::string> now = inputDigests(loader, inputs);
    for (const auto& entry : record.inputs)
        if (!now.contains(entry.first))
            return entry.first + " is gone, and what was made of it remains";
    for (const auto& [name, digest] : now) {
        if (!record.inputs.contains(name))
            return name + " is new";
        if (record.inputs.at(name) != digest)
            return name + ", or a preset or an image that it uses, has changed";
    }
    return std::nullopt;
}

} // namespace shotglass
