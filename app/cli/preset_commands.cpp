// The commands that write, check and describe presets.
#include "app/cli/commands.h"
#include "app/project/files.h"
#include "core/base/json.h"
#include "core/preset/document.h"
#include "core/preset/paths.h"
#include "core/preset/schema.h"
#include "core/readability/readability.h"

namespace shotglass {
namespace {

std::vector<std::string> givenPresets(Call& call) {
    std::vector<std::string> paths;
    for (const std::string& given : call.operands("PATH"))
        for (const std::string& path : presetsAt(call.host, given))
            paths.push_back(path);
    return paths;
}

int runNew(Call& call) {
    std::vector<std::string> names = effectKinds();
    names.emplace_back("project");
    const Kind& kind = *findKind(names[Call::choice("kind", call.operand("KIND"), names)]);
    const std::string output = call.text("o");
    if (fileExists(output))
        throw Error(output, "already exists, and will not be overwritten; choose another name");
    const std::string source = call.has("from") ? call.text("from") : kind.starter;
    writeFile(output, documentText(source.empty() ? defaultDocument(kind.name)
                                                  : movedDocument(call.loader.require(source, kind.name)->document,
                                                                  source, output)));
    return 0;
}

int runCheck(Call& call) {
    const std::vector<std::string> paths = givenPresets(call);
    Problems problems;
    for (const std::string& path : paths) {
        const Problems found = call.loader.allProblems(path);
        problems.insert(problems.end(), found.begin(), found.end());
    }
    std::vector<LoadedPtr> presets;
    for (const std::string& path : paths) {
        presets.push_back(call.loader.load(path));
        const std::vector<LoadedPtr> used = call.loader.presetsUsedBy(path);
        presets.insert(presets.end(), used.begin(), used.end());
    }
    for (const ReadabilityWarning& warning : Readability().check(presets))
        problems.push_back(warning.problem);
    std::set<std::string> said;
    for (const Problem& problem : problems)
        if (said.insert(problem.text()).second)
            printMessage(problem.text());
    return hasErrors(problems) || (call.has("strict") && !problems.empty()) ? 1 : 0;
}

/// Whether the file is as the editor saves it, now or already.
bool formatFile(Call& call, const std::string& path) {
    const LoadedPtr loaded = call.loader.load(path);
    for (const Problem& problem : loaded->problems)
        if (problem.level == Problem::Level::Error)
            printMessage(problem.text());
    if (hasErrors(loaded->problems, Problem::Level::Error))
        return false;
    if (isStock(path))
        return true;
    const std::string wanted = naming(path, [&] { return documentText(loaded->document); });
    std::string found = call.host.read(path, limits::replayBytes);
    if (!call.has("check")) {
        if (found != wanted)
            writeFile(path, wanted);
        return true;
    }
    std::erase(found, '\r');
    if (found != wanted)
        printMessage(path + ": would change; run shotglass format");
    return found == wanted;
}

int runFormat(Call& call) {
    int status = 0;
    for (const std::string& path : givenPresets(call)) {
        try {
            if (!formatFile(call, path))
                status = 1;
        } catch (const Error& error) {
            printMessage(error.what());
            status = 1;
        }
    }
    return status;
}

int runSchema(Call& call) {
    call.operands("", 0, 0);
    printResult(call.has("markdown") ? presetReference() : writeJson(presetSchema()));
    return 0;
}

} // namespace

Command newCommand() {
    return {"new",
            "KIND -o FILE",
            "Writes a starter preset.",
            {{"o", "FILE", "Where; an existing file is not overwritten."},
             {"from", "PRESET", "Start from this preset, such as stock:lava."}},
            runNew};
}

Command checkCommand() {
    return {"check",
            "PATH...",
            "Validates presets and all that they refer to.",
            {{"strict", nullptr, "Fail on warnings too."}},
            runCheck};
}

Command formatCommand() {
    return {"format",
            "PATH...",
            "Rewrites presets as the editor saves them.",
            {{"check", nullptr, "Only report, with status 1 if one would change."}},
            runFormat};
}

Command schemaCommand() {
    return {"schema",
            "",
            "Prints a JSON Schema for every kind of preset.",
            {{"markdown", nullptr, "Print the manual's preset reference instead."}},
            runSchema};
}

} // namespace shotglass
