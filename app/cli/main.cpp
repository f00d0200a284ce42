#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "app/editor/window/application.h"
#include "app/editor/window/main_window.h"
#include "app/project/files.h"
#include "app/project/opengl.h"
#include "app/project/qt_text.h"
#include "app/project/system.h"
#include "core/base/file_system.h"
#include "core/base/resources.h"
#include "core/base/text.h"
#include "core/preset/paths.h"

namespace shotglass {
namespace {

const std::vector<Command>& commands() {
    static const std::vector<Command> all{
        playCommand(),     newCommand(),     checkCommand(),  formatCommand(), renderCommand(),
        simulateCommand(), analyzeCommand(), importCommand(), snapCommand(),   exportCommand(),
        jobsCommand(),     benchCommand(),   schemaCommand(),
    };
    return all;
}

std::string helpRow(const std::string& term, const std::string& meaning) {
    return "  " + utf8(qt(term).leftJustified(20)) + "  " + meaning + "\n";
}

std::string overview() {
    std::string text =
        "Shotglass, an editor for the look of arcade games.\n\nUsage: shotglass [FOLDER|PRESET]   opens the editor\n"
        "       shotglass COMMAND ...\n\nCommands:\n";
    for (const Command& command : commands())
        text += helpRow(command.name, command.summary);
    return text + "\nEach command takes --help. stock:NAME names a built-in preset. --version prints the version.\n"
                  "Status 0 is success, 1 is bad input or a failed write, 2 is a wrong call.\n";
}

std::string helpFor(const Command& command) {
    std::string text =
        std::string("Usage: shotglass ") + command.name + " " + command.usage + "\n\n" + command.summary + "\n\n";
    for (const Option& option : command.options)
        text += helpRow((option.name[1] != 0 ? "--" : "-") + std::string(option.name) + " " +
                            (option.value ? option.value : ""),
                        option.help);
    return text;
}

/// Qt aborts when it finds no display, or when a plug-in lacks one; users get a message and status 1 instead.
void reportQtMessage(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    printMessage(type == QtFatalMsg && message.contains("platform plugin")
                     ? "shotglass: cannot open a window; check DISPLAY or WAYLAND_DISPLAY"
                     : utf8(message));
    if (type == QtFatalMsg)
        std::_Exit(1);
}

void prepareForDisplay() {
    qInstallMessageHandler(reportQtMessage);
    QGuiApplication::setDesktopFileName("shotglass");
    requestOpenGl33();
}

int runCommand(const Command& command, const QStringList& arguments, char** argv) {
    Call call(arguments, command.options);
    if (call.has("help")) {
        printResult(helpFor(command));
        return 0;
    }
    // Qt sees only the program's name, or it would take options such as --style for itself.
    int argc = 1;
    stopCleanlyOnSignals();
    if (!command.needsDisplay) {
        qInstallMessageHandler(reportQtMessage);
        const QCoreApplication application(argc, argv);
        const ProgressLine progress(command.name);
        return command.run(call);
    }
    prepareForDisplay();
    qputenv("QT_QPA_UPDATE_IDLE_TIME", "0");
    const QGuiApplication application(argc, argv);
    return command.run(call);
}

int run(int argc, char** argv) {
    QStringList arguments;
    for (int i = 0; i < argc; ++i)
        arguments << QString::fromUtf8(argv[i]);
    const std::string first = argc > 1 ? argv[1] : "";
    std::vector<std::string> names;
    for (const Command& command : commands()) {
        if (first == command.name)
            return runCommand(command, arguments.mid(1), argv);
        names.emplace_back(command.name);
    }
    const Call call(arguments, {{"version", nullptr, ""}});
    if (call.has("help") || call.has("version")) {
        printResult(call.has("help") ? overview() : "shotglass " + std::string(programVersion()));
        return 0;
    }
    if (!first.empty() && !isStock(first) && !fileExists(first)) {
        if (first.find_first_of("./\\") == std::string::npos)
            Call::choice("command or folder", first, names);
        throw Error(first, "no such file or folder");
    }
    const std::vector<std::string> given = call.operands("FOLDER", 0, 1);
    prepareForDisplay();
    int onlyName = 1;
    const Application application(onlyName, argv);
    return runEditor(given.empty() ? "" : given.front());
}

int runAndReport(int argc, char** argv) {
    QCoreApplication::setApplicationName("shotglass");
    QCoreApplication::setOrganizationName("shotglass");
    try {
        return run(argc, argv);
    } catch (const UsageError& error) {
        printMessage(std::string("shotglass: ") + error.what() + "\nTry --help.");
        return 2;
    } catch (const std::bad_alloc&) {
        printMessage("shotglass: out of memory");
    } catch (const std::exception& error) {
        printMessage(error.what());
    } catch (...) {
        printMessage("shotglass: a library failed without saying why");
    }
    return 1;
}

} // namespace
} // namespace shotglass

int main(int argc, char** argv) {
    using namespace shotglass;
    allowLongPaths();
    prepareOutput();
    const int status = runAndReport(argc, argv);
    restoreTerminal();
    endProgram(status);
}
