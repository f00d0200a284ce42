#include "app/export/targets/file_names.h"
#include "app/export/targets/plans.h"
#include "app/project/images.h"
#include "app/project/qt_text.h"
#include "core/base/file_system.h"
#include "core/base/packing.h"
#include "core/base/text.h"
#include "core/preset/paths.h"
#include "core/sprite/font.h"
#include <QXmlStreamWriter>

namespace shotglass {
namespace {

/// A line of the text format, and an element of the XML. A QString stands in quotes in the text.
struct FontRecord {
    const char* tag = "";
    std::vector<std::pair<const char*, QVariant>> fields;
};

struct FontDescription {
    FontRecord info;
    FontRecord common;
    FontRecord page;
    std::vector<FontRecord> glyphs;
    std::vector<FontRecord> kerning;

    FontRecord count() const { return {"chars", {{"count", static_cast<int>(glyphs.size())}}}; }
    FontRecord kerningCount() const { return {"kernings", {{"count", static_cast<int>(kerning.size())}}}; }
};

std::string fontText(const FontDescription& font) {
    std::vector<FontRecord> records{font.info, font.common, font.page, font.count()};
    records.insert(records.end(), font.glyphs.begin(), font.glyphs.end());
    if (!font.kerning.empty())
        records.push_back(font.kerningCount());
    records.insert(records.end(), font.kerning.begin(), font.kerning.end());
    QString text;
    for (const FontRecord& record : records) {
        text += record.tag;
        for (const auto& [key, value] : record.fields)
            text += QString(value.typeId() == QMetaType::QString ? " %1=\"%2\"" : " %1=%2").arg(key, value.toString());
        text += '\n';
    }
    return utf8(text);
}

std::string fontXml(const FontDescription& font) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    const auto write = [&](const FontRecord& record, const std::vector<FontRecord>& children = {}) {
        const auto start = [&](const FontRecord& element) {
            xml.writeStartElement(element.tag);
            for (const auto& [key, value] : element.fields)
                xml.writeAttribute(key, value.toString());
        };
        start(record);
        for (const FontRecord& child : children) {
            start(child);
            xml.writeEndElement();
        }
        xml.writeEndElement();
    };
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("font");
    write(font.info);
    write(font.common);
    write({.tag = "pages"}, {font.page});
    write(font.count(), font.glyphs);
    if (!font.kerning.empty())
        write(font.kerningCount(), font.kerning);
    xml.writeEndDocument();
    return bytes.toStdString();
}

/// Nothing if the glyph is blank.
std::optional<int> rowBelowInk(const Image& glyph) {
    for (int i = static_cast<int>(glyph.pixels.size()) - 1; i >= 0; --i)
        if (glyph.pixels[i].a > 0)
            return i / glyph.width + 1;
    return std::nullopt;
}

uint codePointOf(const std::string& character) {
    return qt(character).toUcs4().value(0);
}

std::vector<FontRecord> kerningRecords(const Font& font, const std::set<std::string>& written, int cell) {
    std::vector<FontRecord> records;
    std::set<std::pair<std::string, std::string>> seen;
    for (const KerningPair& pair : font.kerning)
        if (written.contains(pair.first) && written.contains(pair.second) &&
            seen.emplace(pair.first, pair.second).second)
            records.push_back({"kerning",
                               {{"first", codePointOf(pair.first)},
                                {"second", codePointOf(pair.second)},
                                {"amount", font.kerningOf(pair.first, pair.second) * cell}}});
    return records;
}

void writeBmFont(Export& out, const ExportInput& input, Tiling tiling) {
    const Font& font = *input.loaded->as<Font>();
    const int cell = input.job->size.y > 0 ? std::max(1, input.job->size.y / font.grid.y) : 8;
    // Hexagons and triangles reach past their pixel's square.
    const int overhang = tiling == Tiling::Square ? 0 : (cell + 1) / 2;
    std::vector<Font::Glyph> glyphs;
    std::vector<Int2> sizes;
    std::set<std::string> seen;
    int baseline = font.grid.y;
    for (const std::string& character : characters(font.characters + " ")) {
        if (!seen.insert(character).second)
            continue;
        const Image& image = glyphs.emplace_back(font.glyph(character).value()).image;
        sizes.push_back(image.width == 0 ? Int2(0) : image.size() * cell + 2 * overhang);
        if (character == "H")
            baseline = rowBelowInk(image).value_or(baseline);
    }
    const Packing packing = packRectangles(sizes, input.job->padding);
    naming(input.loaded->path, [&] { requireImageSize(packing.size.x, packing.size.y); });
    DrawList page(packing.size);
    page.camera = {};

    const std::string name = input.name + "-" + tilingNames[static_cast<std::size_t>(tiling)];
    const std::string pageName = quotable(fileName(name)) + ".png";
    const int height = font.grid.y * cell;
    FontDescription description;
    description.info = {"info",
                        {{"face", qt(quotable(fileName(name)))},
                         {"size", height},
                         {"bold", 0},
                         {"italic", 0},
                         {"charset", QString("")},
                         {"unicode", 1},
                         {"stretchH", 100},
                         {"smooth", 1},
                         {"aa", 1},
                         {"padding", QByteArray("0,0,0,0")},
                         {"spacing", QByteArray("0,0")}}};
    description.common = {"common",
                          {{"lineHeight", height},
                           {"base", baseline * cell},
                           {"scaleW", packing.size.x},
                           {"scaleH", packing.size.y},
                           {"pages", 1},
                           {"packed", 0}}};
    description.page = {"page", {{"id", 0}, {"file", qt(pageName)}}};
    for (std::size_t i = 0; i < glyphs.size(); ++i) {
        const Int2 corner = packing.corners[i];
        const auto mesh = std::make_shared<const SpriteMesh>(font.mesh(glyphs[i].character));
        page.add(SpriteDraw{{mesh, Lattice(tiling, cell, true)}, Vec2(corner) + Vec2(sizes[i]) / 2.0});
        description.glyphs.push_back({"char",
                                      {{"id", codePointOf(glyphs[i].character)},
                                       {"x", corner.x},
                                       {"y", corner.y},
                                       {"width", sizes[i].x},
                                       {"height", sizes[i].y},
                                       {"xoffset", -overhang},
                                       {"yoffset", -overhang},
                                       {"xadvance", glyphs[i].advance * cell},
                                       {"page", 0},
                                       {"chnl", 15}}});
    }
    description.kerning = kerningRecords(font, seen, cell);
    Image image = out.draw(page);
    bleedEdges(image);
    out.write(input, name + ".fnt", fontText(description));
    out.write(input, name + ".xml", fontXml(description));
    out.write(input, pathText(diskPath(name).replace_filename(diskPath(pageName))), pngBytes(image));
}

} // namespace

void planFonts(Export& out) {
    for (const ExportInput& input : out.inputs)
        for (const Tiling tiling : allTilings)
            out.then([&out, &input, tiling] { writeBmFont(out, input, tiling); });
}

} // namespace shotglass
