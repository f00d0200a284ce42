#include "app/export/targets.h"

void shotglass::planLove(Export& /*out*/) {
    throw Error("this target is not built yet");
}
