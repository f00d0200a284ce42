#include "app/project/portable_names.h"
#include "app/project/files.h"
#include "app/project/qt_text.h"
#include "core/base/file_system.h"
#include "core/base/text.h"
#include "core/preset/paths.h"
#include <QRegularExpression>

namespace shotglass {

bool canNameAFile(const std::string& text) {
    constexpr std::size_t longest = 64;
    return !text.empty() && text.size() <= longest && !text.starts_with('.') && text.find('/') == std::string::npos &&
           !whyNotPortable(text);
}

std::string withoutCase(const std::string& path) {
    return utf8(qt(path).normalized(QString::NormalizationForm_D).toCaseFolded());
}

std::optional<std::string> whyNotPortable(const std::string& name) {
    if (name.empty())
        return "is empty";
    if (const std::size_t at = name.find_first_of("\\/:*?\"<>|"); at != std::string::npos)
        return "holds the character '" + name.substr(at, 1) + "', which Windows does not allow in a name";
    if (std::ranges::any_of(name, [](unsigned char byte) { return byte < ' '; }))
        return "holds a control character, which Windows does not allow in a name";
    if (name.ends_with('.') || name.ends_with(' '))
        return std::string("ends in a ") + (name.ends_with('.') ? "dot" : "space") + ", which Windows drops";
    static const QRegularExpression device(R"(^(CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(COM|LPT)[0-9¹²³]) *(\.|$))",
                                           QRegularExpression::CaseInsensitiveOption);
    if (const QRegularExpressionMatch match = device.match(qt(name)); match.hasMatch())
        return "is taken for the device " + utf8(match.captured(1).toUpper()) + " on Windows";
    return std::nullopt;
}

Problems unportableNames(const std::vector<std::string>& paths, const std::string& root) {
    Problems warnings;
    std::set<std::string> seen;
    std::map<std::string, std::string> firstSpelling;
    for (const std::string& path : std::set(paths.begin(), paths.end())) {
        if (isStock(path))
            continue;
        const auto warn = [&](const std::string& message) {
            warnings.push_back({path, "", message, Problem::Level::Warning});
        };
        std::filesystem::path walked;
        for (const auto& part : diskPath(absolutePath(path)).lexically_relative(diskPath(absolutePath(root)))) {
            walked /= part;
            const std::string soFar = walked.generic_string();
            if (part == ".." || part == "." || !seen.insert(soFar).second)
                continue;
            if (const std::optional<std::string> reason = whyNotPortable(part.string()))
                warn("the name " + inQuotes(part.string()) + " " + *reason + "; rename it");
            const auto [other, isFirst] = firstSpelling.emplace(withoutCase(soFar), soFar);
            if (!isFirst)
                warn(inQuotes(soFar) + " and " + inQuotes(other->second) +
                     " differ only in letter case or in how an accent is stored, so Windows or macOS takes them for "
                     "one; rename one");
        }
    }
    return warnings;
}

} // namespace shotglass
