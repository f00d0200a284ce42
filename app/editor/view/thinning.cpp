#include "app/editor/view/thinning.h"
#include "core/bullet/bullet_draw.h"
#include "core/laser/laser_draw.h"
#include "core/shield/shield.h"
#include "core/sprite/sprite_draw.h"
#include "core/trail/trail.h"

namespace shotglass {
namespace {

/// Placing a polygon takes as long as filling so many pixels.
constexpr double pixelsPerPolygon = 60;

/// Where an entry is drawn.
struct Screen {
    Camera camera;
    Box area;

    /// How many pixels of it a square around a point covers.
    double covered(Vec2 centre, Vec2 half) const {
        const Vec2 size = Box::around(camera.toScreen(centre), half * camera.zoom).within(area).size();
        return size.x * size.y;
    }
};

/// Adds up a long list from a few of its items.
template <class T, class Weigh>
double sampledSum(const std::vector<T>& items, Weigh weigh) {
    // Odd, so that it does not fall in step with a ring of bullets.
    const std::size_t stride = (items.size() / 500) | 1U;
    double sum = 0;
    for (std::size_t i = 0; i < items.size(); i += stride)
        sum += weigh(items[i]) + pixelsPerPolygon;
    return sum * static_cast<double>(stride);
}

double pixelsOf(const BulletDraw& batch, const Screen& screen) {
    double sum = 0;
    for (const std::vector<BulletDraw::Instance>& instances : batch.byBlend)
        sum += sampledSum(instances, [&](const BulletDraw::Instance& bullet) {
            return screen.covered(bullet.position, batch.looks[bullet.paint.look].size / 2.0);
        });
    return sum;
}

double pixelsOf(const LaserDraw& batch, const Screen& screen) {
    return batch.pixels * screen.camera.zoom * screen.camera.zoom;
}

double pixelsOf(const StrokeDraw& lines, const Screen& screen) {
    return sampledSum(lines.strokes, [&](const StrokeDraw::Stroke& stroke) {
        const Vec2 from = screen.area.nearest(screen.camera.toScreen(Vec2(stroke.from)));
        const Vec2 to = screen.area.nearest(screen.camera.toScreen(Vec2(stroke.to)));
        return screen.covered(Vec2(stroke.from), Vec2(stroke.radius)) +
               glm::distance(from, to) * std::min(2 * stroke.radius * screen.camera.zoom, screen.area.size().y);
    });
}

double pixelsOf(const SpriteDraw& sprite, const Screen& screen) {
    // Each pixel is a fan of six triangles.
    return 6 * pixelsPerPolygon * static_cast<double>(sprite.pose.mesh->cells.size()) +
           screen.covered(sprite.at, sprite.pose.halfExtent());
}

double pixelsOf(const ShieldDraw& dome, const Screen& screen) {
    return screen.covered(dome.at, dome.shield->stretch * dome.shield->radius);
}

double pixelsOf(const TrailDraw& trail, const Screen& screen) {
    return screen.covered(trail.box.centre(), trail.box.size() / 2.0);
}

double pixelsOf(const RibbonDraw& ribbons, const Screen& screen) {
    const Ribbon& ribbon = ribbons.trail->ribbon;
    return sampledSum(ribbons.nodes, [&](glm::vec4 node) {
        return screen.covered(Vec2(node), Vec2(ribbon.width, ribbon.spacing()) / 2.0);
    });
}

/// Other items count as free, since a frame has only a few of them.
double pixelsOf(const auto& /*item*/, const Screen& /*screen*/) {
    return 0;
}

/// Picks a share of the things that it is asked about, evenly.
class Sieve {
public:
    explicit Sieve(double keptShare) : share(keptShare) {}

    bool keepsNext() {
        owed += share;
        const bool keeps = owed >= 1;
        owed -= keeps ? 1 : 0;
        return keeps;
    }
    template <class T>
    std::vector<T> sift(const std::vector<T>& items) {
        std::vector<T> kept;
        std::copy_if(items.begin(), items.end(), std::back_inserter(kept), [this](const T&) { return keepsNext(); });
        return kept;
    }

private:
    double share;
    double owed = 0.999;
};

/// The last one is kept, since all panes of a view, and all its frames, usually show the same.
ImagePtr imageOf(const std::shared_ptr<const SpriteMesh>& mesh) {
    static std::weak_ptr<const SpriteMesh> lastMesh;
    static ImagePtr lastImage;
    if (lastMesh.lock() == mesh)
        return lastImage;
    Image image(glm::max(mesh->size, 1));
    for (const SpriteMesh::Cell& cell : mesh->cells)
        image.at(cell.column, cell.row) = cell.color;
    lastMesh = mesh;
    lastImage = std::make_shared<const Image>(std::move(image));
    return lastImage;
}

/// A sprite as plain square pixels, which cost no more than any image.
DrawList::Entry flattened(const DrawList::Entry& entry, const SpriteDraw& sprite) {
    const SpriteDraw::Pose& pose = sprite.pose;
    const ImageDraw flat{imageOf(pose.mesh), Box::around(Vec2(0), pose.from.extent(pose.mesh->size) / 2.0)};
    return {std::make_shared<const ImageDraw>(flat), {entry.camera.toScreen(sprite.at), entry.camera.zoom}, entry.clip};
}

/// The entry with only what the sieve keeps. Nothing if it is left out altogether.
std::optional<DrawList::Entry> thinned(DrawList::Entry entry, Sieve& sieve) {
    if (const auto* bullets = std::get_if<DrawList::Shared<BulletDraw>>(&entry.item)) {
        const BulletDraw& all = **bullets;
        BulletDraw kept{.looks = all.looks, .ramps = all.ramps, .erodes = all.erodes, .merging = all.merging};
        for (std::size_t blend = 0; blend < all.byBlend.size(); ++blend) {
            // A sieve in the same state keeps the same ones.
            kept.moments[blend] = Sieve(sieve).sift(all.moments[blend]);
            kept.byBlend[blend] = sieve.sift(all.byBlend[blend]);
        }
        entry.item = std::make_shared<const BulletDraw>(std::move(kept));
    } else if (const auto* lines = std::get_if<DrawList::Shared<StrokeDraw>>(&entry.item)) {
        entry.item = std::make_shared<const StrokeDraw>(StrokeDraw{(*lines)->blend, sieve.sift((*lines)->strokes)});
    } else if (const auto* ribbons = std::get_if<DrawList::Shared<RibbonDraw>>(&entry.item)) {
        RibbonDraw kept = **ribbons;
        bool keeps = true;
        std::erase_if(kept.nodes, [&](glm::vec4 node) {
            keeps = node == RibbonDraw::gap ? sieve.keepsNext() : keeps;
            return !keeps && node != RibbonDraw::gap;
        });
        entry.item = std::make_shared<const RibbonDraw>(std::move(kept));
    } else if (const auto* sprite = std::get_if<DrawList::Shared<SpriteDraw>>(&entry.item)) {
        return flattened(entry, **sprite);
    } else if (!sieve.keepsNext()) {
        return std::nullopt;
    }
    return entry;
}

} // namespace

bool thinOut(DrawList& list, double pixels) {
    // However large the window, a few layers over all of it are never too much.
    const double allowed = std::max(1.5 * pixels, 6.0 * list.size.x * list.size.y);
    std::array<double, std::variant_size_v<DrawList::Item>> totals{};
    for (DrawList::Entry& entry : list.entries) {
        if (const auto* bullets = std::get_if<DrawList::Shared<BulletDraw>>(&entry.item); bullets && (*bullets)->crowd)
            entry.item = std::make_shared<const BulletDraw>((*bullets)->listed());
        const Screen screen{entry.camera, entry.clip.value_or(list.area())};
        totals[entry.item.index()] += std::visit([&](const auto& item) { return pixelsOf(*item, screen); }, entry.item);
    }
    if (std::ranges::max(totals) <= allowed)
        return false;

    std::map<std::size_t, Sieve> sieves;
    std::vector<DrawList::Entry> kept;
    for (const DrawList::Entry& entry : list.entries) {
        const double total = totals[entry.item.index()];
        Sieve& sieve = sieves.try_emplace(entry.item.index(), allowed / 2 / std::max(total, 1.0)).first->second;
        if (const auto lighter = total > allowed ? thinned(entry, sieve) : entry)
            kept.push_back(*lighter);
    }
    list.entries = std::move(kept);
    return true;
}

} // namespace shotglass
