#include "app/editor/window/export_preview.h"
#include "app/editor/common/theme.h"
#include "app/export/targets/size_forecast.h"
#include "app/project/images.h"
#include <QDeadlineTimer>
#include <QMouseEvent>
#include <QPainter>

namespace shotglass {
namespace {

constexpr int previewSide = 400;
constexpr int captionHeight = 22;
constexpr qsizetype mostKeptBytes = 128'000'000;

} // namespace

struct ExportPreview::Drawn {
    Forecast forecast;
    QImage image; ///< Null if it only brings the forecast.
    Int2 fullSize{0};
    bool isFinal = false; ///< Else it is a glimpse of the study.
};

/// One preset with one job's options. But for the flag, it belongs to the other thread.
struct ExportPreview::Reel {
    Reel(LoadedPtr shown, ExportJob wanted, FilmProps named)
        : preset(std::move(shown)), job(std::move(wanted)), props(std::move(named)) {}

    /// First the forecast alone, which is quick, then the study in parts, and then the frame that is asked for.
    Drawn draw(int index, int longestSide, Offscreen& offscreen) {
        const Cancellable whenReplaced(cancelled);
        Cancellable::check();
        if (!footage) {
            footage.emplace(*preset, job, props);
            if (job.to == ExportTarget::Packed)
                packer.emplace(job.padding);
            if (job.to == ExportTarget::Gif || job.to == ExportTarget::Frames)
                fileSize.emplace(*footage);
            return {.forecast = forecast()};
        }
        const Export::Draw drawer = [&](const DrawList& list) { return offscreen.draw(list); };
        const bool isFinal = !needsStudy();
        Image frame = isFinal ? footage->frame(index, drawer) : studyNext(drawer);
        // Short turns let the thumbnails, which share the thread, have theirs.
        for (const QDeadlineTimer turn(100); needsStudy() && !turn.hasExpired() && !cancelled;)
            frame = studyNext(drawer);
        QImage image = toQImage(frame);
        if (std::max(frame.width, frame.height) > longestSide)
            image = image.scaled(longestSide, longestSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        return {.forecast = forecast(), .image = image, .fullSize = frame.size(), .isFinal = isFinal};
    }

    bool needsPacking() const { return packer && packed < footage->film.count; }
    bool needsStudy() const {
        return footage->needsSurvey() || needsPacking() || (fileSize && fileSize->needsSample());
    }

    /// Looks at one more frame for the forecast, and gives it.
    Image studyNext(const Export::Draw& drawer) {
        if (footage->needsSurvey())
            return footage->surveyNext(drawer);
        if (fileSize)
            return fileSize->sampleNext(drawer);
        PagePacker::Trimmed trimmed = footage->frameFor(*packer, packed++, drawer);
        Image whole(footage->frameSize());
        whole.paste(trimmed.pixels, trimmed.offset);
        packer->add(std::move(trimmed.pixels));
        if (!needsPacking())
            packer->finish();
        return whole;
    }

    Forecast forecast() const {
        const bool isMeasuring = (footage->trims() && footage->needsSurvey()) || needsPacking();
        Forecast told{.frames = footage->film.count,
                      .lastTick = job.start + ticksBeforeFrame(footage->film.count - 1, footage->film.fps),
                      .frameSize = footage->frameSize(),
                      .frameCorner = footage->crop.corner + footage->frameCorner(),
                      .bytes = fileSize && !fileSize->needsSample() ? fileSize->bytes() : 0,
                      .isMeasuring = isMeasuring,
                      .warnings = isMeasuring ? std::vector<std::string>() : footage->warnings()};
        if (job.to == ExportTarget::Sheet)
            std::ranges::transform(footage->sheet(), std::back_inserter(told.pages), &SheetLayout::size);
        if (packer) {
            told.pages = packer->pageSizes;
            told.distinctFrames = static_cast<int>(packer->cells.size());
        }
        return told;
    }

    const LoadedPtr preset;
    const ExportJob job;
    const FilmProps props;
    std::optional<Footage> footage;
    std::optional<SizeForecast> fileSize;
    std::optional<PagePacker> packer;
    int packed = 0;
    std::atomic<bool> cancelled = false;
};

ExportPreview::ExportPreview(Workspace& shared) : workspace(shared) {
    setAccessibleName("Preview");
    setFixedSize(previewSide, previewSide + captionHeight);
    pace.setTimerType(Qt::PreciseTimer);
    connect(&pace, &QTimer::timeout, this, [this] { advance(); });
    connect(&workspace.thumbnails, &Thumbnails::ready, this, [this] { update(); });
}

void ExportPreview::stop() {
    if (reel)
        reel->cancelled = true;
    reel.reset();
    pace.stop();
    kept.clear();
    next = 0;
}

void ExportPreview::showThumbnails(std::vector<std::string> presets) {
    stop();
    thumbnails = std::move(presets);
    picture = {};
    update();
}

void ExportPreview::play(const LoadedPtr& preset, const ExportJob& job, const FilmProps& props) {
    // The last picture stays until there is a new one, so that dragging a slider does not flicker.
    stop();
    thumbnails.clear();
    reel = std::make_shared<Reel>(preset, job, props);
    setCursor(cropped ? Qt::CrossCursor : Qt::ArrowCursor);
    pace.setInterval(std::max(16, static_cast<int>(std::lround(1000 / frameRateOf(job)))));
    order();
    update();
}

void ExportPreview::order() {
    isWaiting = true;
    const auto task = [played = reel, index = next, side = qRound(previewSide * devicePixelRatioF()),
                       &offscreen = workspace.offscreen] { return played->draw(index, side, offscreen); };
    workspace.offscreen.run(this, task, [this, played = reel](const auto& result) {
        if (played != reel)
            return;
        try {
            receive(result.get());
        } catch (const Error& error) {
            showThumbnails({});
            refused(error.problem.message);
        } catch (const std::exception& error) {
            showThumbnails({});
            refused(explanationOf(error));
        }
    });
}

void ExportPreview::receive(const Drawn& drawn) {
    isWaiting = false;
    if (!drawn.image.isNull())
        pictureStandsFor = drawn.fullSize;
    if (!drawn.isFinal) {
        forecast = drawn.forecast;
        foreseen(forecast);
        if (!drawn.image.isNull()) {
            picture = drawn.image;
            caption = "Looking through the frames…";
            update();
        }
        return order();
    }
    if (next == std::ssize(kept) && (next + 1) * drawn.image.sizeInBytes() <= mostKeptBytes)
        kept.push_back(drawn.image);
    present(drawn.image);
    if (!pace.isActive() && forecast.frames > 1)
        pace.start();
}

void ExportPreview::advance() {
    if (next < std::ssize(kept))
        present(kept[next]);
    else if (!isWaiting)
        order();
}

void ExportPreview::present(const QImage& image) {
    picture = image;
    caption = QString("Frame %1 of %2").arg(next + 1).arg(forecast.frames);
    next = (next + 1) % forecast.frames;
    update();
}

void ExportPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(0, 0, previewSide, previewSide, theme::base);
    if (!picture.isNull())
        paintFrame(painter);
    constexpr int across = 7;
    constexpr int pitch = previewSide / across;
    constexpr int inset = (previewSide - (across - 1) * pitch - Thumbnails::side) / 2;
    for (int i = 0; i < std::min<int>(across * across, std::ssize(thumbnails)); ++i)
        painter.drawPixmap(inset + i % across * pitch, inset + i / across * pitch,
                           workspace.thumbnails.of(thumbnails[i]));
}

void ExportPreview::mousePressEvent(QMouseEvent* event) {
    // The picture may still be that of earlier options.
    if (cropped && reel && event->button() == Qt::LeftButton && pictureStandsFor == forecast.frameSize)
        pressedAt = event->pos();
}

void ExportPreview::mouseMoveEvent(QMouseEvent* event) {
    if (!pressedAt)
        return;
    dragged = QRectF(*pressedAt, event->pos()).normalized().toRect() & pictureArea();
    update();
}

void ExportPreview::mouseReleaseEvent(QMouseEvent* /*event*/) {
    constexpr int leastDrag = 8;
    const QRect box = std::exchange(dragged, {}).translated(-pictureArea().topLeft());
    pressedAt.reset();
    update();
    if (!cropped || !reel || std::min(box.width(), box.height()) < leastDrag)
        return;
    const double scale = reel->job.scale;
    const Vec2 corner = (Vec2(box.x(), box.y()) / zoom() + Vec2(forecast.frameCorner)) / scale;
    const Vec2 size = glm::max(Vec2(box.width(), box.height()) / zoom() / scale, 1.0);
    // A copy, since the call replaces it.
    const auto crop = cropped;
    crop(glm::ivec4(glm::round(corner), glm::round(size)));
}

double ExportPreview::zoom() const {
    // Whole steps keep each pixel square.
    const double room = 1.0 * previewSide / std::max({pictureStandsFor.x, pictureStandsFor.y, 1});
    return room < 1 ? room : std::min(std::floor(room), 8.0);
}

QRect ExportPreview::pictureArea() const {
    const QSize size = QSize(pictureStandsFor.x, pictureStandsFor.y) * zoom();
    return {QPoint(previewSide - size.width(), previewSide - size.height()) / 2, size};
}

void ExportPreview::paintFrame(QPainter& painter) const {
    paintSwatch(painter, pictureArea(), Color{});
    painter.drawImage(pictureArea(), picture);
    if (!dragged.isEmpty()) {
        painter.setPen(theme::text);
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(dragged.adjusted(0, 0, -1, -1));
    }

    const QRect below(0, previewSide, previewSide, captionHeight);
    painter.setPen(theme::dim);
    painter.drawText(below, Qt::AlignVCenter, caption);
    painter.drawText(below, Qt::AlignVCenter | Qt::AlignRight, QString("Shown at %1%").arg(qRound(100 * zoom())));
}

} // namespace shotglass
