#pragma once

#include "core/fields/field.h"

#include <array>

namespace shotglass {

enum class ExportTarget { Sheet, Frames, Gif, Packed, Atlas, Lut, Font, Svg, Love, Godot4, Js, C, Pack, Web };
constexpr const char* exportTargetChoices = "sheet|frames|gif|packed|atlas|lut|font|svg|love|godot4|js|c|pack|web";

/// One run of `shotglass export`.
struct ExportJob {
    /// Of a sheet's JSON.
    enum class Layout { Array, Aseprite, Pixi };
    /// Of a pack's player.
    enum class Platform { Own, Linux, Windows };

    std::vector<std::string> presets{"."};
    ExportTarget to = ExportTarget::Atlas;
    std::string folder = "exports";
    Int2 size{0};
    double fps = 30;
    int frames = 0;
    std::optional<Color> background;
    int padding = 2;
    bool prewarm = false;
    double scale = 1;
    int start = 0;
    bool trim = false;
    int columns = 0;
    Layout layout = Layout::Array;
    bool hideSprite = false;
    bool withBursts = false;
    std::string palette;
    std::string replay;
    bool anyway = false;
    bool autopilot = false;
    bool hideHud = false;
    glm::ivec4 crop{0}; ///< Left, top, width and height.
    Platform platform = Platform::Own;
    std::string id;

    /// Each option says for which targets it applies.
    static const Fields& fields();
    /// The options that name a file, as `presets` does. An empty one names none.
    static constexpr std::array fileOptions{&ExportJob::palette, &ExportJob::replay};
    /// The target is each preset's frames.
    bool isFilm() const { return isFilmOfEach() || to == ExportTarget::Packed; }
    /// And each preset has files of its own.
    bool isFilmOfEach() const {
        return to == ExportTarget::Sheet || to == ExportTarget::Frames || to == ExportTarget::Gif;
    }
    bool isForEngine() const {
        return to == ExportTarget::Love || to == ExportTarget::Godot4 || to == ExportTarget::Js ||
               to == ExportTarget::C;
    }
    /// A GIF cannot hold faint light without something behind it.
    Color usualBackground() const { return to == ExportTarget::Gif ? black : Color{}; }
    Color backgroundColor() const { return background.value_or(usualBackground()); }
    bool isClearGif() const { return to == ExportTarget::Gif && backgroundColor().a == 0; }
    /// All the presets in its folder share one list and the same images.
    bool sharesFiles() const { return isForEngine() || to == ExportTarget::Atlas || to == ExportTarget::Packed; }
    bool isPack() const { return to == ExportTarget::Pack || to == ExportTarget::Web; }
};

struct Backdrop {
    PicturePtr image;
    std::string folder;

    static const Fields& fields();
    /// Whether a bullet is judged against it. `projectFile` is the path of the file that lists it.
    bool isBehind(const std::string& bullet, const std::string& projectFile) const;
};

/// The optional file of settings for a whole project.
struct ProjectFile {
    static constexpr const char* kind = "project";
    static constexpr const char* standardName = "project.json";

    std::vector<Backdrop> backdrops;
    std::vector<ExportJob> exports;

    static const Fields& fields();
};

} // namespace shotglass
