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
    const auto first = static_cast<float>(easel.numbers.size());
    const std::span<glm::vec4> room = easel.numbers.extend(look.size());
    std::copy_n(look.begin(), room.size(), room.begin());
    return first;
}

DrawCommand& addBulletCommand(Shader shader, bool isInOrder, Blend blend, std::initializer_list<glm::vec4> own,
                              Sheet& sheet) {
    const SharedBulletTextures& textures = sheet.easel.painter.bulletTextures;
    DrawCommand& command = sheet.add(shaderNumber(shader, {isInOrder}), own, {textures.shapes, textures.ramps});
    command.onlyAdds = blend == Blend::Additive;
    return command;
}

void paintListed(const BulletDraw& batch, Blend blend, Sheet& sheet) {
    const std::vector<QuadRecord> records = recordsOf(
        batch, blend, [&](const BulletDraw::Paint& paint) { return enterLook(batch, paint, blend, sheet.easel); });
    if (records.empty())
        return;
    const std::size_t first = sheet.easel.numbers.size();
    const std::span<glm::vec4> room = sheet.easel.numbers.extend(records.size() * std::tuple_size_v<QuadRecord>);
    std::memcpy(room.data(), records.data(), room.size_bytes());
    addBulletCommand(Shader::Bullet, false, blend, {}, sheet);
    sheet.takeRecords(first, std::tuple_size_v<QuadRecord>);
}

/// Where floats lie in this frame's numbers, four to a texel.
struct Column {
    float start;
    std::span<float> room; ///< Lasts until the numbers next grow. It is short if the table is full.
};

Column addColumn(std::size_t length, Easel& easel) {
    const auto start = static_cast<float>(easel.numbers.size());
    const std::span<glm::vec4> texels = easel.numbers.extend((length + 3) / 4);
    return {start, {reinterpret_cast<float*>(texels.data()), std::min(length, 4 * texels.size())}};
}

float enterColumn(std::span<const float> floats, Easel& easel) {
    const Column column = addColumn(floats.size(), easel);
    std::copy_n(floats.begin(), column.room.size(), column.room.begin());
    return column.start;
}

/// The indices of a crowd's bullets of one blend, oldest first.
std::vector<float> birthOrderOf(const BulletCrowd& crowd, Blend blend) {
    std::vector<float> indices;
    indices.reserve(crowd.bullets->size());
    BirthOrder order;
    for (const std::uint32_t i : order.of(*crowd.bullets))
        if (const std::size_t style = crowd.bullets->details[i].style;
            style < crowd.styles.size() && crowd.styles[style].blend == blend)
            indices.push_back(static_cast<float>(i));
    return indices;
}

/// A frame's cost is in the bytes that it uploads, so crowd.glsl gets only the columns that these bullets need.
void paintCrowd(const BulletDraw& batch, Sheet& sheet) {
    Easel& easel = sheet.easel;
    const BulletCrowd& crowd = *batch.crowd;
    const BulletColumns& bullets = *crowd.bullets;
    if (bullets.size() == 0)
        return;
    std::vector<float> styles;
    for (const BulletCrowd::Style& style : crowd.styles)
        styles.insert(styles.end(),
                      {style.blend ? enterLook(batch, style.paint, *style.blend, easel) : 0,
                       static_cast<float>(style.paint.hue), style.blend ? static_cast<float>(*style.blend) : -1, 0});
    const float firstStyle = enterColumn(styles, easel);
    const Column columns = addColumn(crowd.columnCount() * bullets.size(), easel);
    const std::size_t count = crowd.writeColumns(columns.room);

    const auto [weakest, strongest] = crowd.boostUniforms();
    for (const Blend blend : {Blend::Alpha, Blend::Additive}) {
        if (!crowd.uses(blend))
            continue;
        const bool isInOrder = blend == Blend::Alpha;
        const std::vector<float> order = isInOrder ? birthOrderOf(crowd, blend) : std::vector<float>();
        const float firstInOrder = order.empty() ? 0 : enterColumn(order, easel);
        DrawCommand& command = addBulletCommand(Shader::Crowd, isInOrder, blend,
                                                {{columns.start, count, crowd.isAnimated, firstInOrder},
                                                 {firstStyle, crowd.styles.size(), static_cast<float>(blend), 0},
                                                 weakest,
                                                 strongest},
                                                sheet);
        command.numbers = easel.numbers.slot();
        command.count = static_cast<int>(isInOrder ? order.size() : count);
    }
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
    if (item->crowd)
        return paintCrowd(*item, sheet);
    paintListed(*item, Blend::Alpha, sheet);
    paintListed(*item, Blend::Additive, sheet);
}

void paintItem(const std::shared_ptr<const LaserDraw>& item, Sheet& sheet) {
    if (item->records.empty())
        return;
    const std::size_t first = sheet.easel.numbers.size();
    const std::span<glm::vec4> room = sheet.easel.numbers.extend(item->records.size() * std::tuple_size_v<QuadRecord>);
    std::memcpy(room.data(), item->records.data(), room.size_bytes());
    const Laser& laser = *item->laser;
    const QuadLook look = LaserDraw::lookOf(laser, 0);
    sheet.add(shaderNumber(Shader::Laser), {look[0], look[1], look[2]}, {sheet.store.filterable(laser.ramp->baked())})
        .onlyAdds = laser.blend == Blend::Additive;
    sheet.takeRecords(first, std::tuple_size_v<QuadRecord>);
}

} // namespace shotglass
