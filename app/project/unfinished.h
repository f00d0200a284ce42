#pragma once
#include <string>
#include <vector>

// What lets a program end at any moment, whatever its threads are busy with, and leave no half-made thing behind.
namespace shotglass {

/// Hold one for the short time in which files are changed. While one exists, `abandonUnfinished` waits.
class Uninterrupted {
public:
    Uninterrupted();
    Uninterrupted(const Uninterrupted&) = delete;
    Uninterrupted& operator=(const Uninterrupted&) = delete;
    ~Uninterrupted();
};

/// Files and folders that go when this does, or when the program is stopped.
class Unfinished {
public:
    Unfinished();
    Unfinished(const Unfinished&) = delete;
    Unfinished& operator=(const Unfinished&) = delete;
    ~Unfinished();

    /// Removes them now.
    void remove();

    // Change these only while Uninterrupted.
    std::vector<std::string> temporary;   ///< Removed with all that they hold.
    std::vector<std::string> madeFolders; ///< Removed if they are empty, in this order.
};

/// Removes all that is unfinished, and holds up for ever any thread that would write more. End the program next.
void abandonUnfinished();

} // namespace shotglass
