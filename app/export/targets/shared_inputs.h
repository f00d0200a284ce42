#pragma once
#include "app/export/bundle/bundler.h"
#include "app/export/output/intake.h"

namespace shotglass {

/// The presets of an atlas or a game share their files, so those are made anew for all of them. This adds the presets
/// that the folder holds already, and those that arenas use, and has every input read from the bundle.
/// `bundler` has copied the intake's own presets into that.
void joinWhatFolderHolds(Loader& loader, Intake& intake, Bundler& bundler);

} // namespace shotglass
