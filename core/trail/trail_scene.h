#pragma once

#include "core/draw/scene.h"
#include "core/trail/wake.h"

namespace shotglass {

class TrailScene : public Scene {
public:
    explicit TrailScene(std::shared_ptr<const Trail> shown)
        : trail(std::move(shown)), wake(Wake::alongPath(*trail, 0)) {}

    Box bounds() const override { return {Vec2(0), Vec2(trail->screen)}; }
    int duration() const override;
    bool loops() const override { return trail->path.loop; }
    int warmUp() const override;
    int posterTick() const override;
    Box posterBounds() const override;
    void draw(DrawList& list) const override;
    Value::Object state() const override;
    bool hasBuffer() const override { return !trail->isRibbon(); }
    Image bufferImage() const override;

    std::shared_ptr<const Trail> trail;
    Wake wake;

private:
    int jumpTowards(int target) override {
        wake = Wake::alongPath(*trail, toSeconds(target));
        return target;
    }
};

} // namespace shotglass
