#pragma once

#include "core/arena/foes.h"
#include "core/draw/camera.h"
#include "core/lens/lens.h"

namespace shotglass {

struct Player {
    enum class Fire { AtCursor, Up };

    Vec2 at{0, 200};
    double speed = 190;
    double radius = 6;
    double health = 10;
    double grace = 0.5;
    Ref<Bullet> bullet;
    double fireInterval = 0.15;
    double bulletSpeed = 340;
    Ref<Lens> lens;
    Ref<Sprite> sprite;
    Ref<Shield> shield;
    Ref<Trail> trail;
    Front front = Front::None;
    Fire fires = Fire::AtCursor;
    int guns = 1;
    double focus = 0.5;
    double graze = 0;
    int grazeScore = 10;
    int bombs = 0;
    double bombTime = 1.5;

    static const Fields& fields();
};

struct Wall {
    Vec2 at{0};
    Vec2 size{120, 24};
    double height = 32;

    static const Fields& fields();
    Box box() const { return Box::around(at, size / 2.0); }
};

struct Item {
    Vec2 at{0};
    Ref<Sprite> sprite;
    double fireRate = 1.8;
    double damage = 1.5;
    double duration = 12;

    static const Fields& fields();
};

struct ArenaLook {
    Color background = Color::hex(0x0b0d1a);
    Color ambient = Color::hex(0xb9c0e8);
    Color floor = Color::hex(0x252a48);
    Color lines = Color::hex(0x4a5590, 150);
    Color walls = Color::hex(0x434c80);
    Color edges = Color::hex(0x8fa3ff);
    double tile = 60;
    Vec2 scroll{0};
    Ref<Trail> clouds;
    Int2 screen{0};
    Ref<Palette> palette;
    Ref<Font> font;
    double pixel = 0;
    PicturePtr ground;
    PicturePtr sky;

    static const Fields& fields();
    void validate(Report& report) const;
    bool hasScreen() const { return screen.x > 0 && screen.y > 0; }
    /// The screen that is drawn on for a target of this size; 0 for none. With `pixel` set, there is none where
    /// enlarging it by a whole number would leave it small, or where it would have to shrink.
    Int2 screenFor(Int2 target) const;
};

struct Wobble {
    double amount = 5;
    double duration = 0.4;
    double frequency = 9;

    static const Fields& fields();
    /// How far the picture sways so many seconds after a jolt, and where in its wave it is, in radians.
    double amountAfter(double seconds) const { return seconds < duration ? amount * (1 - seconds / duration) : 0; }
    double phaseAfter(double seconds) const { return seconds * frequency * 2 * pi; }
};

struct Arena {
    static constexpr const char* kind = "arena";
    enum class View { Isometric, TopDown };
    enum class Edges { Walls, Open };

    Vec2 size{820};
    View camera = View::Isometric;
    Edges edges = Edges::Walls;
    int seed = 1;
    double rank = Pattern::usualRank;
    Player player;
    std::vector<Wall> walls;
    std::vector<Enemy> enemies;
    std::vector<Wave> waves;
    Boss boss;
    std::vector<Item> items;
    ArenaLook look;
    Wobble wobble;
    Ref<Burst> debris;
    Ref<Burst> explosion;
    Ref<Burst> cancel;

    static const Fields& fields();
    void validate(Report& report) const;
    Burdens<Arena> burdens() const;
    Box bounds() const { return Box::around(Vec2(0), size / 2.0); }
    std::vector<Box> wallBoxes() const;
    /// The camera's angles, at zoom 1 and with the arena's centre on the origin.
    Camera angles() const { return camera == View::Isometric ? Camera::isometric(Vec2(0), 1) : Camera{}; }
};

} // namespace shotglass
