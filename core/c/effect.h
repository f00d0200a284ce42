#pragma once

#include "core/c/open_bundle.h"
#include "core/c/view.h"

namespace shotglass::c {

/// What can be stepped and drawn.
class Effect : public Object {
public:
    static constexpr const char* sort = "effect";

    virtual void step() {}
    virtual void place(Vec2 /*at*/, double /*angle*/) { throw std::invalid_argument("this effect has no place"); }
    /// Paints the view's part. That is most often what `drawn` gives.
    virtual void paint(View& view, Drawing& drawing);
    /// Brings the events up to date before they are taken.
    virtual void catchUp() {}

    std::vector<sg_event> events;
    std::size_t eventsOfLastStep = 0; ///< The first so many are dropped by the next step.
    std::array<Drawing, SG_SKY + 1> drawings;

protected:
    virtual DrawList drawn(View& view) { return view.everything(); }
};

/// An effect that stands at a place of the game's choosing.
class PlacedEffect : public Effect {
public:
    void place(Vec2 point, double degrees) override {
        at = point;
        turn = direction(degrees);
    }

    Vec2 at{0};
    Vec2 turn{1, 0};
};

} // namespace shotglass::c
