// Bullets, the particles of bursts, and lasers.
#include "core/bullet/birth_order.h"
#include "core/bullet/bullet_crowd.h"
#include "core/commands/sheet.h"
#include "core/laser/laser_draw.h"

#include <cstring>

namespace shotglass {

namespace {

/// Adds a look to this frame's numbers, and gives where it starts.
float enterLook(const BulletDraw& batch, const BulletDraw::Paint& paint, Blend blend, Easel& easel) {
    const QuadLook look =
        easel.painter.bulletTextures.atlas->lookOf(batch.looks[paint.look], batch.ramps[paint.row], blend);
    const auto first = static_cast<float>(easel.tableSize());
    const std::span<glm::vec4> room = easel.extendTable(look.size());
    std::copy_n(look.begin(), room.size(), room.begin());
    return first;
}

void addBulletCommand(bool isShort, Blend blend, std::size_t first, Sheet& sheet) {
    const SharedBulletTextures& textures = sheet.easel.painter.bulletTextures;
    sheet.add(shaderNumber(Shader::Bullet, {isShort}), {}, {textures.shapes, textures.ramps}).onlyAdds =
        blend == Blend::Additive;
    sheet.takeRecords(first, isShort ? 2 : std::tuple_size_v<QuadRecord>);
}

void paintListed(const BulletDraw& batch, Blend blend, Sheet& sheet) {
    const std::vector<QuadRecord> records = recordsOf(
        batch, blend, [&](const BulletDraw::Paint& paint) { return enterLook(batch, paint, blend, sheet.easel); });
    if (records.empty())
        return;
    const std::size_t first = sheet.easel.tableSize();
    const std::span<glm::vec4> room = sheet.easel.extendTable(records.size() * std::tuple_size_v<QuadRecord>);
    std::memcpy(room.data(), records.data(), room.size_bytes());
    addBulletCommand(false, blend, first, sheet);
}

/// All of a bullet but its place and heading. A float holds 24 bits exactly.
glm::vec4 packedLife(const BulletCrowd& crowd, std::size_t i, const BulletDraw::Paint& paint, float look) {
    // No way out takes longer, and no bullet stretches further.
    constexpr int mostTicksLeft = 1023;
    constexpr auto fastest = static_cast<float>(BulletLife::usualSpeed * BulletLife::mostStretches);
    const BulletDetail& detail = crowd.bullets->details[i];
    const int left = std::max(std::min(detail.expires, crowd.tick + mostTicksLeft) - crowd.tick, 0);
    const int speed = static_cast<int>(std::min(fastest, std::abs(crowd.bullets->speed[i])) * 16);
    return {paint.hue | paint.saturation << 16, detail.ageAt(crowd.tick) | paint.value << 16, left | speed << 10, look};
}

void paintCrowd(const BulletDraw& batch, Blend blend, Sheet& sheet) {
    const BulletCrowd& crowd = *batch.crowd;
    std::vector<float> looks;
    looks.reserve(crowd.styles.size());
    for (const BulletCrowd::Style& style : crowd.styles)
        looks.push_back(style.blend == blend ? enterLook(batch, style.paint, blend, sheet.easel) : -1);
    const std::size_t first = sheet.easel.tableSize();
    const std::span<glm::vec4> room = sheet.easel.extendTable(2 * crowd.bullets->size());
    glm::vec4* next = room.data();
    const auto addIfInBlend = [&](std::size_t i) {
        const std::size_t style = crowd.bullets->details[i].style;
        if (style >= looks.size() || looks[style] < 0)
            return;
        const BulletDraw::Instance instance = crowd.instanceAt(i);
        *next++ = {instance.position, instance.heading};
        *next++ = packedLife(crowd, i, instance.paint, looks[style]);
    };
    const std::size_t count = room.size() / 2;
    if (BirthOrder order; blend == Blend::Alpha)
        std::ranges::for_each(order.of(*crowd.bullets).first(count), addIfInBlend);
    else
        for (std::size_t i = 0; i < count; ++i)
            addIfInBlend(i);
    sheet.easel.shortenTable(room.size() - (next - room.data()));
    addBulletCommand(true, blend, first, sheet);
}

} // namespace

void paintItem(const std::shared_ptr<const BulletDraw>& item, Sheet& sheet) {
    if (item->looks.empty())
        return;
    if (sheet.easel.painter.leavesBullets && (!sheet.walls || sheet.camera.isFlat())) {
        sheet.add(shaderNumber(Shader::Bullet), {}).bullets = item;
        return;
    }
    sheet.easel.painter.bulletTextures.enter(*item, sheet.store);
    for (const Blend blend : {Blend::Alpha, Blend::Additive})
        if (!item->crowd)
            paintListed(*item, blend, sheet);
        else if (item->crowd->uses(blend))
            paintCrowd(*item, blend, sheet);
}

void paintItem(const std::shared_ptr<const LaserDraw>& item, Sheet& sheet) {
    if (item->records.empty())
        return;
    const std::size_t first = sheet.easel.tableSize();
    const std::span<glm::vec4> room = sheet.easel.extendTable(item->records.size() * std::tuple_size_v<QuadRecord>);
    std::memcpy(room.data(), item->records.data(), room.size_bytes());
    const Laser& laser = *item->laser;
    const QuadLook look = LaserDraw::lookOf(laser, 0);
    sheet.add(shaderNumber(Shader::Laser), {look[0], look[1], look[2]}, {sheet.store.filterable(laser.ramp->baked())})
        .onlyAdds = laser.blend == Blend::Additive;
    sheet.takeRecords(first, std::tuple_size_v<QuadRecord>);
}

} // namespace shotglass
