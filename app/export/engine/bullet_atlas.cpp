#include "app/export/engine/bullet_atlas.h"
#include "core/base/packing.h"
#include "core/base/problem.h"
#include "core/base/random.h"
#include "core/fields/declare.h"
#include "core/preset/paths.h"
#include <map>
#include <set>

namespace shotglass {
namespace {

constexpr int mostRows = 256;

struct RampRow {
    std::string digest; ///< Of its colours.
    ImagePtr texels;
    std::set<std::string> sources;
    int row = -1; ///< Negative until it has one.
};

std::string digestOf(const Ramp& ramp) {
    Digest digest;
    for (const Color texel : ramp.baked()->pixels)
        digest.add(std::uint64_t{texel.packed()});
    return digest.text();
}

bool hasNameOf(const RampRow& ramp, const Value& old) {
    return std::ranges::any_of(old["sources"].items(),
                               [&](const Value& name) { return ramp.sources.contains(name.text()); });
}

bool hasColorsOf(const RampRow& ramp, const Value& old) {
    return old["digest"] == ramp.digest;
}

bool hasFileNameOf(const RampRow& ramp, const Value& old) {
    return std::ranges::any_of(old["sources"].items(), [&](const Value& name) {
        return std::ranges::count(ramp.sources, fileName(name.text()), fileName) > 0;
    });
}

/// A ramp keeps the row that it had under one of its names, or else by its colours, or else in another folder.
void assignRows(std::vector<RampRow>& ramps, const Value& previous) {
    std::set<int> taken;
    const auto offer = [&](RampRow& ramp, int row) {
        if (ramp.row >= 0 || taken.contains(row))
            return;
        ramp.row = row;
        taken.insert(row);
    };
    for (const auto matches : {hasNameOf, hasColorsOf, hasFileNameOf})
        for (const Value& old : previous["ramps"].items()) {
            const bool isValidRow = old["row"].number() >= 0 && old["row"].number() < mostRows;
            for (RampRow& ramp : ramps)
                if (isValidRow && matches(ramp, old))
                    offer(ramp, old["row"].integer());
        }
    for (RampRow& ramp : ramps)
        for (int row = 0; ramp.row < 0; ++row)
            offer(ramp, row);
}

/// Only what differs from a still bullet is written. `rectangles` are those of the frames that play.
Value withAnimation(Value entry, const NamedBullet& named, const Value::Array& rectangles) {
    const Bullet& bullet = *named.bullet;
    if (!named.bursts.members().empty())
        entry = entry.with(pointerTo(&Bullet::bursts),
                           named.bursts.with(pointerTo(&BulletBursts::scale), bullet.bursts.scale));
    if (!isLiving(bullet))
        return entry;
    Value::Array frames;
    for (const Reel::Frame& frame : bullet.reel()->frames)
        frames.push_back(Value::object({{"rect", rectangles[frames.size()]}, {"end", frame.end}}));
    return entry.with("/frames", frames)
        .with(pointerTo(&Bullet::ownColors), bullet.keepsColors())
        .with(pointerTo(&Bullet::pixelated), bullet.image && bullet.pixelated)
        .with(pointerTo(&Bullet::spin), bullet.spin)
        .with(pointerTo(&Bullet::life), encoded(bullet.life));
}

} // namespace

bool isLiving(const Bullet& bullet) {
    return bullet.isAnimated() || (bullet.image && (bullet.ownColors || bullet.pixelated));
}

BulletAtlas::BulletAtlas(const std::vector<NamedBullet>& bullets, int padding, const Value& previous) {
    std::vector<RampRow> rows;
    std::vector<ImagePtr> images;
    std::map<ImagePtr, std::size_t> indexOfImage;
    std::vector<std::size_t> rowOfBullet;
    for (const NamedBullet& each : bullets) {
        const std::string digest = digestOf(*each.bullet->ramp);
        const std::size_t row = std::ranges::find(rows, digest, &RampRow::digest) - rows.begin();
        if (row == mostRows)
            throw Error("more distinct ramps than the limit of 256 in an atlas; share ramps and vary the hue, or "
                        "export two atlases");
        if (row == rows.size())
            rows.push_back({.digest = digest, .texels = each.bullet->ramp->baked()});
        rows[row].sources.insert(each.ramp);
        rowOfBullet.push_back(row);
        for (const Reel::Frame& frame : each.bullet->reel()->frames)
            if (indexOfImage.emplace(frame.shape->level(0), images.size()).second)
                images.push_back(frame.shape->level(0));
    }
    assignRows(rows, previous);

    std::vector<Int2> sizes;
    sizes.reserve(images.size());
    for (const ImagePtr& image : images)
        sizes.push_back(image->size());
    const Packing packing = packRectangles(sizes, padding);
    naming("shapes.png", [&] { requireImageSize(packing.size.x, packing.size.y); });
    shapes = Image(packing.size);
    for (std::size_t i = 0; i < images.size(); ++i)
        shapes.paste(*images[i], packing.corners[i], padding);

    std::map<int, Value> rowEntries;
    for (const RampRow& ramp : rows)
        rowEntries[ramp.row] = Value::object({{"row", ramp.row},
                                              {"digest", ramp.digest},
                                              {"sources", Value::Array(ramp.sources.begin(), ramp.sources.end())}});
    ramps = Image({Ramp::texels, rowEntries.rbegin()->first + 1});
    for (const RampRow& ramp : rows)
        ramps.paste(*ramp.texels, {0, ramp.row});
    Value::Array rampList;
    for (const auto& entry : rowEntries)
        rampList.push_back(entry.second);

    Value::Array entries;
    for (std::size_t i = 0; i < bullets.size(); ++i) {
        const Bullet& bullet = *bullets[i].bullet;
        Value::Array rectangles;
        for (const Reel::Frame& frame : bullet.reel()->frames) {
            const std::size_t image = indexOfImage.at(frame.shape->level(0));
            const Int2 corner = packing.corners[image];
            rectangles.push_back(
                Value::object({{"x", corner.x}, {"y", corner.y}, {"w", sizes[image].x}, {"h", sizes[image].y}}));
        }
        const Value entry = Value::object({{"name", bullets[i].name},
                                           {"rect", rectangles.front()},
                                           {"row", rows[rowOfBullet[i]].row},
                                           {"hue", bullet.hue},
                                           {"size", bullet.drawnSize().x},
                                           {"blend", choiceName(&Bullet::blend, bullet.blend)},
                                           {"pivot", bullet.pivot},
                                           {"facing", bullet.facing},
                                           {"turns", bullet.turns},
                                           {"hit_radius", bullet.hitRadius},
                                           {"side", choiceName(&Bullet::side, bullet.side)},
                                           {"damage", bullet.damage},
                                           {"meta", bullets[i].meta.isNull() ? Value::object({}) : bullets[i].meta}});
        entries.push_back(withAnimation(entry, bullets[i], rectangles));
    }
    json = Value::object({{"shapes_image", "shapes.png"},
                          {"ramps_image", "ramps.png"},
                          {"rows", ramps.height},
                          {"bullets", entries},
                          {"ramps", rampList}});
}

} // namespace shotglass
