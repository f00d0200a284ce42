#pragma once
#include <QString>
#include <functional>
#include <future>

class QWidget;

namespace shotglass {

/// Keeps the window drawn, and says what it waits for, until `isDone`. Keys and clicks are kept for afterwards.
void waitUntil(QWidget* window, const QString& what, const std::function<bool(int millisecondsToWait)>& isDone);

/// For long work that the user has asked for and must wait for. The task runs on another thread.
template <class Task>
auto waitFor(QWidget* window, const QString& what, Task task) {
    auto result = std::async(std::launch::async, std::move(task));
    waitUntil(window, what, [&](int milliseconds) {
        return result.wait_for(std::chrono::milliseconds(milliseconds)) == std::future_status::ready;
    });
    return result.get();
}

} // namespace shotglass
