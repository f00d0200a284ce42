#pragma once
#include "app/export/film/film.h"
#include "app/export/film/quantize.h"
#include "app/export/film/trim_box.h"
#include "app/export/output/export.h"
#include "core/base/sheet_layout.h"
#include "core/palette/palette.h"

namespace shotglass {

/// A preset's frames just as a sheet, PNG files or a GIF holds them. The export writes these, and its dialog plays
/// them.
class Footage {
public:
    /// Throws if the result would be past a limit.
    Footage(const Loaded& preset, const ExportJob& wanted);

    /// Trimming, and choosing a GIF's colours, take a look at every frame first. All that follows waits for that.
    bool needsSurvey() const { return surveyed < film.count && (job.trim || choosesColors()); }
    /// Looks at the next frame, and gives it. Throws as soon as the trimmed frames are too large for a sheet.
    Image surveyNext(const Export::Draw& draw);

    Image frame(int index, const Export::Draw& draw);
    Int2 frameSize() const { return job.trim ? box.size() : film.size; }
    /// Of a trimmed frame, within the whole one.
    Int2 frameCorner() const { return box.corner(); }
    /// Throws if the frames do not fit.
    SheetLayout sheet() const;
    std::vector<std::string> warnings() const;

    const ExportJob job;
    const Film film;
    /// Of an untrimmed frame, from 0 to 1 across it.
    const Vec2 pivot;
    Quantizer gifColors;

private:
    bool isGif() const { return job.to == ExportTarget::Gif; }
    bool choosesColors() const { return isGif() && !ownPalette; }
    Image untrimmed(const DrawList& list, const Export::Draw& draw) const;

    std::string path;
    std::shared_ptr<const Palette> ownPalette;
    double scaleForPolygons;
    TrimBox box;
    Color blank{};
    int surveyed = 0;
};

/// The job's own, unless its target cannot play so fast.
double frameRateOf(const ExportJob& job);
/// What a job's target cannot do as it was asked, whatever the preset.
std::vector<std::string> warningsOfJob(const ExportJob& job);
/// Queues the survey and the warnings. The footage is ready by the time that any later step runs.
std::shared_ptr<Footage> queueFootage(Export& out, const ExportInput& input);

} // namespace shotglass
