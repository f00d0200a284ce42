// Starling's and Sparrow's XML, TexturePacker's generic XML, and the property lists of Cocos2d.
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/sheet/frame_name.h"
#include "core/sheet/packed_sheet.h"

#include <pugixml.hpp>

#include <algorithm>

namespace shotglass {
namespace {

/// Adobe Animate adds four digits to a symbol's name, which may itself end in one: "attack20001".
std::string withNumberApart(const std::string& name) {
    constexpr std::size_t added = 4;
    const FrameName parts(name);
    const std::size_t own = parts.digits.size() - std::min(added, parts.digits.size());
    if (!parts.after.empty() || parts.digits.find_first_not_of('0') >= own)
        return name;
    return parts.before + parts.digits.substr(0, own) + " " + parts.digits.substr(own);
}

class XmlSheetReader {
public:
    explicit XmlSheetReader(std::string_view source) : text(source) {}

    PackedSheet read() {
        const pugi::xml_parse_result parsed =
            document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
        if (!parsed)
            throw faultAt(parsed.offset, "the XML is damaged: " + lowerCase(parsed.description()));
        for (const pugi::xml_node root : document.children())
            if (lowerCase(root.name()) == "plist")
                readPropertyList(root.child("dict"));
            else if (lowerCase(root.name()) == "textureatlas")
                readAtlas(root);
        sheet.tagFamilies();
        return std::move(sheet);
    }

private:
    Error faultAt(std::ptrdiff_t offset, const std::string& message) const {
        const std::string_view before = text.substr(0, std::max<std::ptrdiff_t>(offset, 0));
        const std::size_t column = before.size() - (before.rfind('\n') + 1) + 1;
        return sheetFault(std::to_string(std::ranges::count(before, '\n') + 1) + ":" + std::to_string(column), message);
    }
    double number(pugi::xml_node node, const std::string& key, std::string_view value) const {
        if (const std::optional<double> pixels = pixelsFrom(value))
            return *pixels;
        throw faultAt(node.offset_debug(), key + " is " + (value.empty() ? "missing" : inQuotes(value)) +
                                               "; expected a number up to " + std::to_string(limits::imageSide) +
                                               ", with a point for any decimals");
    }

    static std::string attribute(pugi::xml_node node, std::string_view name) {
        const auto isIt = [&](pugi::xml_attribute each) { return lowerCase(each.name()) == lowerCase(name); };
        return node.find_attribute(isIt).value();
    }
    /// Two attributes as a point. Both must be there, unless `usual` gives a default.
    Vec2 pair(pugi::xml_node node, const char* x, const char* y, std::optional<Vec2> usual = {}) const {
        Vec2 both(0);
        for (const int axis : {0, 1}) {
            const char* key = axis == 0 ? x : y;
            const std::string value = attribute(node, key);
            both[axis] = value.empty() && usual ? (*usual)[axis] : number(node, key, value);
        }
        return both;
    }

    /// Both forms give the size that a frame takes up on the sheet, also when it is turned.
    Picture::Cell placedCell(pugi::xml_node node, const char* width, const char* height, bool isTurned) const {
        const Int2 at = glm::round(pair(node, "x", "y"));
        const Int2 size = glm::round(pair(node, width, height));
        return {.page = static_cast<int>(sheet.pages.size()),
                .at = at,
                .size = isTurned ? Int2(size.y, size.x) : size,
                .quarterTurns = isTurned ? 1 : 0};
    }

    void readAtlas(pugi::xml_node atlas) {
        for (const pugi::xml_node node : atlas.children())
            if (lowerCase(node.name()) == "subtexture")
                readSubTexture(node);
            else if (lowerCase(node.name()) == "sprite")
                readGenericSprite(node);
        sheet.pages.push_back({attribute(atlas, "imagePath")});
    }

    void readSubTexture(pugi::xml_node node) {
        const std::string name = withNumberApart(attribute(node, "name"));
        Picture::Cell cell = placedCell(node, "width", "height", lowerCase(attribute(node, "rotated")) == "true");
        cell.offset = -glm::round(pair(node, "frameX", "frameY", Vec2(0)));
        cell.whole = glm::round(pair(node, "frameWidth", "frameHeight", Vec2(cell.size)));
        // Only the first frame of an animation need give its pivot.
        cell.pivot = pivots[FrameName(name).family()];
        if (!attribute(node, "pivotX").empty() || !attribute(node, "pivotY").empty())
            cell.pivot = pivots[FrameName(name).family()] = pair(node, "pivotX", "pivotY", Vec2(0));
        sheet.add({name, cell});
    }

    void readGenericSprite(pugi::xml_node node) {
        Picture::Cell cell = placedCell(node, "w", "h", lowerCase(attribute(node, "r")) == "y");
        cell.offset = glm::round(pair(node, "oX", "oY", Vec2(0)));
        cell.whole = glm::round(pair(node, "oW", "oH", Vec2(cell.size)));
        cell.pivot = pair(node, "pX", "pY", Vec2(0.5)) * Vec2(cell.whole);
        sheet.add({attribute(node, "n"), cell});
    }

    /// The value under the first of these keys that a dictionary has; the formats 2 and 3 name things differently.
    static pugi::xml_node entry(pugi::xml_node dictionary, std::initializer_list<std::string_view> keys) {
        for (const std::string_view wanted : keys)
            for (const pugi::xml_node key : dictionary.children("key"))
                if (key.child_value() == wanted)
                    return key.next_sibling();
        return {};
    }
    static bool isTrue(pugi::xml_node value) { return std::string_view(value.name()) == "true"; }
    /// Reads the points of "{1,2}" or "{{1,2},{3,4}}".
    std::vector<Vec2> points(pugi::xml_node value, std::size_t count) const {
        std::string written = value.child_value();
        std::erase_if(written, [](char letter) { return letter == '{' || letter == '}'; });
        const std::vector<std::string> numbers = split(written, ',');
        const std::string key = value.previous_sibling().child_value();
        if (numbers.size() != 2 * count)
            throw faultAt(value.offset_debug(), key + " should hold " + std::to_string(2 * count) + " numbers");
        std::vector<Vec2> all;
        for (std::size_t i = 0; i < numbers.size(); i += 2) {
            const double x = number(value, key, numbers[i]);
            all.emplace_back(x, number(value, key, numbers[i + 1]));
        }
        return all;
    }

    void readPropertyList(pugi::xml_node root) {
        for (const pugi::xml_node key : entry(root, {"frames"}).children("key"))
            sheet.add({key.child_value(), listedCell(key.next_sibling())});
        const pugi::xml_node about = entry(root, {"metadata"});
        sheet.pages.push_back({.image = entry(about, {"realTextureFileName", "textureFileName"}).child_value(),
                               .isPremultiplied = isTrue(entry(about, {"premultiplyAlpha"}))});
    }

    Picture::Cell listedCell(pugi::xml_node frame) const {
        const pugi::xml_node place = entry(frame, {"frame", "textureRect"});
        if (!place)
            throw faultAt(frame.offset_debug(), "this frame has no rectangle; save the list in format 2 or 3");
        const std::vector<Vec2> rectangle = points(place, 2);
        const auto pointOr = [&](std::initializer_list<std::string_view> keys, Vec2 usual) {
            const pugi::xml_node value = entry(frame, keys);
            return value.empty() ? usual : points(value, 1).front();
        };
        const Vec2 whole = pointOr({"sourceSize", "spriteSourceSize"}, rectangle[1]);
        // These count upwards, and the offset is from middle to middle.
        const Vec2 offset = pointOr({"offset", "spriteOffset"}, Vec2(0)) * Vec2(1, -1);
        const Vec2 anchor = pointOr({"anchor"}, Vec2(0.5));
        return {.page = static_cast<int>(sheet.pages.size()),
                .at = glm::round(rectangle[0]),
                .size = glm::round(rectangle[1]),
                .quarterTurns = isTrue(entry(frame, {"rotated", "textureRotated"})) ? 1 : 0,
                .offset = glm::round((whole - rectangle[1]) / 2.0 + offset),
                .whole = glm::round(whole),
                .pivot = Vec2(anchor.x, 1 - anchor.y) * whole};
    }

    std::string_view text;
    pugi::xml_document document;
    PackedSheet sheet;
    std::map<std::string, std::optional<Vec2>> pivots; ///< The latest of each family.
};

} // namespace

bool isXmlSheet(std::string_view text) {
    // A file that is cut short still gives the elements before the cut.
    const std::string_view top = trimmed(text.substr(0, 65'536));
    if (!top.starts_with('<'))
        return false;
    pugi::xml_document document;
    document.load_buffer(top.data(), top.size(), pugi::parse_default, pugi::encoding_utf8);
    const std::string root = lowerCase(document.document_element().name());
    return root == "textureatlas" || (root == "plist" && top.find("<key>frames</key>") != std::string_view::npos);
}

PackedSheet readXmlSheet(std::string_view text) {
    return XmlSheetReader(text).read();
}

} // namespace shotglass
