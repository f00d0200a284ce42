#pragma once
#include "app/export/engine/engine_folder.h"
#include "core/flight/quad_atlas.h"

namespace shotglass {

// Images that a shader reads as numbers are opaque, since Godot 3's importer repaints what is nearly transparent.
/// A grey image with its lightness in red and its alpha in green.
Image asOpaqueShape(Image grey);
/// Twice as wide: the colours on the left, and their alpha as grey on the right.
Image asOpaqueRamps(const Image& ramps);

/// The shapes and the ramps of all the bullets, lasers and bursts in an export.
class EngineAtlas : public QuadAtlas {
public:
    /// Keeps the names of its images.
    explicit EngineAtlas(EngineFolder& destination);

    /// Writes them, if anything has been entered.
    void write() const;

private:
    EngineFolder& folder;
    std::string shapesFile;
    std::string rampsFile;
};

} // namespace shotglass
