#include "app/project/svg_check.h"
#include "app/project/files.h"
#include "app/project/unknown_format.h"
#include "core/base/limits.h"
#include "core/base/problem.h"
#include "core/formats/image_file.h"
#include <QGuiApplication>
#include <QScopeGuard>
#include <QXmlStreamReader>
#include <zlib.h>

namespace shotglass {
namespace {

QByteArray gunzipped(std::string_view bytes) {
    constexpr int withGzipHeader = MAX_WBITS + 16;
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    if (inflateInit2(&stream, withGzipHeader) != Z_OK)
        throw std::bad_alloc();
    const auto release = qScopeGuard([&] { inflateEnd(&stream); });
    QByteArray text;
    std::array<char, 1U << 14U> block{};
    for (int state = Z_OK; state == Z_OK;) {
        stream.next_out = reinterpret_cast<Bytef*>(block.data());
        stream.avail_out = block.size();
        state = inflate(&stream, Z_NO_FLUSH);
        text.append(block.data(), std::ssize(block) - stream.avail_out);
        if (text.size() > static_cast<qsizetype>(limits::imageFileBytes))
            throw Error("unpacked, it is past the limit of 512 MiB");
        // Qt reads on where several archives are joined.
        if (state == Z_STREAM_END && stream.avail_in > 0)
            state = inflateReset(&stream);
    }
    return text;
}

/// Whether an <image> is pixels. If it were another SVG, that could hold text, or itself.
bool showsPixels(const QXmlStreamAttributes& attributes) {
    return std::ranges::all_of(attributes, [](const QXmlStreamAttribute& attribute) {
        if (attribute.name() != u"href")
            return true;
        const QString link = attribute.value().trimmed().toString();
        if (link.startsWith("data"))
            return hasImageSignature(QByteArray::fromBase64(link.section("base64,", -1).toLatin1()).toStdString());
        const std::optional<std::string> top = readIfPossible(link.toStdString(), 4096);
        return !top || hasImageSignature(*top);
    });
}

} // namespace

void requireDrawableSvg(std::string_view bytes) {
    // Qt recurses for each level, and a worker thread's stack may be small.
    constexpr int deepest = 256;
    const bool hasFonts = qobject_cast<QGuiApplication*>(QCoreApplication::instance()) != nullptr;
    QXmlStreamReader xml(bytes.starts_with("\x1f\x8b") ? gunzipped(bytes)
                                                       : QByteArray::fromRawData(bytes.data(), std::ssize(bytes)));
    for (int depth = 0; !xml.atEnd(); xml.readNext()) {
        if (xml.isEndElement())
            --depth;
        if (!xml.isStartElement())
            continue;
        // Qt takes any XML for an SVG, and would call it damaged.
        if (depth == 0 && xml.name() != u"svg")
            throw UnknownFormat(bytes);
        if (++depth > deepest)
            throw Error("its groups are nested past the limit of " + std::to_string(deepest) + "; save it as PNG");
        if (!hasFonts && (xml.name() == u"text" || xml.name() == u"textArea"))
            throw Error("an SVG with text cannot be drawn by a command, which has no fonts; turn the text into paths, "
                        "or save it as PNG");
        if (xml.name() == u"image" && !showsPixels(xml.attributes()))
            throw Error("an SVG that shows another SVG is not supported; save it as PNG");
    }
}

} // namespace shotglass
