#include "core/formats/image_file.h"
#include "tests/fuzz/fuzz.h"

void shotglass::fuzz::tryInput(std::string_view bytes) {
    if (!hasImageSignature(bytes))
        return;
    requireWholeImage(bytes);
    if (!isPng(bytes))
        return;
    const std::string bare = barePng(bytes).bytes;
    requireOf("a bare PNG has nothing more to remove", [&] { return barePng(bare).bytes == bare; });
}
