#include "app/export/targets.h"

void shotglass::planGodot(Export& /*out*/) {
    throw Error("this target is not built yet");
}
