#pragma once

#include <shotglass/types.h>

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace shotglass::live {

/// One frame of an image file.
struct Bitmap {
    int width = 0;
    int height = 0;
    std::vector<Color> pixels; ///< In rows from the top left.
    int milliseconds = 100;
};

/// For a game that keeps its files in an archive, or has image formats of its own. Either may be left unset.
struct Sources {
    /// Gives a file's bytes, or throws.
    std::function<std::string(const std::string& path)> read;
    /// Gives an image's frames, or none to leave it to the built-in decoder.
    std::function<std::vector<Bitmap>(std::string_view bytes)> decodeImage;
};

/// Reads presets and their images, once each. Effects made from it may outlive it.
/// A preset's `path` is relative to the folder, or "stock:NAME".
class Library {
public:
    explicit Library(const std::string& folder = "", Sources sources = {});

    /// A preset's `meta` as JSON text; "{}" if it has none.
    std::string meta(const std::string& path);
    /// Effects made from now on read this preset or image afresh.
    void reload(const std::string& path);
    /// Live reload: call it in every frame. If files in the folder have changed, the effects that have been made from
    /// them follow, keep their state, and it returns true. While any of them is broken, all stay as they were.
    bool refresh();
    /// Why the last change could not be taken up; empty if it was.
    std::string refreshError() const;

private:
    friend detail::Access;
    struct State;
    detail::Hidden<State> state;
};

} // namespace shotglass::live
