#include "app/editor/window/banner.h"
#include "app/editor/common/layouts.h"

namespace shotglass {

Banner::Banner(Workspace& shared, Recovery& store) : workspace(shared), recovery(store), question(plainText("", "")) {
    setObjectName("banner");
    setMovable(false);
    toggleViewAction()->setVisible(false);
    question->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    for (QWidget* part : std::initializer_list<QWidget*>{question, yes, no})
        addWidget(part);
    connect(yes, &QPushButton::clicked, this, [this] { answer(true); });
    connect(no, &QPushButton::clicked, this, [this] { answer(false); });
    connect(&workspace.project, &Project::changed, this, &Banner::refresh);
}

void Banner::refresh() {
    const std::vector<std::string> orphans = recovery.orphans();
    const std::set<std::string>& conflicts = workspace.project.conflicts();
    setVisible(!orphans.empty() || !conflicts.empty());
    if (!orphans.empty()) {
        const QString others = orphans.size() > 1 ? QString(" and %1 more").arg(orphans.size() - 1) : "";
        question->setText("Shotglass ended with unsaved edits to " + qt(workspace.project.shortPath(orphans.front())) +
                          others + ".");
        yes->setText("Restore Them");
        no->setText("Discard Them");
    } else if (!conflicts.empty()) {
        question->setText(qt(workspace.project.shortPath(*conflicts.begin())) +
                          " has changed on disk, and has unsaved edits here.");
        yes->setText("Keep Mine");
        no->setText("Load from Disk");
    }
}

void Banner::answer(bool keep) {
    if (recovery.orphans().empty())
        workspace.project.resolve(std::string(*workspace.project.conflicts().begin()), keep);
    else if (keep)
        workspace.attempt([this] { recovery.restore(); });
    else
        recovery.discard();
    refresh();
}

} // namespace shotglass
