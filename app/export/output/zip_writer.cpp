#include "app/export/output/zip_writer.h"
#include "core/base/problem.h"
#include <QDateTime>
#include <zip.h>

namespace shotglass {
namespace {

void requireZipped(bool succeeded) {
    if (!succeeded)
        throw Error("there is not enough memory to make the zip");
}

/// Lets minizip write into memory. It only ever seeks from the start.
zlib_filefunc64_def accessTo(QBuffer& buffer) {
    return {.zopen64_file = [](voidpf self, const void*, int) { return self; },
            .zwrite_file = [](voidpf self, voidpf, const void* bytes, uLong size) -> uLong {
                return static_cast<QBuffer*>(self)->write(static_cast<const char*>(bytes), size);
            },
            .ztell64_file = [](voidpf self, voidpf) -> ZPOS64_T { return static_cast<QBuffer*>(self)->pos(); },
            .zseek64_file = [](voidpf self, voidpf, ZPOS64_T offset, int) -> long {
                return static_cast<QBuffer*>(self)->seek(offset) ? 0 : -1;
            },
            .zclose_file = [](voidpf, voidpf) { return 0; },
            .opaque = &buffer};
}

} // namespace

ZipWriter::ZipWriter() {
    buffer.open(QIODevice::WriteOnly);
    zlib_filefunc64_def access = accessTo(buffer);
    archive = zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, &access);
    requireZipped(archive != nullptr);
}

ZipWriter::~ZipWriter() {
    if (archive)
        zipClose(archive, nullptr);
}

void ZipWriter::add(const std::string& name, std::string_view bytes, bool executable) {
    constexpr uLong madeOnUnix = 3U << 8U;
    constexpr uLong nameIsUtf8 = 1U << 11U;
    // A server tells by this time that an unpacked file is new.
    const QDateTime now = QDateTime::currentDateTime();
    zip_fileinfo info{.external_fa = (executable ? 0100755UL : 0100644UL) << 16U};
    info.tmz_date.tm_year = now.date().year();
    info.tmz_date.tm_mon = now.date().month() - 1;
    info.tmz_date.tm_mday = now.date().day();
    info.tmz_date.tm_hour = now.time().hour();
    info.tmz_date.tm_min = now.time().minute();
    info.tmz_date.tm_sec = now.time().second();
    requireZipped(zipOpenNewFileInZip4(archive, name.c_str(), &info, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED,
                                       Z_DEFAULT_COMPRESSION, 0, -MAX_WBITS, DEF_MEM_LEVEL, Z_DEFAULT_STRATEGY, nullptr,
                                       0, madeOnUnix, nameIsUtf8) == ZIP_OK &&
                  zipWriteInFileInZip(archive, bytes.data(), bytes.size()) == ZIP_OK &&
                  zipCloseFileInZip(archive) == ZIP_OK);
}

std::string ZipWriter::finish() {
    requireZipped(zipClose(std::exchange(archive, nullptr), nullptr) == ZIP_OK);
    return buffer.data().toStdString();
}

} // namespace shotglass
