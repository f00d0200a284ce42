#pragma once
#include "app/project/files.h"
#include "tests/support/support.h"

// For building small binary files by hand, and for reading the sample data.
namespace shotglass::test {

/// Each value in `size` bytes, the lowest first.
inline std::string little(int size, std::initializer_list<long long> values) {
    std::string bytes;
    for (const long long value : values)
        for (int i = 0; i < size; ++i)
            bytes += static_cast<char>(value >> (8 * i));
    return bytes;
}

inline std::string big(int size, std::initializer_list<long long> values) {
    std::string bytes;
    for (const long long value : values)
        for (int i = size - 1; i >= 0; --i)
            bytes += static_cast<char>(value >> (8 * i));
    return bytes;
}

inline std::string octets(std::initializer_list<long long> values) {
    return little(1, values);
}

inline std::string zeros(std::size_t count) {
    std::string bytes(count, '\0');
    return bytes;
}

/// A zlib stream, without the length that Qt puts before it.
inline std::string deflated(const std::string& bytes) {
    return qCompress(QByteArray::fromStdString(bytes)).mid(4).toStdString();
}

inline std::string bytesOfFile(const std::string& path) {
    return QtHost().read(path, SIZE_MAX);
}

inline std::vector<std::string> sharedFiles(const std::string& folder) {
    return listFolder(sharedPath("data/" + folder)).files;
}

/// "ff0000 00ff0080"
inline QString codesOf(const std::vector<Color>& colors) {
    QStringList codes;
    for (const Color color : colors)
        codes << qt(color.text().substr(1));
    return codes.join(' ');
}

/// How many pixels differ at all. The colour of a fully transparent pixel does not count.
inline int unequalPixels(const Image& a, const Image& b) {
    if (a.size() != b.size())
        return INT_MAX;
    int count = 0;
    for (std::size_t i = 0; i < a.pixels.size(); ++i)
        count += a.pixels[i] != b.pixels[i] && (a.pixels[i].a > 0 || b.pixels[i].a > 0) ? 1 : 0;
    return count;
}

} // namespace shotglass::test
