#pragma once

#include "core/base/image.h"
#include "core/draw/finishing.h"

#include <optional>
#include <variant>

namespace shotglass {

/// Anti-aliased lines, rings, squares and glows.
struct StrokeDraw {
    enum class Shape { Line, Ring, Square, Glow, Shadow };
    struct Stroke {
        glm::vec3 from; ///< x, y and lift.
        glm::vec3 to;
        float radius;
        float shape;
        Color color;
    };

    Blend blend = Blend::Alpha;
    std::vector<Stroke> strokes;

    void add(Shape shape, Vec2 from, Vec2 to, double radius, Color color, double lift = 0) {
        strokes.push_back(
            {glm::vec3(from, lift), glm::vec3(to, lift), static_cast<float>(radius), static_cast<float>(shape), color});
    }
    void line(Vec2 from, Vec2 to, double width, Color color, double lift = 0) {
        add(Shape::Line, from, to, width / 2, color, lift);
    }
    void spot(Shape shape, Vec2 at, double radius, Color color, double lift = 0) {
        add(shape, at, at, radius, color, lift);
    }
    void dashes(Vec2 from, Vec2 to, double width, Color color);
    /// A circle that lies on the ground.
    void circle(Vec2 centre, double radius, double width, Color color, double lift = 0);
};

/// An image that lies on the ground.
struct ImageDraw {
    ImagePtr image;
    Box box;
    bool smooth = false;
    Vec2 repeats{1};
};

/// Lit triangles.
struct MeshDraw {
    struct Vertex {
        glm::vec3 position; ///< x, y and lift.
        glm::vec3 normal;
        Color color; ///< Alpha is how much of it glows whatever the light.
    };
    using Mesh = std::vector<Vertex>;

    std::shared_ptr<const Mesh> mesh;
    Vec2 at{0};
    Vec2 facing{1, 0};
    double scale = 1;
    Color ambient = white;
    Color tint = white;
    double flash = 0;
    /// Scenery hides what lies behind it. Any other mesh fits a ball of radius `scale`, and stands as a sprite does.
    bool isScenery = false;
    double pixelSize = 0; ///< Above 0, it is shown in blocks this wide.
};

/// A tiled floor with a pool of light in its middle.
struct FloorDraw {
    Box box;
    double tile;
    Vec2 shift;
    Color color;
    Color lines;
    Color ambient;
    ImagePtr image; ///< Covers each tile, in place of the colours.
};

/// Rings that bend all that has been drawn before them.
struct WaveDraw {
    struct Wave {
        Vec2 at;
        double radius;
        double halfWidth;
        double shift; ///< The furthest that it moves the picture.
    };

    std::vector<Wave> waves;
};

struct BulletDraw;
struct LaserDraw;
struct SpriteDraw;
struct ShieldDraw;
struct TrailDraw;
struct RibbonDraw;

/// What happens to the finished picture, in one pass.
struct ScreenEffects {
    Int2 resolution{0}; ///< If set, draw this many pixels and scale them up by a whole number.
    std::shared_ptr<const PaletteTable> palette;
    double split = 0;  ///< The palette applies right of this share of the width.
    double wobble = 0; ///< In screen pixels.
    double wobblePhase = 0;
    bool overdraw = false; ///< Show how many bullets cover each pixel instead.

    bool any() const { return resolution.x > 0 || palette || wobble > 0 || overdraw; }
    /// The part of a target that the low-resolution screen covers.
    Box area(Int2 target) const;
};

/// One frame, as plain data for the renderer.
class DrawList {
public:
    template <class T>
    using Shared = std::shared_ptr<const T>;
    using Item = std::variant<Shared<StrokeDraw>, Shared<ImageDraw>, Shared<MeshDraw>, Shared<FloorDraw>,
                              Shared<BulletDraw>, Shared<LaserDraw>, Shared<SpriteDraw>, Shared<ShieldDraw>,
                              Shared<TrailDraw>, Shared<RibbonDraw>, Shared<WaveDraw>>;
    /// Entries in a row that share one of these are finished as one picture.
    struct Finished {
        Finishing finishing;
        Camera camera; ///< Its origin is the corner of a square.
    };
    struct Entry {
        Item item;
        Camera camera;
        std::optional<Box> clip;
        Shared<Finished> finished = nullptr;
    };

    explicit DrawList(Int2 pixels) : size(pixels), camera{Vec2(pixels) / 2.0} {}

    template <class T>
    void add(T item) {
        entries.push_back({std::make_shared<const T>(std::move(item)), camera, clip, finished});
    }
    Box area() const { return {Vec2(0), Vec2(size)}; }
    /// The part of the plane that can be seen.
    Box visible() const;

    Int2 size;
    std::optional<Color> background = Color{}; ///< Unset, the frame is drawn over what the target holds.
    Camera camera;                             ///< Applies to the items that are added next.
    std::optional<Box> clip;                   ///< Likewise, in screen pixels.
    Shared<Finished> finished;                 ///< Likewise.
    ScreenEffects screen;
    /// Bullets stay in their columns however few they are, for a list that is painted and dropped at once.
    bool prefersCrowds = false;
    std::vector<Entry> entries;
};

/// While it lives, what is added to a list gets a finish, whose squares start from a point of the plane.
class FinishScope {
public:
    FinishScope(DrawList& drawn, const Finishing& finishing, Vec2 corner = Vec2(0));
    FinishScope(const FinishScope&) = delete;
    FinishScope& operator=(const FinishScope&) = delete;
    ~FinishScope() { list.finished = std::move(outer); }

private:
    DrawList& list;
    DrawList::Shared<DrawList::Finished> outer;
};

/// Keeps what is added next within a part of the plane, under a flat camera.
void clipTo(const Box& part, DrawList& list);

} // namespace shotglass
