#include "core/authoring/sheets/proposal.h"

#include "core/authoring/sheets/font_guess.h"
#include "core/authoring/sheets/grid_guess.h"
#include "core/authoring/sheets/look_guess.h"
#include "core/fields/declare.h"
#include "core/sprite/sprite.h"

namespace shotglass {
namespace {

std::string keyInWords(const SheetGrid& sheet) {
    return sheet.colorKey ? "the colour " + sheet.colorKey->text() + " was taken for transparent" : "";
}

std::string cutInWords(const Flipbook& book) {
    if (book.grid == Int2(0))
        return "";
    const Int2 counts = book.cellCounts(book.image->first()->size());
    const bool isStrip = std::min(counts.x, counts.y) == 1;
    std::string words = isStrip ? "the image was taken for a strip of " : "the image was taken for a sheet of ";
    words += sizeInWords(book.grid) + " frames, ";
    return words + std::to_string(book.frameCount()) + " in all";
}

std::string bothInWords(const std::string& first, const std::string& second) {
    return first + (first.empty() || second.empty() ? "" : ", and ") + second;
}

Proposal fontProposal(const PicturePtr& image) {
    const Font font = guessFont(image);
    const std::vector<std::string> order = characters(font.characters);
    const std::string layout = font.glyphs.empty() ? "in cells of " + sizeInWords(font.grid) : "between separators";
    const std::string cut = "the sheet was taken for " + std::to_string(order.size()) + " characters from " +
                            inQuotes(order.front()) + " to " + inQuotes(order.back()) + ", " + layout;
    return {cuttingFields(font), bothInWords(cut, keyInWords(font))};
}

} // namespace

std::string sizeInWords(Int2 size) {
    return std::to_string(size.x) + "x" + std::to_string(size.y);
}

Value cuttingFields(const Flipbook& book) {
    return encoded(book).without(fieldOf(&Flipbook::fps).key);
}

Value cuttingFields(const Font& font) {
    return encoded(font).without(fieldOf(&Font::image).key).without(fieldOf(&Font::kerning).key);
}

Proposal proposalFor(std::string_view kind, const PicturePtr& image) {
    if (kind == Font::kind)
        return fontProposal(image);
    Flipbook book = guessFrames(image);
    const Int2 size = book.frameSize();
    const int shorter = std::min(size.x, size.y);
    const int longer = std::max(size.x, size.y);
    // Too long for one sprite, it can only be a strip, whether or not it has gutters.
    if (kind == Sprite::kind && !book.isPacked() && book.grid == Int2(0) && longer > limits::spriteSide &&
        longer % shorter == 0 && shorter <= limits::spriteSide) {
        book.grid = Int2(shorter);
        book.play = false;
    }
    Proposal proposal{cuttingFields(book), bothInWords(cutInWords(book), keyInWords(book))};
    if (kind == Sprite::kind)
        return proposal;
    const Value look = guessBulletLook(book);
    for (const auto& [key, value] : look.members())
        proposal.fields = proposal.fields.with(childPointer("", key), value);
    return proposal;
}

} // namespace shotglass
