#include "app/export/targets.h"

void shotglass::planPack(Export& /*out*/) {
    throw Error("this target is not built yet");
}
