#pragma once

#include <map>
#include <string>
#include <vector>

namespace shotglass {

/// A line of a BMFont's text form, such as `char id=65 x=0`. The other two forms hold the same.
struct BmFontRecord {
    std::string type;
    std::map<std::string, std::string> values; ///< By names in lower case.
    std::string place;                         ///< For a message.
};

bool isBinaryBmFont(std::string_view bytes);
/// Sound or not.
bool isXmlBmFont(std::string_view bytes);
std::vector<BmFontRecord> bmFontRecords(std::string_view bytes);

} // namespace shotglass
