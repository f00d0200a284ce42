#include "app/editor/controls/color_button.h"
#include "app/editor/palette/palette_editor.h"
#include "core/palette/palette.h"

namespace shotglass {
namespace {

/// Every hue, from white to black, beside a column of greys.
Image colorChart() {
    Image chart({320, 120});
    for (int y = 0; y < chart.height; ++y)
        for (int x = 0; x < chart.width; ++x) {
            const double down = y / (chart.height - 1.0);
            chart.at(x, y) = Color::fromUnit(
                {x < 20 ? Rgb(1 - down) : fromHsv({(x - 20) * 1.2, saturate(down * 2), saturate(2 - down * 2)}), 1});
        }
    return chart;
}

class SnapView : public View {
public:
    explicit SnapView(Subject& shown)
        : View(shown, "Snap", "This shows what the palette makes of a scene. The Backdrop menu snaps every viewport.") {
        addChoice("Sample", {"cloud", "lava", "bullets"}, sample);
    }

    void refresh(bool /*isAnotherPreset*/) override {
        if (drawnSample != sample)
            orderSample();
        after = std::make_shared<const Image>(subject.as<Palette>()->table()->snap(*before));
    }
    std::vector<Pane> panes() const override {
        return {{.content = box(), .title = "Before", .pixel = 1, .margin = 0.01, .takesPalette = false},
                {.content = box(), .title = "After", .pixel = 1, .margin = 0.01, .takesPalette = false}};
    }
    void draw(int pane, DrawList& list) override { list.add(ImageDraw{pane == 0 ? before : after, box()}); }

private:
    Box box() const { return {Vec2(0), Vec2(before->size())}; }

    void orderSample() {
        drawnSample = sample;
        const LoadedPtr preset = subject.workspace.load(std::array{"stock:cloud", "stock:lava", "stock:storm"}[sample]);
        Offscreen& offscreen = subject.workspace.offscreen;
        const auto paint = [preset, &offscreen, size = before->size()] {
            const std::unique_ptr<Scene> scene = preset->scene();
            scene->seek(290);
            Image picture(size);
            picture.paste(offscreen.draw(framed(*scene, {320, 160}, Color::hex(0x14162a))), Int2(0));
            picture.paste(colorChart(), {0, 120});
            return std::make_shared<const Image>(std::move(picture));
        };
        offscreen.run(this, paint, [this](const auto& picture) {
            before = picture.get();
            requestRefresh();
        });
    }

    ImagePtr before = std::make_shared<const Image>(Int2(320, 240));
    ImagePtr after;
    int sample = 0;
    int drawnSample = -1;
};

/// Each swatch, with what a translucent colour over it blends to, and what that snaps to.
class OverlayView : public View {
public:
    explicit OverlayView(Subject& shown)
        : View(shown, "Under an overlay",
               "Each tile shows a colour on top, and below it that colour under the overlay and then snapped again.") {
        tint->showColor(Color::hex(0x1b2a5a, 90));
        tint->setFixedWidth(100);
        tint->edited = [this](Color, int) { requestRefresh(); };
        addWidget(tint, "Overlay colour, such as a cloud's shadow");
    }

    void refresh(bool /*isAnotherPreset*/) override {
        palette = subject.as<Palette>();
        const int count = static_cast<int>(palette->colors.size());
        columns = static_cast<int>(std::ceil(std::sqrt(count)));
        Image chart(Int2(columns, (count + columns - 1) / columns) * pitch - 1);
        for (int i = 0; i < count; ++i) {
            const Int2 corner = Int2(i % columns, i / columns) * pitch;
            chart.paste(Image({8, 4}, palette->colors[i].opaque()), corner);
            chart.paste(Image({3, 4}, shaded(i)), corner + Int2(0, 4));
            chart.paste(Image({5, 4}, palette->table()->snap(shaded(i))), corner + Int2(3, 4));
        }
        picture = std::make_shared<const Image>(std::move(chart));
    }
    std::vector<Pane> panes() const override {
        return {{.content = {Vec2(0), Vec2(picture->size())},
                 .title = "Colour over: blended | snapped",
                 .pixel = 1,
                 .takesPalette = false}};
    }
    void draw(int /*pane*/, DrawList& list) override { list.add(ImageDraw{picture, {Vec2(0), Vec2(picture->size())}}); }

    void hover(const std::optional<Pointer>& pointer) override {
        if (!pointer || !picture->contains(glm::floor(pointer->at)))
            return;
        const Int2 cell = Int2(pointer->at) / pitch;
        if (const int i = cell.y * columns + cell.x; i < std::ssize(palette->colors))
            Q_EMIT subject.workspace.hinted(qt(palette->colors[i].text() + " blends to " + shaded(i).text() +
                                               " and snaps to " + palette->table()->snap(shaded(i)).text()));
    }

private:
    static constexpr int pitch = 9;
    Color shaded(int index) const { return over(tint->color(), palette->colors[index].opaque()); }

    ColorButton* tint = new ColorButton(subject.workspace);
    std::shared_ptr<const Palette> palette;
    ImagePtr picture;
    int columns = 1;
};

} // namespace

View* snapView(Subject& subject) {
    return new SnapView(subject);
}
View* overlayView(Subject& subject) {
    return new OverlayView(subject);
}

} // namespace shotglass
