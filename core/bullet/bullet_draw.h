#pragma once

#include "core/bullet/bullet.h"

#include <array>

namespace shotglass {

struct BulletCrowd;

/// Any mix of bullets, as one vertex array for each blend mode, or as a crowd.
struct BulletDraw {
    struct Look {
        static Look of(const BulletArt& art);
        static Look of(const Bullet& bullet);
        static Look of(const BurstLayer& layer);
        /// Pixel art keeps its own pixels until it is drawn this many times smaller.
        double sharpness() const { return pixelated ? 8 : 1; }

        std::shared_ptr<const Reel> reel;
        Vec2 size;
        Vec2 pivot{0};
        double facing;
        bool turns = true;
        bool ownColors;
        bool pixelated;
        double spin = 0;
        BulletLife life = {};
        Finishing finishing = {};

        bool operator==(const Look&) const = default;
    };
    /// The vertex colour.
    struct Paint {
        std::uint16_t row; ///< An index into `ramps`.
        std::uint16_t hue; ///< 65536 is a full turn.
        std::uint16_t look;
        std::uint8_t saturation = 255;
        std::uint8_t value = 255;
    };
    struct Instance {
        glm::vec2 position;
        glm::vec2 heading;
        Paint paint;
    };
    /// Where one instance is in its life. The shader works its animation out from this and its look.
    struct Moment {
        float age = 0;    ///< In seconds.
        float left = 1e6; ///< Seconds until it is gone.
        float speed = BulletLife::usualSpeed;
        // A burst's curves set the next three.
        float scale = 1;
        float opacity = 1;
        float rampShift = 0;
        /// How far noise has eaten it, below 1; plus 2 × a seed below 64; plus 128 × the noise's cells across.
        float erosion = 0;
    };
    /// Particles of one look and paint that run together.
    struct Merging {
        double light;      ///< How much brighter the upper left of a blob is.
        double lightReach; ///< How far in from its edge, in pixels.
    };
    struct Part;

    static std::uint16_t hueCode(double degrees) {
        return static_cast<std::uint16_t>(std::llround(degrees / 360 * 65536));
    }

    /// Adds the bullet's look and ramp to the batch, if they are new, and gives the paint that draws them.
    Paint paintFor(const Bullet& bullet) { return paintFor(bullet, Look::of(bullet)); }
    Paint paintFor(const BulletArt& art, const Look& look);
    /// The instances of one blend. A bullet that is not animated can be appended directly.
    std::vector<Instance>& instances(Blend blend) { return byBlend[static_cast<std::size_t>(blend)]; }
    void add(Blend blend, const Instance& instance, const Moment& moment);
    /// Adds a bullet with its pivot at `at`. It keeps no moment unless the bullet is animated.
    void add(const Bullet& bullet, Vec2 at, Vec2 heading, const Moment& moment, double addedHue = 0);
    /// Adds a bullet as its image is drawn: unturned, with its middle at `centre`.
    void addUpright(const Bullet& bullet, Vec2 centre, const Moment& moment);
    void addUpright(const Bullet& bullet, Vec2 centre) { addUpright(bullet, centre, posterOf(bullet)); }
    static Moment posterOf(const Bullet& bullet) { return {.age = static_cast<float>(toSeconds(bullet.posterTick()))}; }

    /// A copy in which the crowd is replaced by an instance for each of its bullets.
    BulletDraw listed() const;
    bool hasFinish() const;
    /// The bullets that have no finish, and then those of each, in their squares and held at their frames.
    std::vector<Part> partsByFinish(const Camera& camera) const;

    std::vector<Look> looks;
    std::vector<ImagePtr> ramps;
    std::array<std::vector<Instance>, 2> byBlend;
    /// The moments of the instances in `byBlend`, by index. An instance past the end has the default moment.
    std::array<std::vector<Moment>, 2> moments;
    std::shared_ptr<const BulletCrowd> crowd; ///< If set, there are no instances.
    bool erodes = false;                      ///< Some moments have an erosion.
    std::optional<Merging> merging;
};

struct BulletDraw::Part {
    Finishing finishing;
    BulletDraw bullets; ///< Its looks have no finish.
};

} // namespace shotglass
