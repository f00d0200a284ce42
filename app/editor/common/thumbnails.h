#pragma once
#include "app/editor/common/effect_editor.h"
#include "app/editor/common/offscreen.h"
#include "app/editor/common/previews.h"
#include "app/project/project.h"
#include <QPixmap>

namespace shotglass {

/// Small pictures of presets, drawn on another thread and only once they are asked for.
class Thumbnails : public QObject {
    Q_OBJECT

public:
    static constexpr int side = 52;

    Thumbnails(Project& shown, const std::vector<EffectEditor>& table, Previews& limits, Offscreen& drawer);
    /// A preset's latest thumbnail, or none yet; `ready` tells of a newer one. A heavy preset gets a placeholder.
    QPixmap of(const std::string& path);

Q_SIGNALS:
    void ready();

private:
    struct Thumbnail {
        std::weak_ptr<const Loaded> source;
        QPixmap picture;
    };
    void drawNextBatch();

    Project& project;
    const std::vector<EffectEditor>& editors;
    Previews& previews;
    Offscreen& offscreen;
    std::map<std::string, Thumbnail> drawn;
    std::vector<std::string> wanted;
    bool isDrawing = false;
    QTimer timer;
};

} // namespace shotglass
