#pragma once
#include "app/export/output/export.h"

namespace shotglass {

/// Copies an engine's adapter, and the gallery too unless the folder holds another project.
void writeEngineCode(Export& out);

} // namespace shotglass
