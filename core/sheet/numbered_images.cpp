#include "core/base/format_limits.h"
#include "core/sheet/packed_sheet.h"

namespace shotglass {
namespace {

constexpr std::string_view runEnd = "..}";

/// The "00" of "puff_{00..}.png", as a view into it; empty for any other name.
std::string_view firstNumberOfRun(std::string_view name) {
    constexpr std::size_t mostDigits = 9;
    const std::size_t end = name.rfind(runEnd);
    if (end == std::string_view::npos)
        return {};
    const std::size_t brace = name.substr(0, end).find_last_not_of("0123456789");
    if (brace == std::string_view::npos || name[brace] != '{' || end - brace - 1 > mostDigits)
        return {};
    return name.substr(brace + 1, end - brace - 1);
}

} // namespace

bool namesNumberedImages(std::string_view fileName) {
    return !firstNumberOfRun(fileName).empty();
}

Picture readNumberedImages(std::string_view fileName, SheetFolder& folder) {
    const std::string_view first = firstNumberOfRun(fileName);
    const std::size_t start = first.data() - fileName.data();
    const auto nameOf = [&](int number) {
        const std::string digits = std::to_string(number);
        return std::string(fileName.substr(0, start - 1))
            .append(first.size() - std::min(first.size(), digits.size()), '0')
            .append(digits)
            .append(fileName.substr(start + first.size() + runEnd.size()));
    };
    // A game's archive cannot be listed, so the numbers are tried in turn.
    const int firstNumber = std::stoi(std::string(first));
    Picture picture;
    for (int number = firstNumber, skipped = 0; skipped <= limits::skippedFrameNumbers; ++number) {
        if (!folder.holds(nameOf(number))) {
            ++skipped;
            continue;
        }
        skipped = 0;
        addPage(picture, folder.image(nameOf(number)));
        const Int2 size = picture.frames.back().image->size();
        picture.cells.push_back({.page = static_cast<int>(picture.cells.size()), .size = size, .whole = size});
    }
    if (picture.frames.empty())
        throw Error("no such file as " + nameOf(firstNumber) + ", where these numbered images begin");
    evenOutPages(picture);
    return picture;
}

} // namespace shotglass
