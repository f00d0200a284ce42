#include "app/cli/commands.h"

namespace shotglass {

Command importCommand() {
    return {"import", "", "", {}, [](Call&) -> int { throw Error("not built yet"); }};
}
Command snapCommand() {
    return {"snap", "", "", {}, [](Call&) -> int { throw Error("not built yet"); }};
}

} // namespace shotglass
