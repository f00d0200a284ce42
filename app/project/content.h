#pragma once
#include "app/project/images.h"
#include "core/base/value.h"
#include <map>
#include <set>

namespace shotglass {

/// What a file of the project holds: a document, a picture, or nothing.
struct Content {
    Value document;
    PicturePtr picture;
    /// The file has errors. `document` is then what could be made of it, and is never saved.
    bool broken = false;

    static Content painted(Image pixels) {
        Picture picture = Picture::still(std::move(pixels));
        picture.rewritable = true;
        return {{}, std::make_shared<const Picture>(std::move(picture))};
    }
    bool exists() const { return !document.isNull() || picture || broken; }
    /// The bytes of the picture as a PNG. They are worked out once, on any thread.
    const std::string& png() const {
        return *picture->encoded.get([this] { return pngBytes(*picture->first()); });
    }
    bool operator==(const Content& other) const {
        const bool samePixels =
            picture == other.picture || (picture && other.picture && *picture->first() == *other.picture->first());
        return broken == other.broken && samePixels && document == other.document;
    }
};

/// The contents of several files, by their paths.
using Contents = std::map<std::string, Content>;
using PathSet = std::set<std::string>;

} // namespace shotglass
