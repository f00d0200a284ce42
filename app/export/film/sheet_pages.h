#pragma once
#include "core/base/sheet_layout.h"
#include "core/preset/project_file.h"

namespace shotglass {

/// Many phones cannot load a larger image.
constexpr int safeTextureSide = 4096;

/// The pages of a sheet, which hold the frames in their order: one if it fits an image, and else as many as it takes,
/// no larger than a phone can load if the frames allow. Empty if not even one row fits.
std::vector<SheetLayout> sheetPages(Int2 frame, int count, const ExportJob& job);

} // namespace shotglass
