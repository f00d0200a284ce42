#pragma once
#include <QString>
#include <string>
#include <string_view>

namespace shotglass {

inline QString qt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}
inline std::string utf8(const QString& text) {
    return text.toStdString();
}

/// "1 file" or "2 files".
template <class Count>
QString counted(Count count, const QString& noun) {
    return QString::number(count) + " " + noun + (count == 1 ? "" : "s");
}

} // namespace shotglass
