// Bullets, the particles of bursts, and lasers.
#include "core/bullet/birth_order.h"
#include "core/bullet/bullet_crowd.h"
#include "core/commands/patch.h"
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

DrawCommand& addBulletCommand(Shader shader, bool isSwitched, Blend blend, std::initializer_list<glm::vec4> own,
                              Sheet& sheet) {
    const SharedBulletTextures& textures = sheet.easel.painter.bulletTextures;
    DrawCommand& command = sheet.add(shaderNumber(shader, {isSwitched}), own, {textures.shapes, textures.ramps});
    command.onlyAdds = blend == Blend::Additive;
    return command;
}

void paintListed(const BulletDraw& batch, Blend blend, Sheet& sheet) {
    const std::size_t count = batch.byBlend[static_cast<std::size_t>(blend)].size();
    if (count == 0)
        return;
    const EnteredLooks looks(
        batch, blend, [&](const BulletDraw::Paint& paint) { return enterLook(batch, paint, blend, sheet.easel); });
    const std::size_t first = sheet.easel.numbers.size();
    looks.writeRecords(sheet.easel.numbers.extend(count * std::tuple_size_v<QuadRecord>));
    addBulletCommand(Shader::Bullet, batch.erodes, blend, {}, sheet);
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

/// Bullets of each finish are drawn together, over those that have none.
void paintByFinish(const BulletDraw& batch, Sheet& sheet) {
    for (BulletDraw::Part& part : batch.partsByFinish(sheet.camera)) {
        const DrawList::Entry entry{std::make_shared<const BulletDraw>(std::move(part.bullets)), sheet.camera};
        if (part.finishing.changesPicture() && !sheet.countsOverdraw)
            paintFinished({&entry, 1}, part.finishing, entry.camera, sheet);
        else
            paintAnyItem(entry.item, sheet);
    }
}

/// The particles pile up as one grey picture, and that meets the ramp.
void paintMerged(const BulletDraw& batch, Sheet& sheet) {
    static const ImagePtr thickness = Ramp{.stops = {{0, white}, {1, white.faded(0)}}}.baked();
    BulletDraw grey = batch;
    grey.merging.reset();
    std::ranges::fill(grey.ramps, thickness);
    const bool covers = grey.instances(Blend::Additive).empty();
    if (!covers) {
        std::swap(grey.byBlend[0], grey.byBlend[1]);
        std::swap(grey.moments[0], grey.moments[1]);
    }
    if (grey.instances(Blend::Alpha).empty())
        return;
    const BulletDraw::Paint paint = grey.instances(Blend::Alpha).front().paint;
    const ImagePtr& ramp = batch.ramps[paint.row];
    const DrawList::Entry entry{std::make_shared<const BulletDraw>(std::move(grey)), sheet.camera};
    const double lightReach = std::max(std::round(batch.merging->lightReach * sheet.camera.zoom), 1.0);
    if (DrawCommand* command = Patch{}.paint(
            {&entry, 1}, sheet, shaderNumber(Shader::Merge),
            {glm::vec4(paint.hue * (6.0 / 65536), covers, batch.merging->light, lightReach), glm::vec4(0)},
            sheet.store.image({ramp}, [&] { return *ramp; })))
        command->onlyAdds = !covers;
}

/// The faster way knows neither walls nor erosion, and rounds otherwise than a finish may.
bool mayBeLeftAlone(const BulletDraw& batch, const Sheet& sheet) {
    const bool isPlain = !batch.erodes && !sheet.isPatch && (!sheet.walls || sheet.camera.isFlat());
    return sheet.easel.painter.leavesBullets && (isPlain || sheet.countsOverdraw);
}

} // namespace

void paintItem(const std::shared_ptr<const BulletDraw>& item, Sheet& sheet) {
    if (item->looks.empty())
        return;
    if (item->hasFinish())
        return paintByFinish(*item, sheet);
    if (item->merging && !sheet.countsOverdraw)
        return paintMerged(*item, sheet);
    if (mayBeLeftAlone(*item, sheet)) {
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
