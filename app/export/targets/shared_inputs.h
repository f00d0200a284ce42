#pragma once
#include "app/export/bundle/bundler.h"
#include "app/export/output/intake.h"

namespace shotglass {

/// A manifest's digest of a preset's copy, with the palette's copy and the replay that it is filmed with, if any.
std::string digestWithProps(Bundle& bundle, const std::string& copy, const std::string& paletteCopy,
                            const Replay* replay = nullptr);

/// The presets of an atlas or a game share their files, so those are made anew for all of them. This adds the presets
/// that the folder holds already, and those that arenas use, and has every input read from the bundle.
/// `bundler` has copied the intake's own presets into that.
void joinWhatFolderHolds(Loader& loader, Intake& intake, Bundler& bundler);

} // namespace shotglass
