#include "core/preset/loader.h"

#include "core/base/format_limits.h"
#include "core/base/json.h"
#include "core/base/stock.h"
#include "core/base/text.h"
#include "core/bulletml/script.h"
#include "core/draw/scene.h"
#include "core/preset/paths.h"
#include "core/sheet/sheet_file.h"

namespace shotglass {
namespace {

/// Reads a file once, and throws the same error each time if it could not be read.
template <class T, class Read>
T remembered(std::map<std::string, std::variant<T, Problem>>& known, const std::string& path, Read read) {
    if (!known.contains(path)) {
        try {
            known[path] = naming(path, read);
        } catch (const Error& error) {
            known[path] = error.problem;
        }
    }
    if (const auto* problem = std::get_if<Problem>(&known[path]))
        throw Error(*problem);
    return std::get<T>(known[path]);
}

Value readPresetJson(Host& host, const std::string& path) {
    if (isStock(path))
        return parseJson(stockPresetText(path));
    const std::string text = host.read(path, limits::replayBytes);
    if (text.size() <= limits::presetBytes)
        return parseJson(text);
    // Only a replay may be larger, and it says so at its top.
    constexpr std::size_t topBytes = 256;
    if (text.substr(0, topBytes).find("\"replay\"") != std::string::npos) {
        Value json = parseJson(text);
        if (isRecording(json))
            return json;
    }
    throw Error(std::to_string(text.size()) + " bytes are past the limit of 8 MiB");
}

/// Notes each file that a sheet asks for.
class FolderOfSheet : public SheetFolder {
public:
    FolderOfSheet(Host& source, std::string path, ImageParts& noted)
        : host(source), sheet(std::move(path)), parts(noted) {}

    bool holds(const std::string& name) override {
        const std::string path = pathOf(name);
        const bool isThere = host.holds(path);
        (isThere ? parts.found : parts.missed).insert(path);
        return isThere;
    }
    std::string read(const std::string& name) override { return host.read(pathOf(name), limits::textFileBytes); }
    Picture image(const std::string& name) override {
        const std::string path = pathOf(name);
        return naming(path, [&] { return host.decodeImage(host.read(path, limits::imageFileBytes)); });
    }

private:
    std::string pathOf(const std::string& name) const { return resolvePath(sheet, isStock(name) ? "./" + name : name); }

    Host& host;
    std::string sheet;
    ImageParts& parts;
};

} // namespace

class Loader::Linker : public Decoder {
public:
    Linker(Loader& owner, Loaded& result) : loader(owner), loaded(result) {
        file = loaded.path;
        loader.linking.push_back(file);
    }
    Linker(const Linker&) = delete;
    Linker& operator=(const Linker&) = delete;
    ~Linker() override { loader.linking.pop_back(); }

    void error(const std::string& at, const std::string& message) override { add(at, message, Problem::Level::Error); }
    void mismatch(const std::string& at, const std::string& message) override {
        add(at, message, Problem::Level::BrokenLink);
    }
    void warning(const std::string& at, const std::string& message) override {
        add(at, message, Problem::Level::Warning);
    }

    std::shared_ptr<const void> preset(const Field& field, const Value& reference) override {
        if (reference.isObject())
            return findKind(field.kind)->decode(reference, *this);
        if (reference.isNull())
            return nullptr;
        const std::string path = use(reference);
        const Source& target = loader.source(path);
        if (target.document.isNull()) {
            mismatch("", target.problems.front().text());
            return nullptr;
        }
        if (const std::string& kind = target.document["kind"].text(); kind != field.kind) {
            mismatch("",
                     inQuotes(reference.text()) + " is of kind " + kind + ", expected " + join(field.kinds(), " or "));
            return nullptr;
        }
        if (loader.linking.size() > 2 * limits::nesting) {
            mismatch("", "presets refer to each other past the limit of 64 deep");
            return nullptr;
        }
        const bool isBeingLinked = std::ranges::find(loader.linking, path) != loader.linking.end();
        const LoadedPtr linked = isBeingLinked ? nullptr : loader.load(path);
        if (!linked || linked->uses.contains(loaded.path)) {
            mismatch("", "this " + field.kind + " refers to itself" +
                             (path == loaded.path ? "" : " through " + inQuotes(reference.text())) +
                             ", so it would never end");
            return nullptr;
        }
        loaded.uses.insert(linked->uses.begin(), linked->uses.end());
        loaded.awaitsImage = loaded.awaitsImage || linked->awaitsImage;
        return linked->preset;
    }

    std::string kindAt(const Field& field, const Value& reference) override {
        return reference.isText() ? loader.source(use(reference)).document["kind"].text()
                                  : field.holding(reference).kind;
    }

    PicturePtr picture(const Value& reference) override {
        if (reference.isNull())
            return nullptr;
        const std::string path = use(reference);
        if (loader.postpones && !loader.pictures.contains(path) && loader.postpones(path)) {
            loaded.awaitsImage = true;
            return nullptr;
        }
        PicturePtr found;
        try {
            found = loader.picture(path);
            for (const std::string& message : found->warnings)
                warning("", reference.text() + ": " + message);
        } catch (const Error& failure) {
            mismatch("", failure.what());
        }
        loaded.uses.merge(loader.partsOf(path).found);
        return found;
    }

    ScriptPtr script(const Value& reference) override {
        try {
            return reference.isNull() ? nullptr : loader.script(use(reference));
        } catch (const Error& failure) {
            mismatch("", failure.what());
            return nullptr;
        }
    }

private:
    std::string use(const Value& reference) {
        return *loaded.uses.insert(resolvePath(loaded.path, reference.text())).first;
    }
    void add(const std::string& at, const std::string& message, Problem::Level level) {
        loaded.problems.push_back({.file = loaded.path, .place = pointer + at, .message = message, .level = level});
    }

    Loader& loader;
    Loaded& loaded;
};

std::unique_ptr<Scene> Loaded::scene() const {
    if (!kind->scene)
        throw Error(path, "a " + kind->name + " is not an effect, and cannot be drawn");
    return kind->scene(preset);
}

Loader::Source Loader::parse(const std::string& path, const std::function<Value()>& json, const Value& earlier) {
    Source parsed;
    try {
        parsed.document = toDocument(json(), parsed.problems, earlier);
    } catch (const Error& error) {
        parsed.problems.push_back(error.problem);
    }
    for (Problem& problem : parsed.problems)
        problem.file = path;
    return parsed;
}

const Loader::Source& Loader::source(const std::string& path) {
    if (const auto known = sources.find(path); known != sources.end())
        return known->second;
    sources[path] = parse(path, [&] { return readPresetJson(host, path); });
    return sources[path];
}

LoadedPtr Loader::link(const std::string& path, const Source& from) {
    auto loaded = std::make_shared<Loaded>(Loaded{.path = path, .document = from.document, .problems = from.problems});
    if (from.document.isNull())
        return loaded;
    loaded->kind = &kindOf(from.document);
    Linker linker(*this, *loaded);
    loaded->preset = loaded->kind->decode(from.document, linker);
    if (loaded->kind->weigh)
        loaded->cost = loaded->kind->weigh(loaded->preset.get(), linker);
    return loaded;
}

LoadedPtr Loader::link(const std::string& path, const Value& json) {
    const auto known = sources.find(path);
    const Value earlier = known == sources.end() ? Value() : known->second.document;
    return link(path, parse(
                          path, [&] { return json; }, earlier));
}

LoadedPtr Loader::load(const std::string& path) {
    if (const auto known = presets.find(path); known != presets.end())
        return known->second;
    LoadedPtr loaded = link(path, source(path));
    presets[path] = loaded;
    return loaded;
}

LoadedPtr Loader::require(const std::string& path, std::string_view kind) {
    for (const Problem& problem : allProblems(path))
        if (!problem.isWarning())
            throw Error(problem);
    LoadedPtr loaded = load(path);
    if (!kind.empty() && loaded->kind->name != kind)
        throw Error(path, "is of kind " + loaded->kind->name + ", expected " + std::string(kind));
    return loaded;
}

std::vector<LoadedPtr> Loader::presetsUsedBy(const std::string& path) {
    std::vector<LoadedPtr> found;
    const LoadedPtr loaded = load(path);
    for (const std::string& used : loaded->uses)
        if (const auto other = presets.find(used); other != presets.end() && other->second->kind && used != path)
            found.push_back(other->second);
    return found;
}

Problems Loader::allProblems(const std::string& path) {
    Problems all = load(path)->problems;
    for (const LoadedPtr& used : presetsUsedBy(path))
        all.insert(all.end(), used->problems.begin(), used->problems.end());
    return all;
}

Picture Loader::readPicture(const std::string& path) {
    if (isStock(path))
        return stockPicture(path);
    if (namesNumberedImages(fileName(path))) {
        FolderOfSheet folder(host, path, parts[path]);
        return readNumberedImages(fileName(path), folder);
    }
    const std::string bytes = host.read(path, limits::imageFileBytes);
    if (!isSheetFile(bytes))
        return host.decodeImage(bytes);
    FolderOfSheet folder(host, path, parts[path]);
    return readSheetFile(fileName(path), bytes, folder);
}

PicturePtr Loader::picture(const std::string& path) {
    return remembered(pictures, path, [&] { return std::make_shared<const Picture>(readPicture(path)); });
}

ImageParts Loader::partsOf(const std::string& path) const {
    const auto known = parts.find(path);
    return known == parts.end() ? ImageParts() : known->second;
}

ScriptPtr Loader::script(const std::string& path) {
    return remembered(scripts, path, [&] { return readScript(path, host.read(path, limits::scriptBytes)); });
}

void Loader::substitute(const std::string& path, const Value& document) {
    forget(path);
    sources[path] = {document, document.isNull() ? Problems{{path, "", "no such file"}} : Problems{}};
}

void Loader::substitute(const std::string& path, const PicturePtr& picture) {
    if (!picture) {
        substitute(path, Problem{.file = path, .message = "no such file"});
        return;
    }
    forget(path);
    pictures[path] = picture;
}

void Loader::substitute(const std::string& path, const Problem& problem) {
    forget(path);
    pictures[path] = problem;
}

void Loader::noteParts(const std::string& path, const ImageParts& itsParts) {
    if (!itsParts.empty())
        parts[path] = itsParts;
}

bool Loader::hasPicture(const std::string& path) const {
    const auto known = pictures.find(path);
    return known != pictures.end() && std::holds_alternative<PicturePtr>(known->second);
}

void Loader::forgetAll() {
    sources.clear();
    pictures.clear();
    parts.clear();
    scripts.clear();
    presets.clear();
}

void Loader::forget(const std::string& path) {
    sources.erase(path);
    scripts.erase(path);
    std::vector<std::string> stale{path};
    for (const auto& [whole, itsParts] : parts)
        if (itsParts.found.contains(path) || itsParts.missed.contains(path))
            stale.push_back(whole);
    for (const std::string& each : stale) {
        pictures.erase(each);
        parts.erase(each);
        std::erase_if(presets,
                      [&](const auto& entry) { return entry.first == each || entry.second->uses.contains(each); });
    }
}

} // namespace shotglass
