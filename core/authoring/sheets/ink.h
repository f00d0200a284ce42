#pragma once

#include "core/base/image.h"

namespace shotglass {

/// Which pixels of a sheet are art, summed along one axis, so that a cut can be judged without reading pixels again.
class InkProfile {
public:
    /// `axis` is 0 for columns and 1 for rows. Pixels that are nearly clear, or of the background, are no ink.
    InkProfile(const Image& sheet, std::optional<Color> background, int axis);

    int length() const { return static_cast<int>(crossings.size()); }
    /// The pixels of ink in the lines from `first` up to, but not, `end`.
    long long ink(int first, int end) const { return inkBefore[end] - inkBefore[first]; }
    /// How many of the lines from `first` up to, but not, `end` have ink.
    int inkedLines(int first, int end) const { return inkedLinesBefore[end] - inkedLinesBefore[first]; }
    /// How much art the cuts before every `pitch`-th line would go through, where 1 is as much as by chance.
    double inkCutAt(int pitch) const;

private:
    std::vector<long long> inkBefore;
    std::vector<int> inkedLinesBefore;
    std::vector<int> crossings; ///< The strokes that go from the line before into each line.
};

bool isInk(Color pixel, std::optional<Color> background);
/// The colour of an image's outermost pixels, if they are all alike and opaque.
std::optional<Color> flatBorder(const Image& image);
/// The most frequent colour. All clear pixels count as one colour.
Color commonestColor(std::vector<Color> pixels);

} // namespace shotglass
