#include "player/pack_host.h"

#include "core/base/file_system.h"
#include "core/base/json.h"
#include "core/base/limits.h"
#include "core/base/problem.h"
#include "core/formats/image_file.h"
#include "player/decoded_images.h"

#include <filesystem>

namespace shotglass {

Picture PackHost::decodeImage(std::string_view bytes) {
    const std::string folder = pack + "/" + decodedFolder(bytes);
    if (isBuiltInImage(bytes) || !std::filesystem::exists(diskPath(folder)))
        return readImage(bytes);

    const Value index = parseJson(read(decodedIndex(folder), limits::presetBytes));
    const auto requireSound = [&](bool sound) {
        if (!sound)
            throw Error(folder, "is damaged; export the pack again");
    };
    Picture picture;
    for (const Value& milliseconds : index["milliseconds"].items()) {
        const std::string png = read(decodedFrame(folder, picture.frames.size()), limits::imageFileBytes);
        picture.frames.push_back({readImage(png).first(), milliseconds.integer()});
        requireSound(picture.frames.back().image->size() == picture.first()->size());
    }
    requireSound(!picture.frames.empty());
    for (const Value& tag : index["tags"].items()) {
        const int first = tag["first"].integer();
        const int last = tag["last"].integer();
        requireSound(0 <= first && first <= last && last < std::ssize(picture.frames));
        picture.tags.push_back(
            {tag["name"].text(), first, last, static_cast<Picture::Tag::Direction>(tag["direction"].integer())});
    }
    return picture;
}

} // namespace shotglass
