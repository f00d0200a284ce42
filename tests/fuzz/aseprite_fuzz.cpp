#include "core/formats/aseprite/aseprite.h"
#include "core/formats/aseprite/file.h"
#include "tests/fuzz/fuzz.h"

void shotglass::fuzz::tryInput(std::string_view bytes) {
    const aseprite::File file = aseprite::parse(bytes);
    // A large picture within the limits takes seconds under the sanitizers, and runs no other code than a small one.
    if (pixelsToDraw(file) + file.frames.size() * file.size.x * file.size.y > 200'000)
        return;
    const Picture picture = readAseprite(bytes);
    for (const Picture::Frame& frame : picture.frames)
        require(frame.image->size() == file.size, "each frame has the sprite's size");
    for (const Picture::Tag& tag : picture.tags)
        require(tag.first <= tag.last && tag.last < std::ssize(picture.frames), "a tag names frames that exist");
}
