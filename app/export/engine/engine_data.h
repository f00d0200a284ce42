#pragma once
#include "app/export/engine/engine_folder.h"
#include "core/flight/quad_atlas.h"

namespace shotglass {

/// What an effect has at hand while it describes one preset for an engine's module.
struct EngineData {
    /// Writes an image that is named after the preset and `role`, and gives the file's name.
    Value image(const std::string& role, const Image& pixels) const;
    /// Tells the user of something that the engine leaves out.
    void warn(const std::string& message) const;

    EngineFolder& folder;
    QuadAtlas& atlas; ///< The shapes and the ramps of all the bullets, lasers and bursts in the export.
    const ExportInput& input;
};

/// A colour as the modules read it: four numbers from 0 to 1.
Value colorRow(Color color);
/// Left, top, right and bottom.
Value boxRow(const Box& box);
Value lookRow(const QuadLook& look);

} // namespace shotglass
