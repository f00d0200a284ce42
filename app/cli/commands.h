#pragma once
#include "app/cli/call.h"
#include "app/cli/progress_line.h"

namespace shotglass {

struct Command {
    const char* name;
    const char* usage;
    const char* summary;
    std::vector<Option> options;
    /// Gives the exit status.
    int (*run)(Call& call);
    bool needsDisplay = false;
};

Command newCommand();
Command checkCommand();
Command formatCommand();
Command schemaCommand();
Command renderCommand();
Command simulateCommand();
Command analyzeCommand();
Command importCommand();
Command snapCommand();
Command exportCommand();
Command jobsCommand();
Command benchCommand();
Command playCommand();

} // namespace shotglass
