#include "app/export/targets/size_forecast.h"
#include "app/export/film/gif_writer.h"
#include "app/project/images.h"

namespace shotglass {

SizeForecast::SizeForecast(Footage& surveyed) : footage(surveyed), samples(std::min(surveyed.film.count, 25)) {}

Image SizeForecast::sampleNext(const Export::Draw& draw) {
    const int index = taken == 0 ? 0 : 1 + (2 * taken - 1) * (footage.film.count - 1) / (2 * (samples - 1));
    double& sum = taken++ == 0 ? ofFirst : ofOthers;
    if (footage.job.to != ExportTarget::Gif) {
        Image frame = footage.frame(index, draw);
        sum += static_cast<double>(pngBytes(frame).size());
        return frame;
    }
    GifWriter gif;
    gif.palette = footage.gifColors;
    gif.begin(footage.frameSize());
    if (index > 0 && gif.palette.leavesOutUnchanged)
        gif.add(footage.frame(index - 1, draw), 0);
    // The file's header counts with the first frame.
    const std::size_t before = index == 0 ? 0 : gif.bytesSoFar();
    Image frame = footage.frame(index, draw);
    gif.add(frame, 0);
    sum += static_cast<double>(gif.bytesSoFar() - before);
    return frame;
}

double SizeForecast::bytes() const {
    return ofFirst + ofOthers * (footage.film.count - 1) / std::max(1, samples - 1);
}

} // namespace shotglass
