#pragma once

#include "core/base/image.h"

#include <functional>
#include <string_view>

// Pictures that are put together from a packing tool's file and its pages, or from numbered images.
namespace shotglass {

/// The files around a sheet, by their paths from its folder. Those that read throw an Error if they cannot.
class SheetFolder {
public:
    virtual ~SheetFolder() = default;
    virtual bool holds(const std::string& name) = 0;
    virtual std::string read(const std::string& name) = 0;
    virtual Picture image(const std::string& name) = 0;
};

/// Finds the image that a sheet's or a font's file names, as a path from that file's folder, or throws. Tools write a
/// path from the artist's own machine as often as a relative one, or none.
std::string findPageImage(std::string named, const std::string& lastResort,
                          const std::function<bool(const std::string&)>& exists);

/// The JSON of Aseprite, TexturePacker, Phaser or PixiJS; an XML, Cocos2d or libGDX atlas; or a Piskel file.
bool isSheetFile(std::string_view bytes);
Picture readSheetFile(const std::string& fileName, std::string_view bytes, SheetFolder& folder);

/// Whether a file name stands for a run of images, as "puff_{00..}.png" does.
bool namesNumberedImages(std::string_view fileName);
Picture readNumberedImages(std::string_view fileName, SheetFolder& folder);

} // namespace shotglass
