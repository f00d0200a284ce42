#pragma once
#include "app/project/unfinished.h"
#include <QLockFile>
#include <map>
#include <memory>

namespace shotglass {

/// Holds an export's files in a hidden folder until all are complete. Dropped or interrupted, it leaves no trace.
class Staging {
public:
    explicit Staging(std::string output) : folder(std::move(output)) {}

    void write(const std::string& name, std::string_view bytes, bool executable);
    /// Whether the folder has the same file already. `commit` leaves such a file untouched.
    bool isInPlace(const std::string& name) const;
    /// Puts the files in place, each by a rename and in the order they came, and gives their names. The caller has
    /// asked the WriteGuard.
    std::vector<std::string> commit();

private:
    void open();

    std::string folder;
    std::string hidden;
    Unfinished leftovers;
    /// Tells later exports that the hidden folder is still in use.
    std::unique_ptr<QLockFile> inUse;
    std::vector<std::string> names;
    std::map<std::string, std::string> stagedAs;
};

} // namespace shotglass
