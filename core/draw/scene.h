#pragma once

#include "core/base/cancelling.h"
#include "core/base/value.h"
#include "core/draw/draw_list.h"

#include <functional>

namespace shotglass {

class Barrage;

/// Something that happens in a scene, for a timeline to show.
struct Cue {
    int tick;
    std::string name;
};

/// A preset in motion. Panels, `render`, `simulate` and the exports all show a preset through its scene.
class Scene {
public:
    virtual ~Scene() = default;

    /// The state depends on the tick alone, not on which ticks came before.
    void seek(int target) {
        seekWhile(target, [] { return true; });
    }
    /// Takes at least one step towards a tick, and then asks before each further one. `tick` tells how far it came.
    void seekWhile(int target, const std::function<bool()>& mayGoOn) {
        now = jumpTowards(target);
        while (now < target) {
            Cancellable::check();
            ++now;
            stepTo(now);
            if (!mayGoOn())
                break;
        }
    }
    int tick() const { return now; }

    virtual void draw(DrawList& list) const = 0;
    /// A box around the whole effect, at every tick.
    virtual Box bounds() const = 0;
    /// How many ticks the whole effect takes; 0 if it does not move.
    virtual int duration() const { return 0; }
    /// Whether the tick at `duration` is the first again.
    virtual bool loops() const { return false; }
    /// Ticks of an opening that plays once, before the loop. An export holds it, and then the whole loop.
    virtual int opening() const { return 0; }
    /// Ticks until a looping effect has filled up.
    virtual int warmUp() const { return 0; }
    /// A tick that shows the effect well.
    virtual int posterTick() const { return 0; }
    /// A box around the effect at `posterTick`.
    virtual Box posterBounds() const { return bounds(); }
    /// The cues up to a tick; no more than `mostCues`.
    virtual std::vector<Cue> cues(int /*lastTick*/) const { return {}; }
    static constexpr std::size_t mostCues = 2000;
    /// What `simulate` prints beside the tick.
    virtual Value::Object state() const { return {}; }
    /// The scene's bullets and lasers; null if it fires none.
    virtual const Barrage* barrage() const { return nullptr; }
    /// Whether its picture is coloured from a grey buffer, which `render --stage buffer` saves.
    virtual bool hasBuffer() const { return false; }
    /// The grey buffer of a scene that has one, as an opaque image.
    virtual Image bufferImage() const { return {}; }

protected:
    /// Goes to the latest tick up to `target` that it can reach without stepping, and gives that tick.
    virtual int jumpTowards(int target) { return target; }
    /// Simulates one tick, from `next` - 1 to `next`.
    virtual void stepTo(int /*next*/) {}

private:
    int now = 0;
};

/// Draws a scene alone and centred, `zoom` image pixels to a preset pixel.
inline DrawList framed(const Scene& scene, Int2 size, Color background = {}, double zoom = 1) {
    DrawList list(size);
    list.background = background;
    list.camera = {Vec2(size) / 2.0 - scene.bounds().centre() * zoom, zoom};
    scene.draw(list);
    return list;
}

inline Int2 naturalSize(const Scene& scene) {
    return glm::clamp(glm::ceil(scene.bounds().size() - 1e-6), 1.0, 1e9);
}

} // namespace shotglass
