#pragma once
#include "app/editor/common/workspace.h"
#include "app/export/records/film_props.h"
#include <QWidget>

namespace shotglass {

/// The export dialog's picture. It plays the very frames that the export would write, which another thread draws.
class ExportPreview : public QWidget {
public:
    /// What the export of the preset would come to.
    struct Forecast {
        int frames = 0;
        int lastTick = 0; ///< Counted as the job's `start` is.
        Int2 frameSize{0};
        Int2 frameCorner{0};      ///< In the whole picture, before it was cropped or trimmed.
        std::vector<Int2> pages;  ///< Of a sheet or an atlas.
        int distinctFrames = 0;   ///< Of an atlas.
        double bytes = 0;         ///< Roughly, of a GIF or of PNG frames; 0 until it is known.
        bool isMeasuring = false; ///< The sizes and the warnings wait for the frames to be trimmed.
        std::vector<std::string> warnings;
    };

    explicit ExportPreview(Workspace& shared);
    ~ExportPreview() override { stop(); }

    void play(const LoadedPtr& preset, const ExportJob& job, const FilmProps& props);
    void showThumbnails(std::vector<std::string> presets);

    std::function<void(const Forecast&)> foreseen;
    /// The export would fail, for this reason.
    std::function<void(const std::string&)> refused;
    /// While it is set, a box can be dragged over the picture. It gets that as a job's crop.
    std::function<void(glm::ivec4)> cropped;

private:
    struct Reel;
    struct Drawn;

    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    double zoom() const;
    QRect pictureArea() const;
    void paintFrame(QPainter& painter) const;
    void stop();
    void order();
    void receive(const Drawn& drawn);
    void advance();
    void present(const QImage& image);

    Workspace& workspace;
    std::shared_ptr<Reel> reel;
    std::vector<std::string> thumbnails;
    Forecast forecast;
    /// The first frames, as many as memory allows, so that they play at their true speed from the second time on.
    std::vector<QImage> kept;
    int next = 0;
    bool isWaiting = false;
    QTimer pace;
    QImage picture;
    Int2 pictureStandsFor{0};
    QString caption;
    std::optional<QPoint> pressedAt;
    QRect dragged;
};

} // namespace shotglass
