#include "core/flight/quad_atlas.h"

namespace shotglass {

QuadLook QuadAtlas::lookOf(const BulletDraw::Look& look, const ImagePtr& ramp, Blend blend) {
    const BulletLife& life = look.life;
    const std::vector<Reel::Frame>& frames = look.reel->frames;
    const std::size_t levelCount = levelsOf(frames.front().shape).size();
    QuadLook texels{glm::vec4(look.size, look.pivot),
                    glm::vec4(direction(-look.facing), look.turns, blend == Blend::Alpha),
                    glm::vec4(rowOf(ramp), frames.size(), levelCount, look.ownColors),
                    glm::vec4(static_cast<int>(life.wayIn), life.inTime, static_cast<int>(life.wayOut), life.outTime),
                    glm::vec4(life.pulse, life.pulseRate, look.spin, life.stretch),
                    glm::vec4(life.rampShift, life.shiftTime, life.rampCycle, look.sharpness())};
    for (const Reel::Frame& frame : frames) {
        const QuadLook& rectangles = levelsOf(frame.shape);
        texels.emplace_back(frame.end, 0, 0, 0);
        for (std::size_t level = 0; level < levelCount; ++level)
            texels.push_back(rectangles[std::min(level, rectangles.size() - 1)]);
    }
    return texels;
}

void QuadAtlas::enter(const BulletDraw& batch) {
    for (const BulletDraw::Look& look : batch.looks)
        for (const Reel::Frame& frame : look.reel->frames)
            levelsOf(frame.shape);
    for (const ImagePtr& ramp : batch.ramps)
        rowOf(ramp);
}

int QuadAtlas::firstLevelOf(const Shape& shape) const {
    int level = 0;
    while (std::max(shape.level(level)->width, shape.level(level)->height) > longest)
        ++level;
    return level;
}

/// An engine's own mipmaps would mix neighbours, so the smaller levels lie in a column beside the full one.
const QuadLook& QuadAtlas::levelsOf(const std::shared_ptr<const Shape>& shape) {
    QuadLook& rectangles = levels[shape];
    if (!rectangles.empty())
        return rectangles;
    const int first = firstLevelOf(*shape);
    Int2 block = shape->level(first)->size() + 2;
    Int2 next(block.x, 0);
    rectangles.emplace_back(1, 1, shape->level(first)->size());
    for (int level = first + 1; shape->level(level) != shape->level(level - 1); ++level) {
        const Int2 sides = shape->level(level)->size();
        rectangles.emplace_back(next + 1, sides);
        block = glm::max(block, next + sides + 2);
        next.y += sides.y + 2;
    }
    const glm::vec4 corner(packer.place(block), 0, 0);
    for (glm::vec4& rectangle : rectangles)
        rectangle += corner;
    return rectangles;
}

int QuadAtlas::rowOf(const ImagePtr& ramp) {
    const auto found = std::ranges::find_if(rows, [&](const ImagePtr& row) { return row == ramp || *row == *ramp; });
    const auto row = static_cast<int>(found - rows.begin());
    if (found == rows.end())
        rows.push_back(ramp);
    return row;
}

Image QuadAtlas::shapes() const {
    requireImageSize(packer.size().x, packer.size().y);
    Image sheet(packer.size());
    for (const auto& [shape, rectangles] : levels)
        for (int level = 0; level < std::ssize(rectangles); ++level)
            sheet.paste(*shape->level(firstLevelOf(*shape) + level), Int2(rectangles[level]), 1);
    return sheet;
}

Image QuadAtlas::ramps() const {
    Image sheet({Ramp::texels, std::max(static_cast<int>(rows.size()), 1)});
    for (int row = 0; row < std::ssize(rows); ++row)
        sheet.paste(*rows[row], {0, row});
    return sheet;
}

EnteredLooks::EnteredLooks(const BulletDraw& batch, Blend blend,
                           const std::function<float(const BulletDraw::Paint&)>& enterLook)
    : instances(batch.byBlend[static_cast<std::size_t>(blend)]),
      moments(batch.moments[static_cast<std::size_t>(blend)]), rampCount(batch.ramps.size()),
      starts(batch.looks.size() * rampCount, -1) {
    for (const BulletDraw::Instance& instance : instances)
        if (float& start = starts[indexOf(instance.paint)]; start < 0)
            start = enterLook(instance.paint);
}

void EnteredLooks::writeRecords(std::span<glm::vec4> room) const {
    constexpr std::size_t texelsEach = std::tuple_size_v<QuadRecord>;
    const std::size_t count = std::min(instances.size(), room.size() / texelsEach);
    const BulletDraw::Moment still;
    for (std::size_t i = 0; i < count; ++i) {
        const auto& [at, heading, paint] = instances[i];
        const BulletDraw::Moment& moment = i < moments.size() ? moments[i] : still;
        glm::vec4* record = &room[texelsEach * i];
        record[0] = {at, heading};
        record[1] = {moment.age, moment.left, moment.speed, starts[indexOf(paint)]};
        record[2] = glm::vec4(paint.hue, paint.saturation, paint.value, 1) / glm::vec4(65536.0F / 360, 255, 255, 1);
        record[3] = {moment.scale, moment.opacity, moment.rampShift, moment.erosion};
    }
}

} // namespace shotglass
