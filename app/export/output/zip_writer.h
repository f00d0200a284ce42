#pragma once
#include <QBuffer>
#include <string>

namespace shotglass {

class ZipWriter {
public:
    ZipWriter();
    ZipWriter(const ZipWriter&) = delete;
    ZipWriter& operator=(const ZipWriter&) = delete;
    ~ZipWriter();

    void add(const std::string& name, std::string_view bytes, bool executable);
    /// Gives the zip's bytes.
    std::string finish();

private:
    QBuffer buffer;
    void* archive;
};

} // namespace shotglass
