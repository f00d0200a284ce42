#include "core/arena/arena.h"
#include "core/base/limits.h"
#include "core/c/effect.h"
#include "core/draw/scene.h"
#include "core/palette/palette.h"

// Previews, and the screen effects that a game applies to a picture of its own.
namespace shotglass::c {

namespace {

class PreviewEffect : public PlacedEffect {
public:
    static constexpr const char* sort = "preview";

    explicit PreviewEffect(std::shared_ptr<const PresetSlot> shown) : slot(std::move(shown)) {}

    Scene& scene() {
        if (madeFrom != slot->loaded) {
            std::unique_ptr<Scene> latest = slot->loaded->scene();
            latest->seek(made ? made->tick() : 0);
            made = std::move(latest);
            madeFrom = slot->loaded;
        }
        return *made;
    }
    void step() override { scene().seek(std::min(scene().tick() + 1, limits::ticks)); }

private:
    DrawList drawn(View& view) override {
        // These two fill all of their list.
        const bool fills = slot->loaded->as<Arena>() || slot->loaded->as<Ramp>();
        DrawList list = fills ? view.only(Box::around(at, Vec2(naturalSize(scene())) / 2.0)) : view.everything();
        list.camera.origin += (at - scene().bounds().centre()) * list.camera.zoom;
        if (view.part == SG_MAIN)
            scene().draw(list);
        return list;
    }

    std::shared_ptr<const PresetSlot> slot;
    LoadedPtr madeFrom;
    std::unique_ptr<Scene> made;
};

class ScreenEffect : public Effect {
public:
    static constexpr const char* sort = "screen";

    void step() override { swayed += tickSeconds; }
    void paint(View& view, Drawing& drawing) override {
        const DrawList list = view.only(area);
        const ScreenEffects effects{.palette = palette ? (*palette)->table() : nullptr,
                                    .wobble = wobble.amountAfter(swayed) * list.camera.zoom,
                                    .wobblePhase = wobble.phaseAfter(swayed)};
        shared().painter.paintPicture(effects, list.size, view.placement, drawing);
    }

    std::optional<Linked<Palette>> palette;
    Box area;
    Wobble wobble{.amount = 0};
    double swayed = 0;
};

} // namespace

extern "C" {

SG_API sg_handle sg_preview_create(sg_handle preset) {
    return handleFrom(__func__, [&] { return std::make_shared<PreviewEffect>(the<Preset>(preset).slot); });
}

SG_API int32_t sg_preview_seek(sg_handle preview, int32_t tick) {
    return numberFrom(__func__, [&] {
        the<PreviewEffect>(preview).scene().seek(static_cast<int>(checked("tick", tick, 0, limits::ticks)));
    });
}

SG_API int32_t sg_preview_get(sg_handle preview, sg_preview_info* info) {
    return numberFrom(__func__, [&] {
        const Scene& scene = the<PreviewEffect>(preview).scene();
        const Int2 size = naturalSize(scene);
        *present("info", info) = {size.x, size.y, scene.duration(), scene.loops(), scene.posterTick()};
    });
}

SG_API sg_handle sg_screen_create(sg_handle palette) {
    return handleFrom(__func__, [&] {
        auto screen = std::make_shared<ScreenEffect>();
        if (palette != 0)
            screen->palette = the<Preset>(palette).as<Palette>();
        return screen;
    });
}

SG_API int32_t sg_screen_set_area(sg_handle screen, double left, double top, double right, double bottom) {
    return numberFrom(__func__, [&] { the<ScreenEffect>(screen).area = checkedBox(left, top, right, bottom); });
}

SG_API int32_t sg_screen_wobble(sg_handle screen, double pixels, double seconds, double frequency) {
    return numberFrom(__func__, [&] {
        ScreenEffect& swaying = the<ScreenEffect>(screen);
        swaying.wobble = {checked("pixels", pixels), checked("seconds", seconds, 0), checked("frequency", frequency)};
        swaying.swayed = 0;
    });
}
}

} // namespace shotglass::c
