#pragma once
#include "app/export/output/export.h"

namespace shotglass {

// Each checks its inputs, and queues its work on the export.
void planSheets(Export& out);
void planFrames(Export& out);
void planGifs(Export& out);
void planPacked(Export& out);
void planAtlas(Export& out);
void planLuts(Export& out);
void planFonts(Export& out);
void planSvgs(Export& out);
void planEngine(Export& out);
void planPack(Export& out);
void planWebPack(Export& out);

} // namespace shotglass
