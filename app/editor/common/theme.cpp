#include "app/editor/common/theme.h"
#include "app/editor/common/flat_style.h"
#include "app/project/qt_text.h"
#include "core/authoring/editor_resources.h"
#include <QApplication>
#include <QIconEngine>
#include <QPainter>

#ifdef QT_SVG_LIB
#include <QSvgRenderer>
#endif

namespace shotglass {
namespace {

/// Paints resources/icons/NAME.svg, with `color` for its currentColor.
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

class TintedIcon : public QIconEngine {
public:
    explicit TintedIcon(std::string iconName) : name(std::move(iconName)) {}

    QIconEngine* clone() const override { return new TintedIcon(name); }
    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State state) override {
        const QColor color = mode == QIcon::Disabled ? theme::dim.darker(170)
                             : state == QIcon::On    ? theme::accent
                                                     : theme::text;
        paintIcon(*painter, area, name, color);
    }
    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap& made = drawn[{size.width(), size.height(), mode, state}];
        if (made.isNull() && !size.isEmpty()) {
            made = QPixmap(size);
            made.fill(Qt::transparent);
            QPainter painter(&made);
            paint(&painter, made.rect(), mode, state);
        }
        return made;
    }

private:
    std::string name;
    std::map<std::array<int, 4>, QPixmap> drawn;
};

} // namespace

void applyTheme() {
    QApplication::setStyle(new FlatStyle);
    QPalette palette(theme::raised, theme::window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme::text);
        palette.setColor(QPalette::Disabled, role, theme::dim.darker(140));
    }
    palette.setColor(QPalette::Base, theme::base);
    palette.setColor(QPalette::AlternateBase, theme::window);
    palette.setColor(QPalette::ToolTipBase, theme::raised);
    palette.setColor(QPalette::PlaceholderText, theme::dim);
    palette.setColor(QPalette::Highlight, theme::accent);
    palette.setColor(QPalette::Link, theme::accent);
    palette.setColor(QPalette::BrightText, theme::alarm);
    palette.setColor(QPalette::HighlightedText, theme::base);
    QApplication::setPalette(palette);
    QFont font = QApplication::font();
    font.setPointSizeF(std::min(font.pointSizeF(), 9.0));
    QApplication::setFont(font);
    qApp->setStyleSheet(qt(editorResource("theme/editor.qss")));
    // Each blink composes the whole window again, which without a GPU keeps an idle editor busy.
    QApplication::setCursorFlashTime(0);
    QApplication::setWindowIcon(icon("shotglass"));
}

QIcon icon(const std::string& name) {
    return QIcon(new TintedIcon(name));
}

QToolButton* iconButton(const std::string& name, const QString& text, const std::function<void()>& clicked) {
    auto* button = new QToolButton;
    button->setIcon(icon(name));
    button->setToolTip(text);
    button->setAccessibleName(text);
    if (clicked)
        QObject::connect(button, &QToolButton::clicked, button, clicked);
    return button;
}

QString plainTip(const QString& text) {
    return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

void paintSwatch(QPainter& painter, const QRectF& area, Color color) {
    static const QImage checks = [] {
        QImage tile(2, 2, QImage::Format_RGB32);
        tile.fill(0xff30323a);
        tile.setPixel(0, 0, 0xff4a4d58);
        tile.setPixel(1, 1, 0xff4a4d58);
        return tile.scaled(10, 10);
    }();
    if (color.a < 255)
        painter.fillRect(area, QBrush(checks));
    painter.fillRect(area, toQColor(color));
}

} // namespace shotglass
