#pragma once

#include "core/c/open_bundle.h"

// A preset's fields as a game's script sees them.
namespace shotglass::c {

/// As sg_preset_json describes.
Value fieldsOf(const Preset& preset);
/// The preset's document, with the fields that `changes` has in that form.
Value withChanges(const Preset& preset, const Value& changes);

} // namespace shotglass::c
