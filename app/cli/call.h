#pragma once
#include "app/project/images.h"
#include "app/project/write_guard.h"
#include "core/preset/loader.h"
#include "render/headless_context.h"
#include "render/renderer.h"
#include <QCommandLineParser>

namespace shotglass {

/// A wrong call, as opposed to bad input: status 2.
struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct Option {
    const char* name;
    const char* value; ///< Null for a switch.
    std::string help;
};

inline const Option forceOption{"force", nullptr,
                                "Replace a file even if it is a preset, art in use, a played run, or of another type."};

/// One run of a command: its arguments, and what all commands work with.
class Call {
public:
    /// Throws a UsageError for an unknown option or a missing value.
    Call(const QStringList& arguments, const std::vector<Option>& options);

    /// The arguments that are not options; throws if there are too few or too many.
    std::vector<std::string> operands(const char* name, std::size_t fewest = 1, std::size_t most = SIZE_MAX) const;
    std::string operand(const char* name) const { return operands(name, 1, 1).front(); }
    bool has(const char* option) const { return parser.isSet(option); }
    /// An option's value. Throws if the option is not given.
    std::string text(const char* option) const;
    double number(const char* option, double least, double limit) const;
    double number(const char* option, const Spec& range) const { return number(option, range.min, range.max); }
    int integer(const char* option, int least, int limit) const;
    Int2 size(const char* option, int leastSide = 1) const;
    Vec2 point(const char* option) const;
    Color color(const char* option) const;
    /// The index of `word` among `choices`.
    static std::size_t choice(const std::string& what, const std::string& word,
                              const std::vector<std::string>& choices);

    /// Made on first use, so that commands that draw nothing need no GL.
    Renderer& renderer();
    /// Asks the WriteGuard about one file that the user named, heeding --force. `read` are the command's inputs.
    void requireMayWrite(const std::string& path, const std::vector<std::string>& read,
                         Output::Replaces replaces = Output::Replaces::Picture);
    /// An operand, and an option's value if that is given.
    std::vector<std::string> withFileOf(const char* option, const std::string& operand) const;

    QtHost host;
    Loader loader{host};

private:
    QCommandLineParser parser;
    std::optional<HeadlessContext> context;
    std::optional<Renderer> drawer;
};

void printResult(const std::string& text);
void printMessage(const std::string& line);

} // namespace shotglass
