#pragma once

#include "core/sheet/flipbook.h"

namespace shotglass {

struct PlayOrder {
    std::vector<int> frames;
    bool stops = false; ///< On its last frame, in place of starting again.
};

/// The frames of a run in turn, with its repeats and those of the tags within it. Repeats add no more frames than the
/// limit of frames leaves room for; a run whose own do not fit goes on for ever.
PlayOrder playOrderOf(const FrameTag& run, std::vector<FrameTag> tags);

} // namespace shotglass
