#pragma once

#include "core/bulletml/script.h"
#include "core/program/assembler.h"

namespace shotglass {

/// What a layer decides for its script. The formulas may read the rank, and no variable.
struct ScriptSetting {
    int style = 0;
    Formula unitSpeed;
    Formula angle; ///< Added to absolute directions.
    Formula lifeTicks;
    Formula hue;
    Formula hueStep; ///< From each of the script's bullets to the next.
};

/// A routine without arguments that starts the script's top actions, each in a thread.
Assembler::Routine compileScript(Assembler& code, const std::shared_ptr<const Script>& script,
                                 const ScriptSetting& setting);

} // namespace shotglass
