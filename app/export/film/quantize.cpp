#include "app/export/film/quantize.h"
#include <numeric>

namespace shotglass {
namespace {

struct Sample {
    Rgb color;
    double weight;
};

struct Cluster {
    explicit Cluster(std::span<Sample> members) : samples(members) {
        double total = 0;
        for (const Sample& sample : samples) {
            mean += sample.color * sample.weight;
            total += sample.weight;
        }
        mean /= total;
        for (const Sample& sample : samples)
            error += (sample.color - mean) * (sample.color - mean) * sample.weight;
    }
    double worst() const { return samples.size() < 2 ? -1 : std::max({error.r, error.g, error.b}); }

    std::span<Sample> samples;
    Rgb mean{0};
    Rgb error{0};
};

} // namespace

void Quantizer::count(const Image& frame) {
    for (auto run = frame.pixels.begin(); run != frame.pixels.end();) {
        const auto end = std::find_if(run, frame.pixels.end(), [&](Color pixel) { return pixel != *run; });
        if (!keepsClear || run->a > 0)
            counts[run->packed() >> 8U] += static_cast<double>(end - run);
        run = end;
    }
}

void Quantizer::choose() {
    if (counts.empty()) {
        colors = {black};
        return;
    }
    const std::map<std::uint32_t, double> ordered(counts.begin(), counts.end());
    const auto commonest = std::max_element(ordered.begin(), ordered.end(),
                                            [](const auto& a, const auto& b) { return a.second < b.second; });
    // The background stays exact, and the root keeps other large flat areas from taking all the care.
    colors = {Color::hex(commonest->first)};
    std::vector<Sample> samples;
    for (const auto& [rgb, pixels] : ordered)
        if (rgb != commonest->first)
            samples.push_back({Color::hex(rgb).unit(), std::sqrt(pixels)});
    if (samples.empty())
        return;

    std::vector<Cluster> clusters{Cluster(samples)};
    const std::size_t most = leavesOutUnchanged ? 255 : room();
    while (clusters.size() < std::min(most - 1, samples.size())) {
        Cluster& widest = *std::max_element(clusters.begin(), clusters.end(),
                                            [](const Cluster& a, const Cluster& b) { return a.worst() < b.worst(); });
        const int axis = widest.error.r == widest.worst() ? 0 : widest.error.g == widest.worst() ? 1 : 2;
        const std::span<Sample> all = widest.samples;
        const auto upper = std::partition(all.begin(), all.end(),
                                          [&](const Sample& sample) { return sample.color[axis] < widest.mean[axis]; });
        const std::size_t cut = std::clamp<std::size_t>(upper - all.begin(), 1, all.size() - 1);
        widest = Cluster(all.first(cut));
        clusters.emplace_back(all.subspan(cut));
    }
    for (const Cluster& cluster : clusters)
        colors.push_back(Color::fromUnit({cluster.mean, 1}));
}

std::uint8_t Quantizer::indexOf(Color color) {
    if (keepsClear && color.a == 0)
        return clearIndex();
    const auto [known, isNew] = indices.try_emplace(color.packed());
    if (isNew) {
        const auto distance = [&](Color other) {
            const glm::ivec3 apart(color.r - other.r, color.g - other.g, color.b - other.b);
            return apart.r * apart.r + apart.g * apart.g + apart.b * apart.b;
        };
        known->second =
            static_cast<std::uint8_t>(std::min_element(colors.begin(), colors.end(),
                                                       [&](Color a, Color b) { return distance(a) < distance(b); }) -
                                      colors.begin());
    }
    return known->second;
}

Image Quantizer::reduced(Image frame) {
    for (Color& pixel : frame.pixels) {
        const std::size_t index = indexOf(pixel);
        pixel = index < colors.size() ? colors[index].opaque() : Color{};
    }
    return frame;
}

} // namespace shotglass
