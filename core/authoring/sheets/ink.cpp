#include "core/authoring/sheets/ink.h"

#include <algorithm>
#include <numeric>

namespace shotglass {

bool isInk(Color pixel, std::optional<Color> background) {
    // The last breath of a glow often reaches a cell's edge.
    constexpr int faintest = 8;
    return pixel.a >= faintest && pixel != background;
}

InkProfile::InkProfile(const Image& sheet, std::optional<Color> background, int axis)
    : inkBefore(sheet.size()[axis] + 1), inkedLinesBefore(inkBefore.size()), crossings(sheet.size()[axis]) {
    const Int2 back = axis == 0 ? Int2(1, 0) : Int2(0, 1);
    for (int y = 0; y < sheet.height; ++y)
        for (int x = 0; x < sheet.width; ++x) {
            if (!isInk(sheet.at(x, y), background))
                continue;
            const int line = Int2(x, y)[axis];
            ++inkBefore[line + 1];
            if (line > 0 && isInk(sheet.at(x - back.x, y - back.y), background))
                ++crossings[line];
        }
    for (int line = 0; line < length(); ++line) {
        inkedLinesBefore[line + 1] = inkedLinesBefore[line] + (inkBefore[line + 1] > 0 ? 1 : 0);
        inkBefore[line + 1] += inkBefore[line];
    }
}

double InkProfile::inkCutAt(int pitch) const {
    double crossed = 0;
    int cuts = 0;
    for (int line = pitch; line < length(); line += pitch) {
        crossed += crossings[line];
        ++cuts;
    }
    if (crossed == 0)
        return 0;
    const double average = std::accumulate(crossings.begin(), crossings.end(), 0.0) / length();
    return crossed / cuts / average;
}

std::optional<Color> flatBorder(const Image& image) {
    const Color corner = image.at(0, 0);
    for (int x = 0; x < image.width; ++x)
        if (image.at(x, 0) != corner || image.at(x, image.height - 1) != corner)
            return std::nullopt;
    for (int y = 0; y < image.height; ++y)
        if (image.at(0, y) != corner || image.at(image.width - 1, y) != corner)
            return std::nullopt;
    return corner.a == 255 ? std::optional(corner) : std::nullopt;
}

Color commonestColor(std::vector<Color> pixels) {
    for (Color& pixel : pixels)
        if (pixel.a == 0)
            pixel = {};
    std::ranges::sort(pixels, [](Color a, Color b) { return a.packed() < b.packed(); });
    Color commonest;
    std::ptrdiff_t most = 0;
    for (auto run = pixels.begin(); run != pixels.end();) {
        const auto end = std::find_if(run, pixels.end(), [&](Color pixel) { return pixel != *run; });
        if (end - run > most) {
            most = end - run;
            commonest = *run;
        }
        run = end;
    }
    return commonest;
}

} // namespace shotglass
