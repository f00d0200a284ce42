#pragma once
#include "app/export/film/film.h"

// The JSON that tells an engine where the frames lie on pages, as TexturePacker and Aseprite write it.
namespace shotglass {

struct ListedFrame {
    std::string name;
    Int2 corner{0};
    Int2 size{1};
    Int2 offset{0}; ///< Of its pixels in the whole frame.
    Int2 whole{1};
    Vec2 pivot{0.5}; ///< From 0 to 1 across the whole frame.
    int milliseconds = 0;
};

struct ListedPage {
    std::string image;
    Int2 size{1};
    std::vector<ListedFrame> frames;
};

struct ListedAnimation {
    std::string name;
    int first = 0; ///< Among its film's frames.
    std::vector<std::string> frames;
    double fps = 0;
    bool loops = false;
};

/// NAME, and NAME-in if the film has an opening.
std::vector<ListedAnimation> animationsOf(const Film& film, const std::string& name,
                                          const std::function<std::string(int)>& nameOfFrame);

/// How a frame's entry tells its pivot.
enum class PivotKey {
    IfOffCentre, ///< Phaser takes a pivot for the origin, in place of any that the game has set.
    Always,
    AndAnchor, ///< As the first, and always as the anchor that PixiJS reads.
};
Value framesAsArray(const ListedPage& page, PivotKey pivot);
Value framesByName(const ListedPage& page, PivotKey pivot);
Value pageMetaJson(const ListedPage& page);
/// The names of each animation's frames.
Value animationsJson(const std::vector<ListedAnimation>& animations);
/// Each animation's rate, and whether it loops.
Value playbackJson(const std::vector<ListedAnimation>& animations);
/// All the pages in one file, as Phaser's `load.multiatlas` reads it.
Value multiAtlasJson(const std::vector<ListedPage>& pages, const std::vector<ListedAnimation>& animations,
                     PivotKey pivot);
/// Makes the file of a first page name those of the others, and say how the animations play. If the others named it in
/// turn, PixiJS could wait for ever.
Value leadingOtherPages(const Value& first, const std::vector<std::string>& others,
                        const std::vector<ListedAnimation>& animations);

} // namespace shotglass
