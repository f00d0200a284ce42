#include "app/export/engine/engine_data.h"

namespace shotglass {

Value EngineData::image(const std::string& role, const Image& pixels) const {
    return folder.writeImage(input.name + "_" + role, pixels);
}

void EngineData::warn(const std::string& message) const {
    folder.out.warn(input, message);
}

Value boxRow(const Box& box) {
    return Value::Array{box.low.x, box.low.y, box.high.x, box.high.y};
}

Value lookRow(const QuadLook& look) {
    Value::Array row;
    for (const glm::vec4& texel : look)
        row.insert(row.end(), {double{texel.x}, double{texel.y}, double{texel.z}, double{texel.w}});
    return row;
}

Value colorRow(Color color) {
    const Rgba unit = color.unit();
    return Value::Array{unit.r, unit.g, unit.b, unit.a};
}

} // namespace shotglass
