#include "core/arena/staging/scenery.h"

namespace shotglass {
namespace {

using Mesh = MeshDraw::Mesh;
using Vertex = MeshDraw::Vertex;

void addQuad(Mesh& mesh, const Vertex& a, const Vertex& b, const Vertex& c, const Vertex& d) {
    mesh.insert(mesh.end(), {a, b, c, a, c, d});
}

Color glowing(Color color, double glow) {
    return color.opaque().faded(glow);
}

void addTop(Mesh& mesh, const Box& box, double lift, Color color) {
    const auto corner = [&](double x, double y) { return Vertex{glm::vec3(x, y, lift), {0, 0, 1}, color}; };
    addQuad(mesh, corner(box.low.x, box.low.y), corner(box.high.x, box.low.y), corner(box.high.x, box.high.y),
            corner(box.low.x, box.high.y));
}

/// The camera never turns, so only the top and the two sides that face it are made.
void addBlock(Mesh& mesh, const Box& box, double bottom, double top, const ArenaLook& look) {
    const Color body = glowing(look.walls, 0);
    const Color foot = glowing(mix(look.walls, look.background, 0.75), 0);
    const auto side = [&](Vec2 from, glm::vec3 normal) {
        addQuad(mesh, {glm::vec3(from, bottom), normal, foot}, {glm::vec3(box.high, bottom), normal, foot},
                {glm::vec3(box.high, top), normal, body}, {glm::vec3(from, top), normal, body});
    };
    side({box.high.x, box.low.y}, {1, 0, 0});
    side({box.low.x, box.high.y}, {0, 1, 0});
    addTop(mesh, box, top, glowing(over(look.edges, look.walls), 1));
    if (const Box inner = box.grown(-2); !inner.empty())
        addTop(mesh, inner, top + 0.2, body);
}

void addKerb(Mesh& mesh, const Arena& arena) {
    const Box inner = arena.bounds();
    const Box outer = inner.grown(kerbWidth);
    const double kerbTop = floorLift + kerbHeight;
    const double bottom = floorLift - slabDepth * 2;
    addBlock(mesh, {outer.low, {inner.low.x, inner.high.y}}, floorLift, kerbTop, arena.look);
    addBlock(mesh, {{inner.low.x, outer.low.y}, {inner.high.x, inner.low.y}}, floorLift, kerbTop, arena.look);
    addBlock(mesh, {{inner.high.x, outer.low.y}, {outer.high.x, inner.high.y}}, bottom, kerbTop, arena.look);
    addBlock(mesh, {{outer.low.x, inner.high.y}, outer.high}, bottom, kerbTop, arena.look);
}

/// A wall: a plinth, courses of stone, and a cap with an inlay.
void addMasonry(Mesh& mesh, const Wall& wall, const ArenaLook& look) {
    constexpr double course = 10;
    ArenaLook stone = look;
    stone.edges = mix(look.walls, white, 0.25);
    const double top = floorLift + wall.height;
    addBlock(mesh, wall.box().grown(3), floorLift, floorLift + std::min(5.0, wall.height), stone);
    for (int i = 0; floorLift + i * course < top; ++i)
        addBlock(mesh, wall.box().grown(-1), floorLift + i * course, std::min(floorLift + (i + 1) * course, top),
                 stone);
    addBlock(mesh, wall.box().grown(2), top - 7, top, stone);
    if (const Box inlay = wall.box().grown(-6); !inlay.empty())
        addTop(mesh, inlay, top + 0.5, glowing(over(look.edges, look.walls), 0.8));
}

/// Joins rings of points into a smooth surface; `centre` gives the point inside that a ring's normals lead away from.
template <class Point, class Centre, class Paint>
void addSurface(Mesh& mesh, int rings, Point point, Centre centre, Paint paint) {
    constexpr int sides = 24;
    const auto vertex = [&](int ring, int side, Color color) {
        const double t = (ring + 0.0) / rings;
        const double degrees = 360.0 * side / sides;
        const glm::dvec3 at = point(t, degrees);
        const glm::dvec3 across = glm::cross(point(t + 0.01, degrees) - point(t - 0.01, degrees),
                                             point(t, degrees + 1) - point(t, degrees - 1));
        const glm::dvec3 normal = glm::length(across) > 1e-12 ? glm::normalize(across) : glm::dvec3(0, 0, 1);
        return Vertex{at, glm::dot(normal, at - centre(t)) < 0 ? -normal : normal, color};
    };
    for (int ring = 0; ring < rings; ++ring) {
        const Color color = paint((ring + 0.5) / rings);
        for (int side = 0; side < sides; ++side)
            addQuad(mesh, vertex(ring, side, color), vertex(ring, side + 1, color), vertex(ring + 1, side + 1, color),
                    vertex(ring + 1, side, color));
    }
}

constexpr Color glaze = Color::hex(0xffffff, 20);
constexpr Color gilding = Color::hex(0xffb640, 70);
constexpr Color enamel = Color::hex(0x5566d8, 30);

/// Spins a profile of (radius, height) about the vertical.
template <class Paint>
void addLathe(Mesh& mesh, const std::array<Vec2, 4>& profile, Paint paint) {
    addSurface(
        mesh, 16,
        [&](double t, double degrees) {
            return glm::dvec3(direction(degrees) * bezier(profile, t).x, bezier(profile, t).y);
        },
        [&](double /*t*/) { return glm::dvec3(0, 0, (profile[0].y + profile[3].y) / 2 - 0.02); }, paint);
}

/// Sweeps a circle along a spine of (x, height).
template <class Paint>
void addTube(Mesh& mesh, const std::array<Vec2, 4>& spine, double fromRadius, double toRadius, Paint paint) {
    const auto centre = [&](double t) { return glm::dvec3(bezier(spine, t).x, 0, bezier(spine, t).y); };
    addSurface(
        mesh, 12,
        [&](double t, double degrees) {
            const Vec2 out = perpendicular(glm::normalize(bezier(spine, t + 0.001) - bezier(spine, t)));
            const Vec2 around = direction(degrees) * glm::mix(fromRadius, toRadius, t * (2 - t));
            return centre(t) + glm::dvec3(out.x * around.x, around.y, out.y * around.x);
        },
        centre, paint);
}

} // namespace

MeshDraw::Mesh wallMesh(const Arena& arena) {
    Mesh mesh;
    if (arena.edges == Arena::Edges::Walls)
        addKerb(mesh, arena);
    for (const Wall& wall : arena.walls)
        addMasonry(mesh, wall, arena.look);
    return mesh;
}

FloorDraw floorOf(const Arena& arena, double tick) {
    const ArenaLook& look = arena.look;
    const ImagePtr ground = look.ground ? look.ground->first() : nullptr;
    const Vec2 period = look.tile * (ground ? Vec2(ground->size()) / (1.0 * ground->width) : Vec2(64));
    return {.box = arena.bounds(),
            .tile = look.tile,
            .shift = glm::mod(look.scroll * (tick / ticksPerSecond), period),
            .color = look.floor,
            .lines = look.lines,
            .ambient = look.ambient,
            .image = ground};
}

void drawBackground(const ArenaLook& look, int tick, DrawList& list) {
    if (look.sky) {
        const ImagePtr image = look.sky->first();
        const Vec2 tile = Vec2(image->size()) * std::max(look.pixel, 1.0);
        const Box seen = list.visible();
        const Vec2 first = glm::floor(seen.low / tile);
        const Vec2 repeats = glm::ceil(seen.high / tile) - first + 1.0;
        list.add(ImageDraw{.image = image, .box = {first * tile, (first + repeats) * tile}, .repeats = repeats});
    }
    if (look.clouds && look.clouds->clouds.cover > 0) {
        const double zoom = list.camera.zoom;
        list.camera.zoom = look.pixel > 0 ? zoom * look.pixel : std::max(1.0, std::round(zoom * 2));
        const Box sky = list.visible();
        list.add(TrailDraw{.trail = look.clouds.shared(),
                           .box = {glm::floor(sky.low), glm::ceil(sky.high)},
                           .ground = glm::round(look.clouds->clouds.wind * toSeconds(tick))});
        list.camera.zoom = zoom;
    }
}

const std::shared_ptr<const MeshDraw::Mesh>& teapotMesh() {
    static const auto teapot = [] {
        Mesh mesh;
        // The body, the lid, its knob, the spout and the handle.
        addLathe(mesh, {{{0.3, -0.42}, {0.7, -0.36}, {0.66, 0.2}, {0.34, 0.33}}}, [](double t) {
            if (t > 0.93)
                return gilding;
            return t > 0.45 && t < 0.56 ? enamel : glaze;
        });
        addLathe(mesh, {{{0.35, 0.33}, {0.33, 0.41}, {0.12, 0.44}, {0.03, 0.46}}},
                 [](double t) { return t < 0.15 ? enamel : glaze; });
        addLathe(mesh, {{{0.03, 0.45}, {0.15, 0.5}, {0.13, 0.61}, {0, 0.61}}}, [](double) { return gilding; });
        addTube(mesh, {{{0.45, -0.14}, {0.8, -0.16}, {0.66, 0.2}, {0.9, 0.3}}}, 0.17, 0.06,
                [](double t) { return t > 0.9 ? gilding : glaze; });
        addTube(mesh, {{{-0.45, 0.18}, {-1.0, 0.36}, {-1.05, -0.14}, {-0.48, -0.22}}}, 0.06, 0.05,
                [](double) { return gilding; });
        return std::make_shared<const Mesh>(std::move(mesh));
    }();
    return teapot;
}

} // namespace shotglass
