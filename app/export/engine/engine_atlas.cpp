#include "app/export/engine/engine_atlas.h"

namespace shotglass {

Image asOpaqueShape(Image grey) {
    for (Color& pixel : grey.pixels)
        pixel = {pixel.r, pixel.a, 0, 255};
    return grey;
}

Image asOpaqueRamps(const Image& ramps) {
    Image both(ramps.size() * Int2(2, 1));
    for (int y = 0; y < ramps.height; ++y)
        for (int x = 0; x < ramps.width; ++x) {
            const Color texel = ramps.at(x, y);
            both.at(x, y) = texel.opaque();
            both.at(x + ramps.width, y) = {texel.a, texel.a, texel.a, 255};
        }
    return both;
}

// Godot 3's shapes have another form, and its export may share a folder with LÖVE's.
EngineAtlas::EngineAtlas(EngineFolder& destination)
    : folder(destination), shapesFile(folder.reserveImage(folder.keepsToFirstFormat() ? "shapes" : "quad_shapes")),
      rampsFile(folder.reserveImage("ramps")) {}

void EngineAtlas::write() const {
    if (revision() == 0)
        return;
    const bool isForGodot3 = folder.keepsToFirstFormat();
    // There a row travels in one byte of a colour.
    if (isForGodot3 && ramps().height > 256)
        throw Error("more distinct ramps than the limit of 256 in an export; share ramps and vary the hue");
    const Image sheet = naming(shapesFile, [&] { return shapes(); });
    folder.writeReservedImage(shapesFile, isForGodot3 ? asOpaqueShape(sheet) : sheet);
    folder.writeReservedImage(rampsFile, asOpaqueRamps(ramps()));
}

} // namespace shotglass
