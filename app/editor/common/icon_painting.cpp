#include "app/editor/common/icon_painting.h"
#include "app/project/qt_text.h"
#include "core/authoring/editor_resources.h"

#ifdef QT_SVG_LIB
#include <QSvgRenderer>
#endif

namespace shotglass {

void paintIcon(QPainter& painter, const QRect& area, const std::string& name, const QColor& color) {
    QString svg = qt(editorResource("icons/" + name + ".svg"));
#ifdef QT_SVG_LIB
    QSvgRenderer(svg.replace("currentColor", color.name()).toUtf8()).render(&painter, area);
#else
    // cmake/IconPictures.cmake has drawn it.
    const std::string_view png = editorResource("icon-pictures/" + name + ".png");
    QImage picture = QImage::fromData(QByteArrayView(png))
                         .convertToFormat(QImage::Format_ARGB32_Premultiplied)
                         .scaled(area.size() * painter.device()->devicePixelRatio(), Qt::IgnoreAspectRatio,
                                 Qt::SmoothTransformation);
    if (const bool hasOwnColors = svg.contains('#'); !hasOwnColors) {
        QPainter tinting(&picture);
        tinting.setCompositionMode(QPainter::CompositionMode_SourceIn);
        tinting.fillRect(picture.rect(), color);
    }
    painter.drawImage(area, picture);
#endif
}

} // namespace shotglass
