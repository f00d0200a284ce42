#pragma once

#include <map>
#include <string>
#include <vector>

namespace shotglass {

/// A line of a BMFont's text form, such as `char id=65 x=0`. The other two forms hold the same.
struct BmFontRecord {
    std::string type;
    std::map<std::string, std::string> values; ///< By names in lower case.
    std::string place;                         ///< Where it is in the file, for an error.
};

bool isBinaryBmFont(std::string_view bytes);
/// Whether it is meant as a BMFont in XML, even a broken one.
bool isXmlBmFont(std::string_view bytes);
std::vector<BmFontRecord> bmFontRecords(std::string_view bytes);

} // namespace shotglass
