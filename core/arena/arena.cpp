#include "core/arena/arena.h"

#include "core/arena/cast.h"
#include "core/base/text.h"
#include "core/fields/declare.h"

#include <set>

namespace shotglass {
namespace {

double mostLasersOf(const Foe::Gun& gun) {
    return gun.pattern->compiled()->failure.empty() ? gun.pattern->mostLasers() : 0;
}

/// Each of a foe's phases may be the worst.
template <class Combine>
double mostLasersOf(const Foe& foe, Combine combine) {
    double most = 0;
    for (const Foe::Phase& phase : foe.phases) {
        double ofPhase = 0;
        for (const Foe::Gun& gun : phase.guns)
            ofPhase = combine(ofPhase, mostLasersOf(gun));
        most = std::max(most, ofPhase);
    }
    return most;
}

/// At the worst moment, if all foes that are there fire.
double mostLasersAtOnce(const std::vector<Foe>& foes) {
    std::map<int, double> changes;
    double ofWaiting = 0;
    for (const Foe& foe : foes) {
        const double lasers = mostLasersOf(foe, std::plus());
        (foe.waits ? ofWaiting : changes[foe.arrivesAt]) += lasers;
        if (const Foe::Phase& phase = foe.phases.front(); phase.move == Foe::Move::Pass)
            changes[foe.arrivesAt + toTicks(std::min(phase.route->length() / phase.speed, 1e6)) + 1] -= lasers;
    }
    double most = ofWaiting;
    double now = 0;
    for (const auto& [tick, change] : changes)
        most = std::max(most, now += change);
    return most;
}

} // namespace

const Fields& Player::fields() {
    static const Fields all{
        field("at", &Player::at, "The player's starting position, measured from the arena's centre.", placeRange),
        field("sprite", &Player::sprite, "The sprite that shows the player. Without one, a ring marks its place.",
              cosmetic()),
        field("shield", &Player::shield, "The shield that lights up where bullets hit the player.", cosmetic()),
        field("trail", &Player::trail, "The trail that the player leaves on the floor.", cosmetic()),
        field("bullet", &Player::bullet, "The bullet that the player fires."),
        field("lens", &Player::lens, "The lens that the player puts down with Space. Without one, Space does nothing."),
        field("health", &Player::health, "How much health the player starts with.", healthRange),
        field("radius", &Player::radius, "The radius of the circle in which bullets hit the player.", bodyRange),
        field("speed", &Player::speed, "How fast the player moves.", walkRange),
        field("grace", &Player::grace, "How long the player is safe from further damage after a hit.",
              {.min = 0, .max = 10, .unit = "s", .slider = 2}),
        field("fire_interval", &Player::fireInterval, "The time from one of the player's shots to the next.",
              {.min = 0.01, .max = 10, .unit = "s", .slider = 1}),
        field("bullet_speed", &Player::bulletSpeed, "How fast the player's shots fly.",
              {.min = 1, .max = 20'000, .unit = "px/s", .slider = 1000}),
        field("fires", &Player::fires,
              "Whether the player fires at the cursor, or always up the screen, as in a shmup.",
              {.choices = "at_cursor|up"}),
        field("guns", &Player::guns, "How many shots the player fires side by side.", {.min = 1, .max = 9}),
        fieldLike(&Enemy::front, &Player::front),
        field("focus", &Player::focus, "The share of its speed that the player keeps while the focus key is held.",
              {.min = 0.05, .max = 1}),
        field("graze", &Player::graze,
              "A bullet that comes this near to the hit circle is grazed, and scores. At 0 none is.",
              {.min = 0, .max = 200, .unit = "px", .slider = 40, .zeroName = "Off"}),
        field("graze_score", &Player::grazeScore, "The points that the player earns for each grazed bullet.",
              {.min = 0, .max = 1e6, .slider = 100}, [](const Player& player) { return player.graze > 0; }),
        field("bombs", &Player::bombs, "How many bombs the player starts with.", {.min = 0, .max = 99, .slider = 9}),
        field(
            "bomb_time", &Player::bombTime, "For how long a bomb cancels all enemy bullets, and keeps the player safe.",
            {.min = 0.02, .max = 30, .unit = "s", .slider = 5}, [](const Player& player) { return player.bombs > 0; }),
    };
    return all;
}

const Fields& Wall::fields() {
    static const Fields all{
        field("at", &Wall::at, "The position of the wall's centre, measured from the arena's centre.", placeRange),
        field("size", &Wall::size, "The wall's size on the floor, along x and y.",
              {.min = 1, .max = 4096, .unit = "px"}),
        field("height", &Wall::height,
              "How high the wall is drawn. Bullets fly 18 px above the floor, but a lower wall stops them too.",
              cosmetic({.min = 1, .max = 200, .unit = "px"})),
    };
    return all;
}

const Fields& Item::fields() {
    static const Spec factor{.min = 0.1, .max = 100, .unit = "×", .slider = 4};
    static const Fields all{
        field("at", &Item::at, "The item's position, measured from the arena's centre.", placeRange),
        field("sprite", &Item::sprite, "The sprite that shows the item until it is picked up.", cosmetic()),
        field("fire_rate", &Item::fireRate, "Multiplies the player's rate of fire while the item lasts.", factor),
        field("damage", &Item::damage, "Multiplies the damage of the player's shots while the item lasts.", factor),
        field("duration", &Item::duration, "How long the item's effect lasts once it is picked up.",
              {.min = 0.1, .max = 3600, .unit = "s", .slider = 30}),
    };
    return all;
}

const Fields& ArenaLook::fields() {
    using Self = ArenaLook;
    static const Fields all{
        field("sky", &Self::sky, "An image that is repeated behind the arena."),
        field("ground", &Self::ground,
              "An image that is repeated over the floor, once for each tile, in place of the grid."),
        field("background", &Self::background, "The colour of the space around the floor."),
        field("ambient", &Self::ambient, "The colour of the light on the floor, the walls and the boss."),
        field("floor", &Self::floor, "The colour of the floor's tiles."),
        field("lines", &Self::lines, "The colour of the lines between the floor's tiles."),
        field("walls", &Self::walls, "The main colour of the walls."),
        field("edges", &Self::edges, "The colour of the glowing trim along the top of the walls."),
        field("tile", &Self::tile, "The width of one floor tile.",
              {.min = 4, .max = 1024, .unit = "px", .slider = 200}),
        field("scroll", &Self::scroll,
              "How fast the floor moves along x and y, as in a scrolling level. Trails move with it.",
              {.min = -2000, .max = 2000, .unit = "px/s"}),
        field("clouds", &Self::clouds, "A trail preset whose background clouds pass behind the arena."),
        field("screen", &Self::screen,
              "The size of a low-resolution screen that the arena is drawn on and then enlarged from. "
              "[0, 0] draws at full resolution.",
              {.min = 0, .max = limits::imageSide, .unit = "px", .control = Control::ScreenSize}),
        field("pixel", &Self::pixel,
              "How many of the arena's pixels make one of the screen's. Sprites whose cell is this size stay sharp. "
              "At 0 the arena is fitted to the screen.",
              {.min = 0, .max = 16, .unit = "px", .slider = 4, .zeroName = "Fit"},
              [](const Self& look) { return look.hasScreen(); }),
        field("palette", &Self::palette, "A palette that limits the whole screen to its colours."),
        field("font", &Self::font, "The font of the score and the messages. Without one, the stock font is used."),
    };
    return all;
}

void ArenaLook::validate(Report& report) const {
    if ((screen.x == 0) != (screen.y == 0))
        report.warning(pointerTo(&ArenaLook::screen), "has no effect until both sides are set");
}

Int2 ArenaLook::screenFor(Int2 target) const {
    constexpr double leastShare = 0.75;
    if (!hasScreen())
        return Int2(0);
    const double fit = std::min(1.0 * target.x / screen.x, 1.0 * target.y / screen.y);
    return pixel > 0 && std::floor(fit) < leastShare * fit ? Int2(0) : screen;
}

const Fields& Wobble::fields() {
    static const Fields all{
        field("amount", &Wobble::amount, "How far the screen sways at first. At 0 it stays still.",
              {.min = 0, .max = 100, .unit = "px", .slider = 20}),
        field("duration", &Wobble::duration, "How long the screen takes to settle.",
              {.min = 0.01, .max = 10, .unit = "s", .slider = 2}),
        field("frequency", &Wobble::frequency, "How many times a second the screen sways.",
              {.min = 0, .max = 30, .unit = "Hz"}),
    };
    return all;
}

const Fields& Arena::fields() {
    static const Fields all = sections({
        {"Stage",
         {
             field("size", &Arena::size, "The size of the arena's floor, along x and y.",
                   {.min = 100, .max = 4096, .unit = "px"}),
             field("camera", &Arena::camera,
                   "Whether the arena is seen at an angle or from straight above. "
                   "In both views the keys move the player along the screen.",
                   {.choices = "isometric|top_down"}),
             field("edges", &Arena::edges,
                   "Whether bullets hit walls at the arena's edges, or fly out of it as they do in a shmup.",
                   {.choices = "walls|open"}),
             field("rank", &Arena::rank, "How hard the patterns are, from 0 to 1, unless a run asks for another rank.",
                   unitRange),
             field("seed", &Arena::seed,
                   "Picks the foes' random numbers, in the patterns that do not repeat exactly. "
                   "The same seed always plays the same.",
                   seedRange),
             field("look", &Arena::look, "The arena's colours, light, floor and screen.", cosmetic()),
         }},
        {"Cast",
         {
             field("player", &Arena::player, "The ship that the player flies, with its weapons and its look."),
             field("enemies", &Arena::enemies, "The enemies to shoot down, which walk or stand as turrets.",
                   {.longest = 256}),
             field("waves", &Arena::waves, "Enemies that arrive at set times, and fly along a path.", {.longest = 32}),
             field("boss", &Arena::boss, "The arena's boss, which changes its attack as its health falls."),
             field("items", &Arena::items,
                   "Power-ups that lie on the floor and strengthen the player's fire for a while.", {.longest = 256}),
             field("walls", &Arena::walls, "The walls, which block bullets, movement and the enemies' sight.",
                   {.longest = 512}),
         }},
        {"Feedback",
         {
             field("wobble", &Arena::wobble, "How the screen sways when the player takes damage.", cosmetic()),
             field("debris", &Arena::debris,
                   "The burst where the player grazes a bullet, or one with no impact of its own hits a wall.",
                   cosmetic({.stock = "stock:debris"})),
             field("explosion", &Arena::explosion,
                   "The burst of whatever is shot down. The boss has many, and a picked-up item a smaller one.",
                   cosmetic({.stock = "stock:explosion"})),
             field("cancel", &Arena::cancel, "The burst of a cancelled bullet that has none of its own.",
                   cosmetic({.stock = "stock:cancel"})),
         }},
    });
    return all;
}

void Arena::validate(Report& report) const {
    const Cast cast(*this);
    const auto higher = [](double one, double other) { return std::max(one, other); };
    // A pattern that has too many by itself says so itself.
    const auto hasTooMany = [&](const Foe& foe) { return mostLasersOf(foe, higher) > limits::lasers; };
    if (const double lasers = mostLasersAtOnce(cast.foes);
        lasers > limits::lasers && std::ranges::none_of(cast.foes, hasTooMany))
        report.warning("", "its foes together would have up to " + numberText(std::round(lasers)) +
                               " lasers shine at once, and they stop past the limit of 2,000; fire fewer at a time");
    std::set<std::string> missing;
    for (const auto& [foe, name] : cast.socketsFiredFrom())
        if (!foe->sprite->socketNamed(name) && missing.insert(name).second)
            report.warning("", "a pattern fires from the socket " + inQuotes(name) +
                                   ", which its foe's sprite lacks, so it fires from the middle");
}

std::vector<Box> Arena::wallBoxes() const {
    std::vector<Box> boxes(walls.size());
    std::transform(walls.begin(), walls.end(), boxes.begin(), std::mem_fn(&Wall::box));
    return boxes;
}

} // namespace shotglass
