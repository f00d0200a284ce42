#include "app/project/unfinished.h"
#include "core/base/file_system.h"
#include <condition_variable>
#include <filesystem>
#include <mutex>

namespace shotglass {
namespace {

struct WorkInHand {
    std::mutex mutex;
    std::condition_variable idle;
    int writers = 0;
    std::vector<Unfinished*> unfinished;
};

WorkInHand& workInHand() {
    // Never destroyed, since a signal may come while the program exits.
    static auto* const work = new WorkInHand;
    return *work;
}

} // namespace

Uninterrupted::Uninterrupted() {
    const std::lock_guard lock(workInHand().mutex);
    ++workInHand().writers;
}

Uninterrupted::~Uninterrupted() {
    const std::lock_guard lock(workInHand().mutex);
    --workInHand().writers;
    workInHand().idle.notify_all();
}

Unfinished::Unfinished() {
    const std::lock_guard lock(workInHand().mutex);
    workInHand().unfinished.push_back(this);
}

Unfinished::~Unfinished() {
    const Uninterrupted removing;
    remove();
    const std::lock_guard lock(workInHand().mutex);
    std::erase(workInHand().unfinished, this);
}

void Unfinished::remove() {
    std::error_code ignored;
    for (const std::string& path : temporary)
        removeTree(diskPath(path));
    for (const std::string& folder : madeFolders)
        std::filesystem::remove(diskPath(folder), ignored);
    temporary.clear();
    madeFolders.clear();
}

void abandonUnfinished() {
    WorkInHand& work = workInHand();
    std::unique_lock lock(work.mutex);
    work.idle.wait(lock, [&] { return work.writers == 0; });
    // The latest first, since it may lie in a folder that an earlier one made.
    for (std::size_t i = work.unfinished.size(); i > 0; --i)
        work.unfinished[i - 1]->remove();
    lock.release();
}

} // namespace shotglass
