#include "app/editor/controls/color_picker.h"
#include "app/editor/common/layouts.h"
#include "app/editor/common/theme.h"
#include "app/editor/controls/number_field.h"
#include "app/editor/controls/swatch_grid.h"
#include "core/palette/palette.h"
#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScreen>
#include <QScrollArea>
#include <QSettings>

namespace shotglass {
namespace {

/// The colour of a pixel of the screen. Nothing where the system does not let a program see other windows.
std::optional<Color> colorOnScreen(QPoint place) {
    QPixmap pixel;
    if (QWidget* window = QApplication::topLevelAt(place))
        pixel = window->grab(QRect(window->mapFromGlobal(place), QSize(1, 1)));
    else if (QScreen* screen = QGuiApplication::screenAt(place))
        pixel = screen->grabWindow(0, place.x() - screen->geometry().x(), place.y() - screen->geometry().y(), 1, 1);
    if (pixel.isNull())
        return std::nullopt;
    return Color::hex(pixel.toImage().pixel(0, 0));
}

/// Saturation across, value down.
class ShadeSquare : public QWidget {
public:
    glm::dvec3 hsv{};
    std::function<void()> moved;

private:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        QLinearGradient across(0, 0, width(), 0);
        across.setStops({{0, Qt::white}, {1, toQColor(Color::fromUnit({fromHsv({hsv.x, 1, 1}), 1}))}});
        QLinearGradient down(0, 0, 0, height());
        down.setStops({{0, Qt::transparent}, {1, Qt::black}});
        painter.fillRect(rect(), across);
        painter.fillRect(rect(), down);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(hsv.z > 0.6 && hsv.y < 0.4 ? Qt::black : Qt::white, 2));
        painter.drawEllipse(QPointF(hsv.y * width(), (1 - hsv.z) * height()), 5, 5);
    }
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override {
        hsv = {hsv.x, saturate(event->position().x() / width()), saturate(1 - event->position().y() / height())};
        moved();
    }
};

class ColorPicker : public QFrame {
public:
    ColorPicker(Workspace& workspace, Color start, std::vector<Color> ownColors, std::function<void(Color)> report)
        : changed(std::move(report)) {
        square->setFixedSize(240, 130);
        square->moved = [this] { announce(); };
        hue->edited = [this](double degrees, int) {
            square->hsv.x = degrees;
            announce();
        };
        opacity->edited = [this](double, int) { announce(); };
        hue->setAccessibleName(hue->prefix = "Hue");
        opacity->setAccessibleName(opacity->prefix = "Opacity");
        code->setAccessibleName("Hex code");
        connect(code, &QLineEdit::textEdited, this, [this](QString text) {
            if (const auto typed = Color::parse("#" + utf8(text.remove('#').trimmed())))
                take(*typed);
        });
        connect(code, &QLineEdit::returnPressed, this, &QWidget::close);
        auto* layout = new QVBoxLayout(this);
        for (QWidget* part : std::initializer_list<QWidget*>{square, hue, opacity, rowOf({code, eyedropper})})
            layout->addWidget(part);
        eyedropper->setCheckable(true);
        connect(eyedropper, &QToolButton::toggled, this, [](bool picks) {
            if (picks)
                QApplication::setOverrideCursor(Qt::CrossCursor);
            else
                QApplication::restoreOverrideCursor();
        });
        addPalettes(workspace, std::move(ownColors));
        showColor(start);
        code->setText(qt(start.text()));
        code->setFocus();
        code->selectAll();
    }

private:
    // A popup gets the clicks that fall outside it too.
    void mousePressEvent(QMouseEvent* event) override {
        if (!eyedropper->isChecked())
            return QFrame::mousePressEvent(event);
        eyedropper->setChecked(false);
        std::optional<Color> found = colorOnScreen(event->globalPosition().toPoint());
        if (!found || event->button() != Qt::LeftButton)
            return;
        found->a = opacity->value() == 0 ? 255 : static_cast<std::uint8_t>(opacity->value());
        code->setText(qt(found->text()));
        take(*found);
    }
    void hideEvent(QHideEvent* /*event*/) override { eyedropper->setChecked(false); }

    void addPalettes(Workspace& workspace, std::vector<Color> ownColors) {
        std::vector<std::string> paths = workspace.available(Palette::kind);
        if (!ownColors.empty())
            paths.insert(paths.begin(), "");
        QStringList titles;
        for (const std::string& path : paths)
            titles << (path.empty() ? "This picture's colours" : Workspace::titleOf(path));
        QComboBox* palettes = choiceBox(titles);
        palettes->setAccessibleName("Palette");
        auto* swatches = new SwatchGrid(19);
        auto* scroller = new QScrollArea;
        scroller->setWidget(swatches);
        scroller->setWidgetResizable(true);
        scroller->setFixedSize(240, 6 * 19);
        const auto colors = [&workspace, paths, palettes, own = std::move(ownColors)] {
            const std::string& path = paths[palettes->currentIndex()];
            const Ref<Palette> palette{path.empty() ? nullptr : workspace.load(path)->as<Palette>()};
            return path.empty() ? own : palette->colors;
        };
        swatches->picked = [=, this] {
            take(colors()[swatches->chosen]);
            code->setText(qt(colors()[swatches->chosen].text()));
        };
        if (!paths.front().empty())
            palettes->setCurrentText(QSettings().value("pickerPalette").toString());
        swatches->chosen = -1;
        swatches->showColors(colors());
        connect(palettes, &QComboBox::currentTextChanged, this, [=](const QString& title) {
            QSettings().setValue("pickerPalette", title);
            swatches->showColors(colors());
        });
        layout()->addWidget(palettes);
        layout()->addWidget(scroller);
    }
    void showColor(Color color) {
        square->hsv = toHsv(color.unit());
        square->update();
        hue->showValue(std::round(square->hsv.x));
        opacity->showValue(color.a);
    }
    void take(Color color) {
        showColor(color);
        changed(color);
    }
    void announce() {
        const Color color = Color::fromUnit({fromHsv(square->hsv), opacity->value() / 255});
        square->update();
        code->setText(qt(color.text()));
        changed(color);
    }

    std::function<void(Color)> changed;
    ShadeSquare* square = new ShadeSquare;
    NumberField* hue =
        new NumberField({.min = 0, .max = 359, .unit = "°", .slider = 360, .control = Control::Hue}, true);
    NumberField* opacity = new NumberField({.min = 0, .max = 255}, true);
    QLineEdit* code = new QLineEdit;
    QToolButton* eyedropper = iconButton("picker", "Pick a colour from the screen", {});
};

} // namespace

QFrame* colorPicker(Workspace& workspace, Color start, std::vector<Color> ownColors,
                    std::function<void(Color)> report) {
    return new ColorPicker(workspace, start, std::move(ownColors), std::move(report));
}

} // namespace shotglass
