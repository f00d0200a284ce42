#include "core/arena/foe.h"

namespace shotglass {

int Foe::phaseAt(double healthLeft) const {
    int current = 0;
    double lowest = 2;
    for (int i = 0; i < std::ssize(phases); ++i)
        if (healthLeft <= phases[i].below * health && phases[i].below < lowest) {
            current = i;
            lowest = phases[i].below;
        }
    return current;
}

} // namespace shotglass
