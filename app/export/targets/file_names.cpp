#include "app/export/targets/file_names.h"
#include "app/project/qt_text.h"
#include <algorithm>

namespace shotglass {

std::string numberedName(const std::string& name, int index) {
    return name + utf8(QString("-%1").arg(index, 4, 10, QChar('0')));
}

std::string frameName(const std::string& name, int index) {
    return numberedName(name, index) + ".png";
}

std::string quotable(std::string text) {
    const auto endsString = [](unsigned char byte) { return byte < ' ' || byte == '"'; };
    std::ranges::replace_if(text, endsString, '_');
    return text;
}

} // namespace shotglass
