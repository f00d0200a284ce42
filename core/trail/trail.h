#pragma once

#include "core/base/curve.h"
#include "core/palette/finish.h"
#include "core/sprite/sprite.h"
#include "core/trail/ribbon.h"

namespace shotglass {

struct TrailPath {
    std::vector<Vec2> points{{40, 160}, {120, 80}, {200, 160}, {280, 80}};
    double speed = 120;
    bool loop = false;

    static const Fields& fields();
    /// From the first point to the last.
    double length() const;
};

struct TrailEmitter {
    double spacing = 4;
    double lifetime = 2;
    double size = 40;
    double jitter = 0;
    double intensity = 1;
    double sizeVariation = 0;
    double drift = 0;
    Curve sizeCurve{{0, 1}, {1, 1}};
    Curve opacityCurve{{0, 1}, {1, 0}};
    PicturePtr image;

    static const Fields& fields();
};

struct TrailStamp {
    enum class Mode { Add, Mask };

    Mode mode = Mode::Add;
    PicturePtr image;
    Vec2 offset{0};
    double size = 32;
    bool turns = false;

    static const Fields& fields();
};

struct TrailNoise {
    double amount = 0.1;
    double scale = 8;
    bool sticks = false;

    static const Fields& fields();
};

struct TrailBand {
    double from = 0.5;
    double to = 1;
    Color color = white;
    PicturePtr texture;

    static const Fields& fields();
    void validate(Report& report) const;
};

struct CloudStyle {
    double edge = 0.2;
    double outlineWidth = 0.08;
    Color outline = Color::hex(0x7f8fc4);
    Color outer = Color::hex(0xc3d3f0);
    Color inner = white;

    static const Fields& fields();
};

struct BackgroundClouds {
    double cover = 0;
    double scale = 64;
    int octaves = 3;
    Vec2 wind{-6, 0};

    static const Fields& fields();
};

struct Trail {
    static constexpr const char* kind = "trail";
    static constexpr int mostBands = 32;
    enum class Style { Bands, Cloud, Ribbon };

    Style style = Style::Bands;
    std::vector<TrailBand> bands{{0.12, 0.3, Color::hex(0xfbb954)},
                                 {0.3, 0.5, Color::hex(0xcd683d)},
                                 {0.5, 0.75, Color::hex(0x9e4539)},
                                 {0.75, 1, Color::hex(0x7a3045)}};
    CloudStyle cloud;
    TrailNoise noise;
    Ribbon ribbon;
    Finish finish;
    TrailEmitter emitter;
    std::vector<TrailStamp> stamps;
    int seed = 1;
    TrailPath path;
    Int2 screen{320, 240};
    int downscale = 4;
    Vec2 scroll{0};
    Color ground{};
    BackgroundClouds clouds;
    Ref<Sprite> sprite;
    bool overSprite = true;

    static const Fields& fields();
    void validate(Report& report) const;
    Burdens<Trail> burdens() const;
    bool isRibbon() const { return style == Style::Ribbon; }
    // Of its particles, or of a ribbon's nodes.
    double lifetime() const { return isRibbon() ? ribbon.lifetime : emitter.lifetime; }
    double spacing() const { return isRibbon() ? ribbon.spacing() : emitter.spacing; }
    /// How many particles there are at most, along its own path.
    double liveParticles() const;
    /// How many points of its path the emitter passes in a particle's life.
    double pointsPassed() const;
    Int2 bufferSize() const { return (screen + downscale - 1) / downscale; }
};

/// The output stage: a buffer, or the background clouds, through the trail's style.
struct TrailDraw {
    std::shared_ptr<const Trail> trail;
    Box box;                     ///< What is drawn, in whole trail pixels.
    Vec2 ground{0};              ///< How far the ground has moved, in whole pixels.
    Raster<std::uint8_t> buffer; ///< From `box`'s corner, `downscale` pixels to a texel. Empty for the clouds.
    double lift = 0;
};

/// Adds a wake or a sky to the list, with its trail's finish.
void drawTrail(TrailDraw output, DrawList& list);

/// The distance to the nearest of scattered points, on a tile of `voronoiCells` cells a side that repeats.
constexpr int voronoiCells = 32;
const ImagePtr& voronoiTile();

std::unique_ptr<Scene> makeScene(std::shared_ptr<const Trail> trail);

} // namespace shotglass
