#pragma once

#include "core/base/problem.h"
#include "core/base/value.h"
#include "core/sheet/sheet_file.h"

// What the readers of the packing tools' files share.
namespace shotglass {

/// What a packing tool's file says, before its images are read.
struct PackedSheet {
    struct Page {
        std::string image; ///< As the file names it; empty if it does not.
        bool isPremultiplied = false;
    };
    struct Frame {
        std::string name;
        Picture::Cell cell;
    };
    /// Frames that are named alike, in the order of their numbers.
    struct Family {
        std::string name;
        std::vector<int> frames;
        std::vector<int> numbers; ///< For each frame. Those that have none are counted from 0.
    };

    /// Adds a frame, and enlarges its `whole` size to hold its pixels. Throws past the limits.
    void add(Frame frame);
    /// Adds a tag, unless it is empty. If its frames are not in a row, they are listed again at the end as one run.
    void addTag(Picture::Tag tag, const std::vector<int>& played);
    /// Groups the frames by name. A number that comes again begins another family of that name.
    std::vector<Family> families() const;
    /// Puts each family together and in order, and tags them if there are several.
    void tagFamilies();

    std::vector<Page> pages;
    std::vector<Frame> frames;
    std::vector<Picture::Tag> tags;
};

/// Adds a page to those of a picture. Throws once they are past the limits.
void addPage(Picture& picture, const Picture& page);
/// Enlarges the pages to one size, as the frames of every picture have.
void evenOutPages(Picture& picture);

Error sheetFault(const std::string& place, const std::string& message);
/// A member of a JSON object, or an error at its pointer.
int wholeNumberIn(const Value& owner, const std::string& pointer, const char* key, int least, int most);
/// A place or a length as XML and atlases write it. Nothing unless it is a number within the limit of an image.
std::optional<double> pixelsFrom(std::string_view text);

// Each of these takes UTF-8.
bool isJsonSheet(std::string_view text);
PackedSheet readJsonSheet(const std::string& fileName, std::string_view text, SheetFolder& folder);
/// Tags the frames that Aseprite's tags mean, which count the frames of its sprites and not of the sheet.
void addAsepriteTags(PackedSheet& sheet, const std::vector<Picture::Tag>& tags, const std::string& version);
bool isXmlSheet(std::string_view text);
PackedSheet readXmlSheet(std::string_view text);
bool isLibgdxAtlas(std::string_view text);
PackedSheet readLibgdxAtlas(std::string_view text);
bool isPiskel(std::string_view text);
Picture readPiskel(std::string_view text);

} // namespace shotglass
