#include "app/editor/fairness/fairness_view.h"
#include "app/editor/common/theme.h"
#include "core/base/text.h"

namespace shotglass {
namespace {

/// Green where standing still is safe, and from clear to red the more often it is not.
ImagePtr heatImageOf(const Fairness& found) {
    Image image(found.heat.size());
    for (std::size_t i = 0; i < image.pixels.size(); ++i) {
        const double share = found.heat.pixels[i];
        const bool isSafe = share == 0 && !found.reacts;
        image.pixels[i] =
            isSafe ? Color::hex(0x2fd67a, 96) : Color::hex(0xd8283c).faded(0.36 * std::sqrt(saturate(share * 3)));
    }
    return std::make_shared<const Image>(std::move(image));
}

QString rowOfReport(const Fairness* found) {
    if (!found)
        return "<td colspan=4>Searching…</td>";
    constexpr std::array verdicts{"<font color=#5fe39a>Yes, proved</font>", "<font color=#ff6b74>No, proved</font>",
                                  "<font color=#ffc46b>None found</font>"};
    return QString("<td>%1</td><td>%2 px</td><td>%3</td><td>%4</td>")
        .arg(verdicts[static_cast<std::size_t>(found->verdict)], qt(numberText(std::floor(found->margin * 10) / 10)))
        .arg(found->safeSpots.size())
        .arg(found->slowHits);
}

} // namespace

FairnessView::FairnessView(Subject& shown)
    : SceneView(
          shown, "Fairness",
          "Green marks where standing still is enough, and red where bullets pass most. The margin is the largest "
          "hit radius that got through. Slow hits are those of a player who reacts a quarter of a second late.") {
    addChoice("Rank", {"0", "0.5", "1"}, rankShown);
    addChoice("Time", {"10 s", "20 s", "30 s", "40 s", "60 s"}, secondsChosen);
    addToggle("grid", "Show the heat map", showsHeat);
    report->setAccessibleName("Fairness report");
    report->setTextFormat(Qt::RichText);
    report->setWordWrap(true);
    report->setMargin(6);
    report->setAlignment(Qt::AlignTop);
    // Room for the usual explanations, so that the picture does not jump. A narrow panel gets more lines.
    report->setMinimumHeight(report->fontMetrics().height() * 8 + 8);
    report->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    report->setStatusTip(hint);
    footer = report;
    // A drag makes many edits, and only the last is worth a search.
    settled.setSingleShot(true);
    settled.setInterval(150);
    connect(&settled, &QTimer::timeout, this, &FairnessView::startSearches);
}

void FairnessView::refresh(bool /*isAnotherPreset*/) {
    std::vector<double> now = settings();
    now.push_back(ticks());
    if (searched != subject.workspace.load(subject.path()) || searchedWith != now) {
        searched = subject.workspace.load(subject.path());
        searchedWith = now;
        wanted = search();
        *cancelled = true;
        results = {};
        failure =
            subject.isReduced() ? "This is too heavy to search here. The command shotglass analyze can do it." : "";
        settled.start();
    }
    showResults();
}

void FairnessView::startSearches() {
    worker.dropWaitingTasks();
    cancelled = std::make_shared<std::atomic<bool>>(false);
    for (std::size_t i = 0; i < ranks.size() && failure.isEmpty(); ++i) {
        const std::size_t index = (rankShown + i) % ranks.size();
        const auto task = [run = wanted, index, length = ticks(), stop = cancelled] {
            const Cancellable scope(*stop);
            return std::make_shared<const Fairness>(run(ranks[index], length));
        };
        worker.run(this, task, [this, index, stop = cancelled](const auto& result) {
            if (*stop)
                return;
            try {
                results[index] = result.get();
            } catch (const std::exception& error) {
                failure = qt(explanationOf(error));
            }
            requestRefresh();
        });
    }
}

void FairnessView::showResults() {
    scene = sceneFor(dodged());
    heatImage = found() ? heatImageOf(*found()) : nullptr;
    QString text = "<table width=100%><tr style='color:#969cb4'><td>Rank</td><td>Way through " +
                   QString::number(ticks() / ticksPerSecond) +
                   " s</td><td>Margin</td><td>Safe spots</td><td>Slow hits</td></tr>";
    for (std::size_t i = 0; i < ranks.size(); ++i)
        text += QString("<tr%1><td>%2</td>%3</tr>")
                    .arg(i == static_cast<std::size_t>(rankShown) ? " style='font-weight:bold'" : "",
                         qt(numberText(ranks[i])), rowOfReport(results[i].get()));
    text += "</table><font color=#969cb4>" + (found() ? qt(found()->explanation()) : "") + "</font>";
    report->setText(failure.isEmpty() ? text : failure.toHtmlEscaped());
}

std::vector<Mark> FairnessView::marks() const {
    if (!found())
        return {};
    // It can be clicked, and has the colour of a mark that matters, but stays where it is.
    return {{.first = found()->tightestTick,
             .last = found()->tightestTick,
             .name = dodged() ? "The tightest moment" : "The worst hit",
             .isHighlighted = true}};
}

void FairnessView::drawFindings(DrawList& list) const {
    if (!found())
        return;
    if (showsHeat)
        list.add(ImageDraw{heatImage, found()->heatArea, true});
    constexpr std::size_t stride = 3;
    const std::vector<Vec2>& path = found()->path;
    const double hair = 1 / list.camera.zoom;
    StrokeDraw marks;
    for (std::size_t i = 0; showsHeat && found()->reacts && i < found()->safeSpots.size(); ++i)
        marks.spot(StrokeDraw::Shape::Square, found()->safeSpots[i], 4 * hair, Color::hex(0x2fd67a));
    for (std::size_t i = stride; dodged() && i < path.size(); i += stride)
        if (path[i - stride] != path[i])
            marks.line(path[i - stride], path[i], 1.5 * hair, Color::hex(0x7fb4dc));
    if (dodged())
        marks.spot(StrokeDraw::Shape::Ring, path[found()->tightestTick], 12 * hair, Color::hex(0xffe066));
    list.add(std::move(marks));
}

void FairnessView::annotate(int /*pane*/, Overlay& overlay) {
    if (!found() && failure.isEmpty())
        overlay.labelAt({overlay.area.center().x(), overlay.area.top() + 14}, "Searching for a way through…",
                        theme::dim);
}

} // namespace shotglass
