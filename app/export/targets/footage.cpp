#include "app/export/targets/footage.h"
#include "app/export/effects/effect_export.h"
#include "core/base/text.h"

namespace shotglass {
namespace {

/// Browsers slow down anything faster.
constexpr double fastestGif = 50;

Film filmOf(Loaded preset, ExportJob job) {
    if (const auto& withoutSprite = exportOf(preset).withoutSprite; job.hideSprite && withoutSprite)
        preset.preset = withoutSprite(preset);
    if (const auto& seamless = exportOf(preset).seamless; job.prewarm && seamless)
        preset.preset = seamless(preset);
    if (job.to == ExportTarget::Gif)
        job.background = job.isClearGif() ? Color{} : over(job.backgroundColor(), black);
    job.fps = frameRateOf(job);
    return {preset, job};
}

} // namespace

Footage::Footage(const Loaded& preset, const ExportJob& wanted)
    : job(wanted), film(filmOf(preset, wanted)),
      pivot(0.5 + exportOf(preset).pivot(preset) * film.scale / Vec2(film.size)), path(preset.path),
      ownPalette(isGif() ? exportOf(preset).ownPalette(preset) : nullptr),
      scaleForPolygons(exportOf(preset).scaleForPolygons(preset)) {
    gifColors.keepsClear = job.isClearGif();
    if (ownPalette)
        gifColors.colors = ownPalette->colors;
    if (gifColors.colors.size() > gifColors.room())
        throw Error(path, "its palette's " + std::to_string(gifColors.colors.size()) +
                              " colours are past the limit of " + std::to_string(gifColors.room()) +
                              (gifColors.keepsClear ? " in a transparent GIF" : " in a GIF"));
    if (job.to == ExportTarget::Sheet)
        sheet();
}

Image Footage::untrimmed(const DrawList& list, const Export::Draw& draw) const {
    Image image = draw(list);
    if (gifColors.keepsClear)
        for (Color& pixel : image.pixels)
            pixel = pixel.a < 128 ? Color{} : over(pixel, job.backgroundColor().opaque());
    return ownPalette ? ownPalette->table()->snap(std::move(image)) : image;
}

Image Footage::surveyNext(const Export::Draw& draw) {
    // Drawing every frame twice keeps only one in memory.
    Image image = untrimmed(film.frame(surveyed), draw);
    if (job.trim && surveyed == 0) {
        // Drawn, since rounding or a palette may change the background's colour.
        DrawList nothing(Int2(1));
        nothing.background = film.background;
        blank = untrimmed(nothing, draw).at(0, 0);
    }
    ++surveyed;
    if (job.trim)
        box.include(image, blank);
    if (job.to == ExportTarget::Sheet)
        sheet();
    if (choosesColors()) {
        gifColors.count(image);
        if (surveyed == film.count)
            gifColors.choose();
    }
    return image;
}

Image Footage::frame(int index, const Export::Draw& draw) {
    Image image = untrimmed(film.frame(index), draw);
    if (job.trim)
        image = image.cropped(box.corner(), box.size());
    return isGif() ? gifColors.reduced(std::move(image)) : image;
}

SheetLayout Footage::sheet() const {
    SheetLayout layout = SheetLayout::squarest(frameSize(), film.count, job.padding, limits::imageSide);
    if (job.columns > 0)
        layout.columns = job.columns;
    if (std::max(layout.size().x, layout.size().y) > limits::imageSide)
        throw Error(path, std::to_string(film.count) + " frames of " + (job.trim ? "at least " : "") +
                              sizeText(frameSize()) + " do not fit the limit of 8192 pixels a side for a sheet; " +
                              (job.columns > 0 ? "change --columns, " : "") +
                              "lower --scale, --frames, --fps or --size, or export frames");
    return layout;
}

std::vector<std::string> Footage::warnings() const {
    constexpr int safeTextureSide = 4096;
    std::vector<std::string> all;
    if (job.to == ExportTarget::Sheet)
        if (const Int2 size = sheet().size(); std::max(size.x, size.y) > safeTextureSide)
            all.push_back(
                "its sheet of " + sizeText(size) +
                " is past 4096 pixels a side, which many phones cannot load; lower --scale, --fps or --frames" +
                (job.columns > 0 ? ", or change --columns" : ""));
    if (job.scale < scaleForPolygons)
        all.push_back("its polygons are too small to see at this size; raise --scale to " +
                      numberText(std::ceil(scaleForPolygons)) + " or more");
    if (const int end = film.scene->duration(); !film.scene->loops() && end > 0 && job.start > end)
        all.push_back("it ends at tick " + std::to_string(end) + ", before the first frame; lower --start");
    if (job.trim && surveyed == film.count && box.isEmpty())
        all.emplace_back("no frame shows anything, so --trim leaves one pixel");
    return all;
}

double frameRateOf(const ExportJob& job) {
    return job.to == ExportTarget::Gif ? std::min(job.fps, fastestGif) : job.fps;
}

std::vector<std::string> warningsOfJob(const ExportJob& job) {
    std::vector<std::string> all;
    if (job.to != ExportTarget::Gif)
        return all;
    if (job.fps > fastestGif)
        all.emplace_back("a GIF plays at 50 frames a second at most, so it is written at 50");
    if (job.backgroundColor().a > 0 && job.backgroundColor().a < 255)
        all.emplace_back("a GIF's pixels are either clear or opaque, so its background is laid over black");
    return all;
}

std::shared_ptr<Footage> queueFootage(Export& out, const ExportInput& input) {
    auto footage = std::make_shared<Footage>(*input.loaded, *input.job);
    for (int i = 0; footage->needsSurvey() && i < footage->film.count; ++i)
        out.then([&out, footage] { footage->surveyNext(out.draw); });
    out.then([&out, &input, footage] {
        for (const std::string& warning : footage->warnings())
            out.warn(input, warning);
    });
    return footage;
}

} // namespace shotglass
