#pragma once
#include "tests/formats/file_bytes.h"

// Small Aseprite files, laid out as the format's specification says.
namespace shotglass::test::ase {

using Chunks = std::vector<std::string>;

inline std::string chunk(int type, const std::string& data) {
    return little(4, {std::ssize(data) + 6}) + little(2, {type}) + data;
}

inline std::string name(const std::string& text) {
    return little(2, {std::ssize(text)}) + text;
}

struct Layer {
    int flags = 1;
    int type = 0;
    int level = 0;
    int mode = 0;
    int opacity = 255;
};

inline std::string layer(const Layer& of = {}) {
    return chunk(0x2004, little(2, {of.flags, of.type, of.level, 0, 0, of.mode}) + octets({of.opacity, 0, 0, 0}) +
                             name("art") + zeros(of.type == 2 ? 4 : 0));
}

struct Place {
    int layer = 0;
    int x = 0;
    int opacity = 255;
    int zIndex = 0;
};

inline std::string cel(const Place& at, int type, const std::string& data) {
    return chunk(0x2005, little(2, {at.layer, at.x, 0}) + octets({at.opacity}) + little(2, {type, at.zIndex}) +
                             zeros(5) + data);
}

inline std::string image(const Place& at, Int2 size, const std::string& pixels) {
    return cel(at, 2, little(2, {size.x, size.y}) + deflated(pixels));
}

inline std::string dot(const Place& at, Color color) {
    return image(at, Int2(1), octets({color.r, color.g, color.b, color.a}));
}

inline std::string link(const Place& at, int frame) {
    return cel(at, 1, little(2, {frame}));
}

inline std::string tileset(Int2 size, long long count, const std::string& pixels, int flags = 6) {
    const std::string packed = deflated(pixels);
    return chunk(0x2023, little(4, {0, flags, count}) + little(2, {size.x, size.y, 1}) + zeros(14) + name("tiles") +
                             little(4, {std::ssize(packed)}) + packed);
}

inline std::string tilemap(Int2 size, const std::string& entries) {
    return cel({}, 3,
               little(2, {size.x, size.y, 32}) + little(4, {0x1fffffff, 0x80000000, 0x40000000, 0x20000000}) +
                   zeros(10) + deflated(entries));
}

inline std::string palette(const std::vector<Color>& colors) {
    std::string data = little(4, {std::ssize(colors), 0, std::ssize(colors) - 1}) + zeros(8);
    for (const Color color : colors)
        data += little(2, {1}) + octets({color.r, color.g, color.b, color.a}) + name("swatch");
    return chunk(0x2019, data);
}

struct Header {
    Int2 size{1};
    int depth = 32;
    int flags = 1;
    int transparent = 0;
    int pixelWidth = 1;
};

/// Frame n lasts 50 + n milliseconds.
inline std::string file(const Header& of, const std::vector<Chunks>& frames) {
    std::string body;
    int milliseconds = 50;
    for (const Chunks& chunks : frames) {
        std::string data;
        for (const std::string& each : chunks)
            data += each;
        body += little(4, {std::ssize(data) + 16}) + little(2, {0xf1fa, std::ssize(chunks), milliseconds++, 0}) +
                zeros(4) + data;
    }
    return little(4, {std::ssize(body) + 128}) +
           little(2, {0xa5e0, std::ssize(frames), of.size.x, of.size.y, of.depth}) + little(4, {of.flags}) +
           little(2, {100}) + zeros(8) + octets({of.transparent}) + zeros(5) + octets({of.pixelWidth, 1}) + zeros(92) +
           body;
}

} // namespace shotglass::test::ase
