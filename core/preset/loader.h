#pragma once

#include "core/preset/document.h"
#include "core/preset/host.h"

#include <map>
#include <set>

namespace shotglass {

/// A preset with all that it refers to.
struct Loaded {
    std::string path;
    const Kind* kind = nullptr; ///< Null if the file could not be read as a preset at all.
    Value document;
    std::shared_ptr<const void> preset;
    Problems problems;          ///< In this file; `Loader::allProblems` adds those of what it uses.
    std::set<std::string> uses; ///< Presets, images, their parts and scripts, at any remove.
    Cost cost;
    bool awaitsImage = false; ///< An image that it uses has been postponed, and is left out for now.

    bool isHeavy() const { return cost.shareOf(heavyCost) > 1; }
    template <class T>
    std::shared_ptr<const T> as() const {
        return kind && kind->name == T::kind ? std::static_pointer_cast<const T>(preset) : nullptr;
    }
    std::unique_ptr<Scene> scene() const;
};

using LoadedPtr = std::shared_ptr<const Loaded>;

/// The other files that a picture is put together from: a sheet's pages, or numbered images.
struct ImageParts {
    std::set<std::string> found;
    std::set<std::string> missed; ///< Those that were looked for in vain, and would count if they came.

    bool empty() const { return found.empty() && missed.empty(); }
};

/// Reads presets and images once each, and links them.
class Loader {
public:
    explicit Loader(Host& source) : host(source) {}

    /// Never throws: what is wrong is in the result's problems.
    LoadedPtr load(const std::string& path);
    /// Throws the first error in the preset or anything that it uses.
    LoadedPtr require(const std::string& path, std::string_view kind = {});
    /// Links a document as if it were saved at `path`, without remembering it.
    LoadedPtr link(const std::string& path, const Value& json);
    /// A file's own document, without reading what it refers to. Null if it is not a preset.
    const Value& document(const std::string& path) { return source(path).document; }
    /// Whether every field of the file itself is valid.
    bool isWellFormed(const std::string& path) { return source(path).problems.empty(); }
    std::vector<LoadedPtr> presetsUsedBy(const std::string& path);
    Problems allProblems(const std::string& path);
    /// Of an image, of a sheet's own file, or of numbered images, whose path is no file: "puff_{00..}.png".
    PicturePtr picture(const std::string& path);
    /// Of a picture that has been asked for, also if it could not be read.
    ImageParts partsOf(const std::string& path) const;
    const std::map<std::string, ImageParts>& allParts() const { return parts; }
    ScriptPtr script(const std::string& path);
    bool hasLoaded(const std::string& path) const { return presets.contains(path); }
    /// Whether an image has been read, and was sound.
    bool hasPicture(const std::string& path) const;

    /// Stands in for a file, as unsaved edits do. A null document or picture stands for a file that is gone.
    void substitute(const std::string& path, const Value& document);
    void substitute(const std::string& path, const PicturePtr& picture);
    /// For an image that cannot be read.
    void substitute(const std::string& path, const Problem& problem);
    /// For a picture that another loader has read, after it has been substituted.
    void noteParts(const std::string& path, const ImageParts& itsParts);
    /// Drops what is known of a file and of the presets that use it.
    void forget(const std::string& path);
    void forgetAll();

    Host& host;
    /// If set, it is asked before an image is read for a preset. True means that it will `substitute` the image later.
    std::function<bool(const std::string& path)> postpones;

private:
    struct Source {
        Value document;
        Problems problems;
    };
    class Linker;

    static Source parse(const std::string& path, const std::function<Value()>& json, const Value& earlier = {});
    Picture readPicture(const std::string& path);
    const Source& source(const std::string& path);
    LoadedPtr link(const std::string& path, const Source& from);

    std::map<std::string, Source> sources;
    std::map<std::string, LoadedPtr> presets;
    std::map<std::string, std::variant<PicturePtr, Problem>> pictures;
    std::map<std::string, ImageParts> parts;
    std::map<std::string, std::variant<ScriptPtr, Problem>> scripts;
    std::vector<std::string> linking; ///< The presets that are being linked, outermost first.
};

} // namespace shotglass
