#pragma once
#include "app/export/targets/footage.h"

namespace shotglass {

/// Foretells the bytes of a GIF or of PNG frames, by encoding frames from all over the film.
class SizeForecast {
public:
    /// The footage has been surveyed.
    explicit SizeForecast(Footage& surveyed);

    bool needsSample() const { return taken < samples; }
    /// Encodes one more frame, and gives it.
    Image sampleNext(const Export::Draw& draw);
    /// Once it has all its samples.
    double bytes() const;

private:
    Footage& footage;
    int samples; ///< The first frame, and the middles of equal parts of the rest.
    int taken = 0;
    double ofFirst = 0;
    double ofOthers = 0;
};

} // namespace shotglass
