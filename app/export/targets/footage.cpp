#include "app/export/targets/footage.h"
#include "app/export/effects/effect_export.h"
#include "core/base/text.h"

namespace shotglass {
namespace {

/// Browsers slow down anything faster.
constexpr double fastestGif = 50;

/// A game plays an atlas's loops round and round, so those hold no filling up. An opening is an animation of its own.
bool isAlwaysPrewarmed(const Scene& scene, const ExportJob& job) {
    return job.to == ExportTarget::Packed && scene.loops() && scene.opening() == 0;
}

Film filmOf(Loaded preset, ExportJob job, const FilmProps& props) {
    const EffectExport& effect = exportOf(preset);
    if (job.hideSprite && effect.withoutSprite)
        preset.preset = effect.withoutSprite(preset);
    if (job.hideSprite && effect.withoutScenery && job.backgroundColor().a == 0)
        preset.preset = effect.withoutScenery(preset);
    if (job.to == ExportTarget::Gif && job.start == 0 && effect.opensByFilling(preset))
        job.prewarm = true;
    if (job.to == ExportTarget::Packed)
        job.prewarm = job.prewarm || isAlwaysPrewarmed(*preset.scene(), job);
    if (job.prewarm && effect.seamless)
        preset.preset = effect.seamless(preset);
    if (job.to == ExportTarget::Gif)
        job.background = job.isClearGif() ? Color{} : over(job.backgroundColor(), black);
    job.fps = frameRateOf(job);
    return {effect.played && job.isFilmOfEach() ? effect.played(preset, job, props) : preset.scene(), preset.path, job};
}

Footage::Crop cropOf(const Loaded& preset, const ExportJob& job, Int2 picture) {
    if (!exportOf(preset).played || !job.isFilmOfEach())
        return {Int2(0), picture};
    const Int2 corner = glm::round(Vec2(job.crop.x, job.crop.y) * job.scale);
    const Int2 wanted = glm::ceil(Vec2(job.crop.z, job.crop.w) * job.scale - 1e-9);
    const Int2 room = picture - corner;
    if (room.x < 1 || room.y < 1)
        throw Error(preset.path,
                    "--crop begins outside its picture of " + sizeText(glm::round(Vec2(picture) / job.scale)));
    return {corner, glm::min(room, Int2(wanted.x > 0 ? wanted.x : room.x, wanted.y > 0 ? wanted.y : room.y))};
}

/// Soft edges would blend into colours off the palette, so each pixel becomes what it would be over `ground`. Faint
/// light that the palette cannot tell from the ground is clear.
Image snappedOnClear(Image image, const PaletteTable& table, Color ground) {
    const Color bare = table.snap(ground);
    for (Color& pixel : image.pixels) {
        const Color snapped = pixel.a == 0 ? bare : table.snap(over(pixel, ground));
        pixel = pixel.a < 128 && snapped == bare ? Color{} : snapped;
    }
    return image;
}

} // namespace

Footage::Footage(const Loaded& preset, const ExportJob& wanted, const FilmProps& props)
    : job(wanted), film(filmOf(preset, wanted, props)), crop(cropOf(preset, wanted, film.size)),
      pivot(0.5 +
            (exportOf(preset).pivot(preset) * film.scale + Vec2(film.size - crop.size) / 2.0 - Vec2(crop.corner)) /
                Vec2(crop.size)),
      path(preset.path), hasJobsPalette(props.palette != nullptr),
      palette(hasJobsPalette ? props.palette->as<Palette>()
              : isGif()      ? exportOf(preset).ownPalette(preset)
                             : nullptr),
      scaleForPolygons(exportOf(preset).scaleForPolygons(preset)),
      hasReplayOfOtherRules(props.replay && props.replay->hasOtherRules()) {
    gifColors.keepsClear = job.isClearGif();
    if (exportOf(preset).played) {
        // Play is long and large, and much of its picture stands still.
        constexpr int framesForColors = 60;
        surveyStride = trims() ? 1 : std::max(1, film.count / framesForColors);
        gifColors.leavesOutUnchanged = true;
    }
    if (isGif() && palette)
        gifColors.colors = palette->colors;
    if (gifColors.colors.size() > gifColors.room())
        throw Error(path, "its palette's " + std::to_string(gifColors.colors.size()) +
                              " colours are past the limit of " + std::to_string(gifColors.room()) +
                              (gifColors.keepsClear ? " in a transparent GIF" : " in a GIF"));
    if (job.to == ExportTarget::Sheet)
        sheet();
}

Image Footage::colored(DrawList list, const Export::Draw& draw) const {
    // As in the editor's views, it takes the place of an arena's own.
    if (hasJobsPalette)
        list.screen.palette.reset();
    Image image = draw(list);
    const Color ground = job.backgroundColor();
    if (hasJobsPalette && ground.a == 0)
        return snappedOnClear(std::move(image), *palette->table(), ground.opaque());
    if (gifColors.keepsClear)
        for (Color& pixel : image.pixels)
            pixel = pixel.a < 128 ? Color{} : over(pixel, ground.opaque());
    return palette ? palette->table()->snap(std::move(image)) : image;
}

Image Footage::untrimmed(int index, const Export::Draw& draw) const {
    Image image = colored(film.frame(index), draw);
    return crop.size == film.size ? image : image.cropped(crop.corner, crop.size);
}

Image Footage::surveyNext(const Export::Draw& draw) {
    // Drawing every frame twice keeps only one in memory.
    Image image = untrimmed(surveyed, draw);
    if (trims() && surveyed == 0) {
        // Drawn, since rounding or a palette may change the background's colour.
        DrawList nothing(Int2(1));
        nothing.background = film.background;
        blank = colored(nothing, draw).at(0, 0);
    }
    surveyed = std::min(surveyed + surveyStride, film.count);
    if (trims())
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
    Image image = untrimmed(index, draw);
    if (trims())
        image = image.cropped(box.corner(), box.size());
    return isGif() ? gifColors.reduced(std::move(image)) : image;
}

PagePacker::Trimmed Footage::frameFor(const PagePacker& packer, int index, const Export::Draw& draw) {
    PagePacker::Trimmed trimmed(frame(index, draw));
    if (std::max(trimmed.pixels.width, trimmed.pixels.height) > packer.largestSide())
        throw Error(path, "a frame shows " + sizeText(trimmed.pixels.size()) +
                              ", which with its padding is past the 4096 pixels a side of an atlas's page; lower "
                              "--scale or --size, or export a sheet");
    return trimmed;
}

std::vector<SheetLayout> Footage::sheet() const {
    std::vector<SheetLayout> pages = sheetPages(frameSize(), film.count, job);
    if (pages.empty())
        throw Error(path, (job.columns > 1 ? std::to_string(job.columns) + " frames in a row" : "frames") + " of " +
                              (trims() ? "at least " : "") + sizeText(frameSize()) +
                              " do not fit the limit of 8192 pixels a side for a sheet; " +
                              (job.columns > 1 ? "change --columns, " : "") +
                              "lower --scale, --size or --padding, or export frames");
    return pages;
}

std::vector<std::string> Footage::warnings() const {
    std::vector<std::string> all;
    if (job.to == ExportTarget::Sheet && !needsSurvey()) {
        const std::vector<SheetLayout> pages = sheet();
        if (const Int2 size = pages.front().size(); std::max(size.x, size.y) > safeTextureSide)
            all.push_back(
                "its sheet of " + sizeText(size) +
                " is past 4096 pixels a side, which many phones cannot load; lower --scale, --fps or --frames" +
                (job.columns > 0 ? ", or change --columns" : ""));
        if (pages.size() > 1)
            all.push_back("its sheet takes " + std::to_string(pages.size()) +
                          " pages, which a game must all load; for fewer, lower --scale, --fps or --frames");
    }
    if (job.scale < scaleForPolygons)
        all.push_back("its polygons are too small to see at this size; raise --scale to " +
                      numberText(std::ceil(scaleForPolygons)) + " or more");
    if (const int end = film.scene->duration(); !film.scene->loops() && end > 0 && job.start > end)
        all.push_back("it ends at tick " + std::to_string(end) + ", before the first frame; lower --start");
    if (trims() && surveyed == film.count && box.isEmpty())
        all.emplace_back("no frame shows anything, so --trim leaves one pixel");
    if (hasReplayOfOtherRules)
        all.push_back(std::string("its replay was ") + Replay::otherRulesNotice);
    return all;
}

bool prewarmMatters(const Loaded& preset, const ExportJob& job) {
    const auto warmsUp = [&](const Loaded& filmed) {
        const std::unique_ptr<Scene> scene = filmed.scene();
        return scene->warmUp() > 0 && !isAlwaysPrewarmed(*scene, job);
    };
    const auto& burstsOf = exportOf(preset).bursts;
    return warmsUp(preset) ||
           (job.withBursts && burstsOf &&
            std::ranges::any_of(burstsOf(preset), [&](const auto& burst) { return warmsUp(*burst.second); }));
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
    // A copy in a bundle has a path that means nothing to the user.
    Loaded named = *input.loaded;
    named.path = input.source.empty() ? input.name : input.source;
    auto footage = std::make_shared<Footage>(named, *input.job, input.props);
    const std::vector<std::string> foreseen = footage->warnings();
    for (const std::string& warning : foreseen)
        out.warn(input, warning);
    if (!footage->needsSurvey())
        return footage;
    for (int i = 0; i < footage->film.count; ++i)
        out.then([&out, footage] {
            if (footage->needsSurvey())
                footage->surveyNext(out.draw);
        });
    out.then([&out, &input, footage, foreseen] {
        for (const std::string& warning : footage->warnings())
            if (std::ranges::count(foreseen, warning) == 0)
                out.warn(input, warning);
    });
    return footage;
}

} // namespace shotglass
