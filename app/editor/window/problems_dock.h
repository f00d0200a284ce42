#pragma once
#include "app/editor/window/problem_groups.h"
#include <QDockWidget>
#include <QLabel>
#include <QScrollArea>

namespace shotglass {

/// What is wrong in the project, a card for each problem. A card leads to its field, and has buttons for its cures.
class ProblemsDock : public QDockWidget {
public:
    explicit ProblemsDock(Workspace& shared);

    bool isClear() const { return groups.empty(); }

    QWidget* cards;

private:
    void loadSome();
    void checkLoaded();
    void showProblems(const Problems& found);

    Workspace& workspace;
    QLabel* allClear;
    QScrollArea* scroller = new QScrollArea;
    QTimer timer;
    std::vector<ProblemGroup> groups;
    std::vector<std::string> toLoad;
    bool isChecking = false;
    Readability readability; ///< Only the worker's thread uses it.
    Worker worker;
};

} // namespace shotglass
