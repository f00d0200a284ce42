#pragma once
#include <QCryptographicHash>
#include <string>

namespace shotglass {

inline std::string sha256(std::string_view bytes) {
    return QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Sha256).toHex().toStdString();
}

/// Long enough to tell a project's things apart, and short enough for a name.
inline std::string shortHash(std::string_view bytes) {
    return sha256(bytes).substr(0, 16);
}

} // namespace shotglass
