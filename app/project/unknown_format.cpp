#include "app/project/unknown_format.h"
#include "app/project/qt_text.h"
#include <QMimeDatabase>

namespace shotglass {
namespace {

std::string typeInBrackets(std::string_view bytes) {
    const QMimeType type = QMimeDatabase().mimeTypeForData(QByteArray::fromRawData(bytes.data(), std::ssize(bytes)));
    return type.isDefault() ? "" : " (" + utf8(type.comment()) + ")";
}

} // namespace

UnknownFormat::UnknownFormat(std::string_view bytes, const std::string& wanted, const std::string& cure)
    : Error(bytes.empty() ? "the file is empty"
                          : "this file" + typeInBrackets(bytes) + " cannot be read as " + wanted + "; " + cure) {}

} // namespace shotglass
