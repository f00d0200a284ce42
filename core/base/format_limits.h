#pragma once

#include "core/base/limits.h"

namespace shotglass::limits {

constexpr std::size_t textFileBytes = 8U << 20U;
constexpr std::size_t textFileLines = 100'000;
constexpr int gradientSegments = 1024;
constexpr std::size_t importedRows = 256;
constexpr std::size_t sheetPages = 256;
constexpr std::size_t piskelBytes = 64U << 20U;
/// A run of numbered images ends where more numbers than these are missing in a row.
constexpr int skippedFrameNumbers = 20;
constexpr std::size_t asepriteLayers = 1024;
constexpr std::size_t asepriteTags = 4096;
/// What drawing every frame unpacks and paints. Linked cels let a small file ask for any amount.
constexpr std::size_t asepriteLayerPixels = 4 * pixelsInAllFrames;

} // namespace shotglass::limits
