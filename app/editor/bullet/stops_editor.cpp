#include "app/editor/bullet/bullet_editor.h"
#include "app/editor/common/layouts.h"
#include "app/editor/common/theme.h"
#include "app/editor/controls/color_button.h"
#include "app/editor/controls/number_field.h"
#include "app/editor/controls/point_editor.h"
#include "core/bullet/bullet.h"
#include "core/fields/declare.h"
#include "core/preset/document.h"
#include <QPainter>

namespace shotglass {
namespace {

/// A ramp together with the bullet, layer or other preset that it colours.
class RampUser {
public:
    /// `stops` is bound to the ramp's.
    explicit RampUser(const Binding& stops) : subject(stops.subject), rampPointer(parentOf(stops.pointer)) {}

    Ramp ramp() const {
        const auto* found = at<Ramp>(rampPointer);
        return found ? *found : Ramp{};
    }
    /// The hue of the bullet, the layer or whatever else has the ramp.
    double hue() const {
        const Field* field = sibling(fieldOf(&BulletArt::hue));
        return field ? subject->value(childPointer(parentOf(rampPointer), field->key)).number() : 0;
    }
    /// An orb, unless a bullet or a burst's layer has the ramp.
    std::shared_ptr<const Shape> shape() const {
        const auto* art = sibling(fieldOf(&BulletArt::shape)) ? at<BulletArt>(parentOf(rampPointer)) : nullptr;
        return art ? art->source() : Shape::of(BuiltInShape::Orb);
    }
    /// A stop's colour as it is drawn.
    Color shown(const Value& stop) const {
        return hueShifted(Color::parse(memberOf(stop, &RampStop::color).text()).value_or(Color{}), hue());
    }

private:
    static std::string parentOf(const std::string& pointer) { return pointer.substr(0, pointer.rfind('/')); }
    const Field* sibling(const Field& wanted) const {
        return rampPointer.empty() ? nullptr
                                   : fieldAt(subject->kind(), childPointer(parentOf(rampPointer), wanted.key));
    }
    template <class T>
    const T* at(const std::string& pointer) const {
        return static_cast<const T*>(valueAt(subject->kind().root, subject->preview()->preset.get(), pointer));
    }

    const Subject* subject;
    std::string rampPointer;
};

/// How much of the shape takes its colour from each part of the ramp, in the colours that it gets.
class Histogram : public QWidget {
public:
    explicit Histogram(RampUser shown) : user(std::move(shown)) {
        setFixedHeight(30);
        setToolTip("The bars show how much of the shape each part of the ramp colours.");
    }

private:
    void paintEvent(QPaintEvent* /*event*/) override {
        constexpr int bars = 64;
        const Ramp ramp = user.ramp();
        const double hue = user.hue();
        const std::array<double, 256> weights = user.shape()->histogram();
        std::array<double, bars> sums{};
        for (std::size_t i = 0; i < weights.size(); ++i)
            sums[i * bars / weights.size()] += weights[i];
        const double most = std::max(*std::max_element(sums.begin(), sums.end()), 1e-9);
        const QRectF area = QRectF(rect()).adjusted(PointEditor::margin, 0, -PointEditor::margin, 0);
        QPainter painter(this);
        painter.fillRect(area, theme::base);
        for (int bar = 0; bar < bars; ++bar) {
            const double tall = area.height() * std::sqrt(sums[bar] / most);
            const Color color = over(hueShifted(ramp.colorAt((bar + 0.5) / bars), hue), Color::hex(0x3d4154));
            painter.fillRect(
                QRectF(area.left() + area.width() * bar / bars, area.bottom() - tall, area.width() / bars, tall),
                toQColor(color));
        }
    }

    RampUser user;
};

void distribute(Value::Array& stops) {
    std::stable_sort(stops.begin(), stops.end(), [](const Value& a, const Value& b) {
        return memberOf(a, &RampStop::at).number() < memberOf(b, &RampStop::at).number();
    });
    const double last = std::max(1.0, static_cast<double>(stops.size()) - 1);
    for (std::size_t i = 0; i < stops.size(); ++i)
        stops[i] = stops[i].with(pointerTo(&RampStop::at), std::round(static_cast<double>(i) / last * 1e6) / 1e6);
}

void reverse(Value::Array& stops) {
    std::reverse(stops.begin(), stops.end());
    for (Value& stop : stops)
        stop =
            stop.with(pointerTo(&RampStop::at), std::round((1 - memberOf(stop, &RampStop::at).number()) * 1e9) / 1e9);
}

} // namespace

QWidget* stopsEditor(const Binding& binding) {
    Subject* subject = binding.subject;
    const RampUser user(binding);
    auto* strip = new PointEditor(true, 28);
    auto* position = new NumberField(unitRange, false);
    auto* color = new ColorButton(binding.workspace());
    auto* histogram = new Histogram(user);
    strip->setAccessibleName("Ramp stops");
    position->setAccessibleName("Stop position");
    color->setAccessibleName("Stop colour");

    strip->paintPicture = [user](QPainter& painter, const QRectF& area) {
        Image row = *user.ramp().baked();
        const double hue = user.hue();
        for (Color& texel : row.pixels)
            texel = hueShifted(texel, hue);
        paintSwatch(painter, area, Color{});
        painter.drawImage(area, toQImage(row));
    };
    const auto setStop = [binding](const char* label, std::size_t index, const std::string& pointer, const Value& value,
                                   int gesture) {
        binding.subject->editList(
            label, binding.pointer,
            [&](Value::Array& stops) {
                if (index < stops.size())
                    stops[index] = stops[index].with(pointer, value);
            },
            gesture);
    };
    strip->moved = [=](int index, Vec2 to, int gesture) {
        setStop("Move stop", index, pointerTo(&RampStop::at), to.x, gesture);
    };
    strip->added = [=](Vec2 at, int gesture) {
        const Value stop = encoded(RampStop{at.x, user.ramp().colorAt(at.x)});
        subject->editList(
            "Add stop", binding.pointer, [&](Value::Array& stops) { stops.push_back(stop); }, gesture);
    };
    strip->removed = [=](int index) { subject->remove("Delete stop", binding.pointer, index); };
    strip->activated = [color] { color->click(); };
    strip->picked = [=] {
        const Value stop = binding.item(strip->chosen()).value();
        position->showValue(memberOf(stop, &RampStop::at).number());
        color->showColor(user.shown(stop));
    };
    position->edited = [=](double at, int gesture) { strip->moved(strip->chosen(), {at, 0}, gesture); };
    color->edited = [=](Color picked, int gesture) {
        setStop("Colour stop", strip->chosen(), pointerTo(&RampStop::color), hueShifted(picked, -user.hue()).text(),
                gesture);
    };

    QWidget* tools = rowOf(
        {position, color, iconButton("remove", "Delete stop", [strip] { strip->removed(strip->chosen()); }),
         iconButton("reverse", "Reverse stops", [=] { subject->editList("Reverse ramp", binding.pointer, reverse); }),
         iconButton("distribute", "Distribute stops",
                    [=] { subject->editList("Distribute stops", binding.pointer, distribute); })},
        2);
    tools->layout()->setContentsMargins(PointEditor::margin, 2, 4, 0);
    binding.watch(strip, [=](const Value& stops) {
        std::vector<PointEditor::Point> points;
        for (const Value& stop : stops.items())
            points.push_back({{memberOf(stop, &RampStop::at).number(), 0}, user.shown(stop)});
        strip->showPoints(points);
        histogram->update();
    });
    return columnOf({strip, histogram, tools}, 2);
}

} // namespace shotglass
