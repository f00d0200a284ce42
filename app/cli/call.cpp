#include "app/cli/call.h"
#include "app/cli/progress_line.h"
#include "app/project/files.h"
#include "app/project/qt_text.h"
#include "core/base/text.h"
#include <iostream>

namespace shotglass {
namespace {

std::string spelled(std::string_view option) {
    return (option.size() == 1 ? "-" : "--") + std::string(option);
}

} // namespace

Call::Call(const QStringList& arguments, const std::vector<Option>& options) {
    for (const Option& option : options)
        parser.addOption({option.name, qt(option.help), option.value});
    parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
    if (!parser.parse(arguments) && !arguments.contains("--help"))
        throw UsageError(utf8(parser.errorText()));
}

std::vector<std::string> Call::operands(const char* name, std::size_t fewest, std::size_t most) const {
    std::vector<std::string> given;
    for (const QString& argument : parser.positionalArguments())
        given.push_back(utf8(argument));
    if (given.size() < fewest)
        throw UsageError(std::string(name) + " is missing");
    if (given.size() > most)
        throw UsageError("unexpected argument " + inQuotes(given[most]));
    return given;
}

std::string Call::text(const char* option) const {
    if (parser.value(option).isEmpty())
        throw UsageError(spelled(option) + " is missing");
    return utf8(parser.value(option));
}

double Call::number(const char* option, double least, double limit) const {
    const std::optional<double> value = parseNumber(text(option));
    if (!value || !(*value >= least))
        throw UsageError(spelled(option) + ": expected a number from " + numberText(least) + ", found " +
                         inQuotes(text(option)));
    if (*value > limit)
        throw Error(spelled(option), text(option) + " is past the limit of " + numberText(limit));
    return *value;
}

int Call::integer(const char* option, int least, int limit) const {
    const double value = number(option, least, limit);
    if (value != std::floor(value))
        throw UsageError(spelled(option) + ": expected a whole number, found " + inQuotes(text(option)));
    return static_cast<int>(value);
}

Int2 Call::size(const char* option, int leastSide) const {
    const std::vector<std::string> sides = split(lowerCase(text(option)), 'x');
    Vec2 given(-1);
    for (int i = 0; sides.size() == 2 && i < 2; ++i)
        given[i] = parseNumber(sides[i]).value_or(-1);
    if (!(given.x >= leastSide && given.y >= leastSide) || given != glm::floor(given))
        throw UsageError(spelled(option) + ": expected WxH, such as 640x360, found " + inQuotes(text(option)));
    if (std::max(given.x, given.y) > limits::imageSide)
        throw Error(spelled(option), text(option) + " is past the limit of 8192 pixels a side");
    return given;
}

Vec2 Call::point(const char* option) const {
    const std::vector<std::string> parts = split(text(option), ',');
    const auto part = [&](std::size_t i) { return parts.size() == 2 ? parseNumber(trimmed(parts[i])) : std::nullopt; };
    const std::optional<double> x = part(0);
    const std::optional<double> y = part(1);
    if (!x || !y || !(std::abs(*x) <= limits::coordinate && std::abs(*y) <= limits::coordinate))
        throw UsageError(std::string("--") + option + " is " + inQuotes(text(option)) +
                         ", expected X,Y such as 40,200, each within 100000 of 0");
    return {*x, *y};
}

Color Call::color(const char* option) const {
    const std::string given = text(option);
    // A shell takes an unquoted # for a comment, so it may be left out.
    if (const auto parsed = Color::parse(given.starts_with('#') ? given : "#" + given))
        return *parsed;
    throw UsageError(spelled(option) + ": expected #rrggbb or #rrggbbaa, found " + inQuotes(given));
}

std::size_t Call::choice(const std::string& what, const std::string& word, const std::vector<std::string>& choices) {
    if (const auto found = std::find(choices.begin(), choices.end(), word); found != choices.end())
        return found - choices.begin();
    const auto nearest = nearestWord(word, choices);
    throw UsageError("unknown " + what + " " + inQuotes(word) + "; " +
                     (nearest ? "did you mean " + inQuotes(*nearest) + "?" : "expected one of " + join(choices, ", ")));
}

Renderer& Call::renderer() {
    if (!context)
        context.emplace();
    if (!drawer)
        drawer.emplace();
    return *drawer;
}

void Call::requireMayWrite(const std::string& path, const std::vector<std::string>& read, Output::Replaces replaces) {
    WriteGuard guard(loader, read);
    const std::vector<Output> output{{.path = path, .replaces = replaces}};
    // What --force would not lift is said first.
    guard.require(output, true);
    if (replaces == Output::Replaces::Picture)
        requirePngName(path);
    else
        requireJsonName(path);
    guard.require(output, has("force"));
    requireWritable(path);
}

std::vector<std::string> Call::withFileOf(const char* option, const std::string& operand) const {
    return has(option) ? std::vector{operand, text(option)} : std::vector{operand};
}

void printResult(const std::string& text) {
    const auto cleared = ProgressLine::clear();
    if (!(std::cout << text << (text.ends_with('\n') ? "" : "\n") << std::flush))
        throw Error("standard output", "cannot be written");
}

void printMessage(const std::string& line) {
    const auto cleared = ProgressLine::clear();
    std::cerr << line << '\n';
}

} // namespace shotglass
