#pragma once
#include "app/export/film/film.h"
#include "app/export/film/page_packer.h"
#include "app/export/film/quantize.h"
#include "app/export/film/trim_box.h"
#include "app/export/output/export.h"
#include "core/palette/palette.h"

namespace shotglass {

/// A preset's frames just as a sheet, an atlas, PNG files or a GIF holds them. The export writes these, and its dialog
/// plays them.
class Footage {
public:
    /// Throws if the result would be past a limit.
    Footage(const Loaded& preset, const ExportJob& wanted, const FilmProps& props);

    /// Trimming, and choosing a GIF's colours, take a look at the frames first. All that follows waits for that.
    bool needsSurvey() const { return surveyed < film.count && (trims() || choosesColors()); }
    /// Looks at the next frame, and gives it. Throws as soon as the trimmed frames are too large for a sheet.
    Image surveyNext(const Export::Draw& draw);

    Image frame(int index, const Export::Draw& draw);
    /// For a packed atlas. Throws if it is too large for a page.
    PagePacker::Trimmed frameFor(const PagePacker& packer, int index, const Export::Draw& draw);
    bool trims() const { return job.trim && job.isFilmOfEach(); }
    Int2 frameSize() const { return trims() ? box.size() : crop.size; }
    /// Of a trimmed frame, within the whole one.
    Int2 frameCorner() const { return box.corner(); }
    /// Throws if not even one row of frames fits a page.
    std::vector<SheetLayout> sheet() const;
    std::vector<std::string> warnings() const;

    /// The part of the film's picture that makes a whole frame.
    struct Crop {
        Int2 corner;
        Int2 size;
    };

    const ExportJob job;
    const Film film;
    const Crop crop;
    /// Of an untrimmed frame, from 0 to 1 across it.
    const Vec2 pivot;
    Quantizer gifColors;

private:
    bool isGif() const { return job.to == ExportTarget::Gif; }
    bool choosesColors() const { return isGif() && !palette; }
    Image colored(DrawList list, const Export::Draw& draw) const;
    Image untrimmed(int index, const Export::Draw& draw) const;

    std::string path;
    bool hasJobsPalette;
    /// The job's, or in a GIF the preset's own.
    std::shared_ptr<const Palette> palette;
    double scaleForPolygons;
    bool hasReplayOfOtherRules;
    TrimBox box;
    Color blank{};
    int surveyed = 0;
    int surveyStride = 1;
};

/// Whether the job's `prewarm` changes the film of a preset.
bool prewarmMatters(const Loaded& preset, const ExportJob& job);
/// The job's own, unless its target cannot play so fast.
double frameRateOf(const ExportJob& job);
/// What a job's target cannot do as it was asked, whatever the preset.
std::vector<std::string> warningsOfJob(const ExportJob& job);
/// Queues the survey, and gives the warnings. The footage is ready by the time that any later step runs.
std::shared_ptr<Footage> queueFootage(Export& out, const ExportInput& input);

} // namespace shotglass
