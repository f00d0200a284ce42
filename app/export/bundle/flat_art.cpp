#include "app/export/bundle/flat_art.h"
#include "app/project/hashes.h"
#include "core/base/cancelling.h"
#include "core/fields/declare.h"

namespace shotglass {
namespace {

/// An eraser often leaves its colours in a clear pixel.
ImagePtr withoutErasedColors(Image image) {
    for (Color& pixel : image.pixels)
        if (pixel.a == 0)
            pixel = {};
    return std::make_shared<const Image>(std::move(image));
}

} // namespace

FlatArt FlatArt::of(const Picture& picture) {
    return {.frames = {withoutErasedColors(*picture.first())}};
}

FlatArt FlatArt::of(const Font& font, int page) {
    Image glyphs(font.sheet(page).size());
    for (const std::string& character : characters(font.characters))
        if (const std::optional<Font::Glyph> glyph = font.placeOf(character); glyph && glyph->page == page)
            glyphs.paste(font.sheet(page).cropped(glyph->corner, glyph->size), glyph->corner);
    return {.frames = {withoutErasedColors(font.keyed(std::move(glyphs)))},
            .fields = {{fieldOf(&Font::colorKey).key, Value()}}};
}

FlatArt FlatArt::of(const Flipbook& book) {
    FlatArt art;
    std::map<int, int> cellOfFrame;
    for (const Flipbook::Shown& shown : book.timeline()) {
        Cancellable::check();
        if (cellOfFrame.emplace(shown.frame, art.frames.size()).second)
            art.frames.push_back(withoutErasedColors(book.frameImage(shown.frame)));
    }
    Flipbook flat;
    flat.play = book.play;
    if (book.play) {
        const Spec& range = fieldOf(&PackedCell::duration).spec;
        const SheetLayout places = art.layout();
        flat.grid = places.frame;
        double start = 0;
        for (const auto& [frame, end] : book.timeline()) {
            flat.cells.push_back({.at = places.corner(cellOfFrame.at(frame)),
                                  .size = places.frame,
                                  .duration = std::clamp(end - start, range.min, range.max)});
            start = end;
        }
    }
    art.fields = encoded(flat).members();
    return art;
}

SheetLayout FlatArt::layout() const {
    return SheetLayout::squarest(frames.front()->size(), static_cast<int>(frames.size()), 0, limits::imageSide);
}

std::string FlatArt::hash() const {
    std::string all = std::to_string(frames.front()->width);
    for (const ImagePtr& frame : frames)
        all += sha256({reinterpret_cast<const char*>(frame->pixels.data()), frame->pixels.size() * sizeof(Color)});
    return shortHash(all);
}

Image FlatArt::sheet() const {
    const SheetLayout places = layout();
    if (std::max(places.size().x, places.size().y) > limits::imageSide)
        throw Error("its frames do not fit one sheet of 8192 pixels a side; use fewer or smaller ones");
    Image all(places.size());
    for (int i = 0; i < places.count; ++i)
        all.paste(*frames[i], places.corner(i));
    return all;
}

} // namespace shotglass
