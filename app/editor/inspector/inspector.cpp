#include "app/editor/inspector/inspector.h"
#include "app/editor/common/layouts.h"
#include "app/editor/inspector/section.h"
#include "core/preset/document.h"
#include <QApplication>
#include <QDeadlineTimer>
#include <QScrollBar>
#include <QTimer>

namespace shotglass {
namespace {

/// Says what an edit here reaches, and what is wrong with the preset.
QWidget* standing(Subject& subject) {
    QLabel* reach = plainText();
    QLabel* trouble = plainText("", "alarm");
    QWidget* notes = columnOf({reach, trouble});
    const auto update = [=, &subject] {
        const std::vector<std::string> users = subject.workspace.project.usersOf(subject.path());
        QStringList names;
        for (std::size_t i = 0; i < std::min<std::size_t>(users.size(), 3); ++i)
            names << subject.workspace.titleOf(users[i]);
        reach->setText(
            subject.paths().size() > 1 ? QString("Editing %1 presets at once.").arg(subject.paths().size())
            : isStock(subject.path())  ? "Stock. Editing it makes a copy in your project."
            : users.empty()
                ? ""
                : QString("Used by %1: %2").arg(users.size()).arg(names.join(", ") + (users.size() > 3 ? ", …" : "")));
        const Problems& problems = subject.loaded().problems;
        const auto first =
            std::find_if(problems.begin(), problems.end(), [](const Problem& each) { return !each.isWarning(); });
        trouble->setText(
            first == problems.end()
                ? ""
                : qt(first->place + ": " + first->message).remove(qt(subject.workspace.project.root() + "/")));
        for (QLabel* label : {reach, trouble})
            label->setHidden(label->text().isEmpty());
    };
    QObject::connect(&subject, &Subject::changed, notes, update);
    QObject::connect(&subject.workspace.project, &Project::changed, notes, update);
    update();
    return notes;
}

} // namespace

Inspector::Inspector(Subject& inspected) : subject(inspected), column(columnOf({}, 4)) {
    column->layout()->setContentsMargins(6, 6, 2, 6);
    column->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setWidget(column);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(250);
    setFocusPolicy(Qt::ClickFocus);
    setAccessibleName("Inspector");
    connect(&subject, &Subject::changed, this, [this](bool isAnotherPreset) {
        if (built)
            rebuild();
        if (!isAnotherPreset)
            holdActiveControl();
    });
}

void Inspector::settleLayout() {
    // Each level of what has changed asks the next for a new layout.
    for (int level = 0; level < 8; ++level)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
}

void Inspector::holdActiveControl() {
    const bool isDragging = QApplication::mouseButtons() != Qt::NoButton;
    QWidget* active = isDragging ? column->childAt(column->mapFromGlobal(QCursor::pos())) : QApplication::focusWidget();
    if (held || !active || !column->isAncestorOf(active))
        return;
    held = active;
    QTimer::singleShot(0, this, [this, before = active->mapTo(viewport(), QPoint()).y()] {
        settleLayout();
        if (held && column->isAncestorOf(held))
            verticalScrollBar()->setValue(verticalScrollBar()->value() + held->mapTo(viewport(), QPoint()).y() -
                                          before);
        held.clear();
    });
}

void Inspector::showEvent(QShowEvent* event) {
    rebuild();
    QScrollArea::showEvent(event);
}

void Inspector::rebuild() {
    if (built == &subject.kind())
        return;
    built = &subject.kind();
    removeChildren(column);
    rows = columnOf({});
    boxOf(column)->addWidget(standing(subject));
    boxOf(column)->addWidget(rows);
    boxOf(column)->addStretch(1);
    verticalScrollBar()->setValue(0);
    waitingRows = memberRows({&subject, "", &built->root});
    addRowsInTime();
}

void Inspector::addNextRow() {
    rows->layout()->addWidget(waitingRows.front()());
    waitingRows.pop_front();
}

void Inspector::addRowsInTime() {
    // A slice of its own, since taking the previews' time would make a new picture come late.
    const QDeadlineTimer slice(std::chrono::milliseconds(8));
    while (!waitingRows.empty() && !slice.hasExpired())
        addNextRow();
    if (!waitingRows.empty())
        QTimer::singleShot(0, this, &Inspector::addRowsInTime);
}

QWidget* Inspector::reveal(const std::string& pointer, bool focus) {
    rebuild();
    while (!waitingRows.empty())
        addNextRow();
    QWidget* found = nullptr;
    const auto enter = [&](const std::string& name) {
        auto* named = name.empty() ? nullptr : column->findChild<QWidget*>(qt(name));
        // An item further down a long list has no row yet. Enough are added to reach any enemy or wall.
        constexpr int mostPages = 16;
        auto* more = column->findChild<QToolButton*>("more of " + qt(name.substr(0, name.rfind('/'))));
        for (int page = 0; !named && more && !more->isHidden() && page < mostPages; ++page) {
            more->click();
            named = column->findChild<QWidget*>(qt(name));
        }
        if (auto* section = dynamic_cast<Section*>(named))
            section->open();
        if (named)
            found = named;
    };
    if (!pointer.starts_with('/'))
        return nullptr;
    for (std::size_t end = 0; end != std::string::npos;) {
        const std::string owner = pointer.substr(0, end);
        end = pointer.find('/', end + 1);
        if (const Field* field = fieldAt(*built, pointer.substr(0, end));
            field && !field->section.empty() && !isFinish(*field))
            enter(owner + field->section);
        enter(pointer.substr(0, end));
    }
    if (!found)
        return nullptr;
    held.clear();
    settleLayout();
    if (const int top = found->mapTo(column, QPoint()).y(); found->height() > viewport()->height() / 2)
        verticalScrollBar()->setValue(top);
    else
        ensureVisible(0, top + found->height() / 2, 0, found->height() / 2 + 20);
    for (QWidget* control : found->findChildren<QWidget*>())
        if (focus && control->isVisible() && control->focusPolicy() != Qt::NoFocus) {
            control->setFocus(Qt::TabFocusReason);
            break;
        }
    return found;
}

} // namespace shotglass
