#pragma once

#include "core/commands/sheet.h"

namespace shotglass {

/// Paints items aside, into a target that lies over them, and lays that on the sheet through a shader. The shader
/// includes patch.glsl.
struct Patch {
    /// Only its `item` and `camera` count, and the camera is for the sheet.
    using Entries = std::span<const DrawList::Entry>;

    /// Null if nothing shows. `own` is what the shader reads with `ownGiven`, from 1 on.
    DrawCommand* paint(Entries entries, Sheet& sheet, int shader, std::array<glm::vec4, 2> own,
                       const TexturePtr& image) const;

    Vec2 anchor{0};   ///< A corner of a texel, on the sheet.
    double block = 1; ///< The sheet's pixels to a texel.
};

/// Paints entries as one picture, with a finish whose squares start from the camera's origin.
void paintFinished(Patch::Entries entries, const Finishing& finishing, const Camera& camera, Sheet& sheet);

} // namespace shotglass
