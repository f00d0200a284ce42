#include "app/editor/window/problems_dock.h"
#include "app/editor/common/layouts.h"
#include "app/editor/common/theme.h"
#include "app/project/portable_names.h"
#include <QElapsedTimer>

namespace shotglass {
namespace {

class ProblemCard : public QFrame {
public:
    ProblemCard(Workspace& shared, ProblemGroup shown) : workspace(shared), group(std::move(shown)) {
        setProperty("role", "card");
        setCursor(Qt::PointingHandCursor);
        QToolButton* mark = iconButton(group.problems.front().isWarning() ? "warning" : "error", "Show the field",
                                       [this] { showField(); });
        QWidget* text = columnOf({plainText(group.message(workspace), ""), plainText(group.where(workspace))}, 1);
        QWidget* cures = columnOf({}, 2);
        for (const ProblemGroup::Cure& cure : group.cures(workspace)) {
            auto* button = new QToolButton;
            button->setText(cure.text);
            button->setProperty("role", "cure");
            button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
            // With a copy, since the card may be gone before a question is answered.
            connect(button, &QToolButton::clicked, this, [this, cure] { ProblemGroup::Cure(cure).apply(window()); });
            cures->layout()->addWidget(button);
        }
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(2, 4, 4, 4);
        row->addWidget(mark, 0, Qt::AlignTop);
        row->addWidget(text, 1, Qt::AlignTop);
        row->addWidget(cures, 0, Qt::AlignTop);
    }

private:
    void showField() { Q_EMIT workspace.showRequested(group.files(), group.problems.front().place); }
    void mousePressEvent(QMouseEvent* /*event*/) override { showField(); }

    Workspace& workspace;
    ProblemGroup group;
};

} // namespace

ProblemsDock::ProblemsDock(Workspace& shared)
    : QDockWidget("Problems"), cards(columnOf({}, 3)), workspace(shared),
      allClear(plainText("No broken files, and no hard-to-read bullets.")) {
    setObjectName("Problems");
    cards->layout()->setContentsMargins(4, 4, 2, 4);
    cards->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    scroller->setAccessibleName("Problems");
    scroller->setProperty("role", "list");
    scroller->setWidget(cards);
    scroller->setWidgetResizable(true);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setMinimumHeight(40);
    allClear->setAlignment(Qt::AlignCenter);
    allClear->setMinimumHeight(fontMetrics().height() + 10);
    setWidget(columnOf({allClear, scroller}, 0));
    scroller->hide();

    timer.setSingleShot(true);
    connect(&timer, &QTimer::timeout, this, &ProblemsDock::loadSome);
    connect(&workspace.project, &Project::changed, this, [this] {
        toLoad = workspace.project.presets();
        timer.start(200);
    });
}

void ProblemsDock::loadSome() {
    constexpr int sliceMilliseconds = 15;
    QElapsedTimer spent;
    for (spent.start(); !toLoad.empty() && spent.elapsed() < sliceMilliseconds; toLoad.pop_back())
        workspace.load(toLoad.back());
    if (toLoad.empty() && !isChecking)
        checkLoaded();
    else
        timer.start(isChecking ? 50 : 0);
}

void ProblemsDock::checkLoaded() {
    std::vector<LoadedPtr> presets;
    Problems found;
    std::set<LoadedPtr> stock;
    for (const std::string& path : workspace.project.presets()) {
        const LoadedPtr loaded = workspace.load(path);
        if (loaded->awaitsImage)
            continue;
        presets.push_back(loaded);
        for (const Problem& problem : loaded->problems)
            found.push_back(problem);
        for (const std::string& used : loaded->uses)
            if (isStock(used))
                stock.insert(workspace.load(used));
    }
    for (const auto& entry : workspace.project.unreadable())
        found.push_back(entry.second);
    for (const std::string& path : workspace.project.conflicts())
        found.push_back(
            {path, "", "the file changed on disk while it had unsaved edits; choose a version in the bar at the top"});
    presets.insert(presets.end(), stock.begin(), stock.end());

    const auto check = [this, presets, found, root = workspace.project.root()]() mutable {
        std::vector<std::string> files;
        for (const LoadedPtr& loaded : presets) {
            files.push_back(loaded->path);
            files.insert(files.end(), loaded->uses.begin(), loaded->uses.end());
        }
        for (const Problem& warning : unportableNames(files, root))
            found.push_back(warning);
        const std::vector<ReadabilityWarning> hardToRead = readability.check(presets);
        for (const ReadabilityWarning& warning : hardToRead)
            found.push_back(warning.problem);
        std::stable_partition(found.begin(), found.end(), [](const Problem& each) { return !each.isWarning(); });
        return std::pair(found, hardToRead);
    };
    isChecking = true;
    worker.run(this, check, [this](const auto& all) {
        isChecking = false;
        workspace.setReadability(all.get().second);
        showProblems(all.get().first);
    });
}

void ProblemsDock::showProblems(const Problems& found) {
    constexpr std::size_t mostCards = 40;
    std::vector<ProblemGroup> grouped = ProblemGroup::of(found, workspace);
    setWindowTitle(grouped.empty() ? "Problems" : QString("Problems (%1)").arg(grouped.size()));
    if (grouped == groups)
        return;
    groups = std::move(grouped);
    removeChildren(cards);
    for (std::size_t i = 0; i < std::min(groups.size(), mostCards); ++i)
        boxOf(cards)->addWidget(new ProblemCard(workspace, groups[i]));
    if (groups.size() > mostCards)
        boxOf(cards)->addWidget(
            plainText(QString("And %1 more, which show as these are mended.").arg(groups.size() - mostCards)));
    boxOf(cards)->addStretch(1);
    scroller->setHidden(groups.empty());
    allClear->setVisible(groups.empty());
}

} // namespace shotglass
