#include "core/sheet/flipbook.h"
#include "core/sheet/frame_name.h"
#include "core/sheet/sheet_file.h"
#include "tests/fuzz/fuzz.h"

namespace shotglass::fuzz {
namespace {

/// Every other part of a sheet is the input again, and every image is the same. Of numbered images there are a few.
class InputFolder : public SheetFolder {
public:
    explicit InputFolder(std::string_view bytes) : input(bytes) {}

    bool holds(const std::string& name) override { return FrameName(name).number().value_or(0) < 4; }
    std::string read(const std::string& /*name*/) override { return std::string(input); }
    Picture image(const std::string& /*name*/) override { return Picture::still(Image({40, 24}, white)); }

private:
    std::string_view input;
};

void play(const PicturePtr& picture, const std::string& tag) {
    Flipbook book;
    book.image = picture;
    book.play = true;
    book.tag = tag;
    require(book.timeline().size() <= 2UL * limits::frames, "repeats stay within the limit");
    for (const Flipbook::Shown& shown : book.timeline())
        require(shown.frame >= 0 && shown.frame < book.frameCount(), "only frames of the sheet play");
    require(book.frameImage(book.frameAt(1), 32).size() == glm::min(book.frameSize(), 32),
            "the frames that play have one size");
    book.frameImage(book.frameCount() - 1, 32);
}

} // namespace

void tryInput(std::string_view bytes) {
    InputFolder folder(bytes);
    const bool isRun = bytes.size() < 64 && namesNumberedImages(bytes);
    if (!isRun && !isSheetFile(bytes))
        return;
    const auto picture = std::make_shared<const Picture>(isRun ? readNumberedImages(bytes, folder)
                                                               : readSheetFile("input.json", bytes, folder));
    for (const Picture::Cell& cell : picture->cells)
        require(glm::all(glm::lessThanEqual(cell.offset + cell.size, cell.whole)), "a cell fits into its frame");
    for (const Picture::Tag& tag : picture->tags)
        require(tag.first >= 0 && tag.first <= tag.last && tag.last < std::ssize(picture->cells),
                "a tag names frames of the sheet");
    play(picture, "");
    if (!picture->tags.empty())
        play(picture, picture->tags.back().name);
}

} // namespace shotglass::fuzz
