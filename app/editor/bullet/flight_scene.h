#pragma once
#include "core/attachment/carried.h"
#include "core/bullet/bullet.h"
#include "core/draw/scene.h"

namespace shotglass {

/// The room and the time that a bullet's trail takes in a preview.
struct TrailRoom {
    explicit TrailRoom(const Bullet& bullet);

    double halfWidth = 0;
    int lifeTicks = 0;
    /// The length that a preview is laid out in: the bullet's size, or more if its trail is wide.
    double unit;
    double speed; ///< In pixels a second.
};

/// A bullet that has been flying right for long, with its trail. The camera keeps it at the origin.
class FlightScene : public Scene {
public:
    explicit FlightScene(std::shared_ptr<const Bullet> shown);

    Box bounds() const override;
    int duration() const override;
    bool loops() const override { return true; }
    void draw(DrawList& list) const override;

private:
    int jumpTowards(int target) override;
    void stepTo(int next) override;
    /// How many ticks it has flown at tick 0.
    int headStart() const { return room.lifeTicks + duration(); }
    Vec2 placeAt(int age) const { return {room.speed * toSeconds(age), 0}; }
    Vec2 tailAt(int age) const { return placeAt(age) - Vec2(bullet->trailOffset, 0); }
    Carried flownTrail() const;

    std::shared_ptr<const Bullet> bullet;
    TrailRoom room;
    Carried trail;
};

} // namespace shotglass
