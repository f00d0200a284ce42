#include "app/editor/window/command_palette.h"
#include "app/editor/common/layouts.h"
#include "core/preset/paths.h"
#include <QApplication>
#include <QDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPointer>
#include <QTreeWidget>

namespace shotglass {
namespace {

struct Entry {
    QString title;
    QString keys;
    std::function<void()> run;
    QStringList names; ///< What it is called, apart from its menu or its folder.
    bool isPreset = false;
};

constexpr const char* listedNameProperty = "listedName";

QString nameOf(const QAction& action) {
    const QVariant listed = action.property(listedNameProperty);
    return listed.isValid() ? listed.toString() : action.text().replace("&&", "\n").remove('&').replace('\n', '&');
}

/// The lower, the sooner an entry is listed for what was typed.
int rankOf(const Entry& entry, const QString& typed) {
    // A preset's name should show that preset, and not run a command that has the same name.
    if (entry.names.contains(typed, Qt::CaseInsensitive))
        return entry.isPreset ? 0 : 1;
    const auto endsWhatWasTyped = [&](const QString& name) { return typed.endsWith(" " + name, Qt::CaseInsensitive); };
    return std::ranges::any_of(entry.names, endsWhatWasTyped) ? 2 : 3;
}

void collect(const QList<QAction*>& actions, const QString& path, std::vector<Entry>& entries) {
    for (QAction* action : actions) {
        const QString title = path + nameOf(*action);
        if (QMenu* menu = QMenu::menuInAction(action)) {
            // Some menus are filled only when they open.
            Q_EMIT menu->aboutToShow();
            collect(menu->actions(), title + " › ", entries);
        } else if (!action->text().isEmpty() && action->isVisible()) {
            const auto run = [held = QPointer(action)] {
                if (held && held->isEnabled())
                    held->trigger();
            };
            entries.push_back(
                {title, action->shortcut().toString(QKeySequence::NativeText), run, {nameOf(*action).remove("…")}});
        }
    }
}

QTreeWidget* entryTable(const QString& name) {
    auto* table = new QTreeWidget;
    table->setAccessibleName(name);
    table->setColumnCount(2);
    table->setHeaderHidden(true);
    table->setRootIsDecorated(false);
    table->header()->setStretchLastSection(false);
    table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    table->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    return table;
}

class CommandPalette : public QDialog {
public:
    CommandPalette(QWidget* parent, std::vector<Entry> all) : QDialog(parent), entries(std::move(all)) {
        setWindowTitle("Find a Command or Preset");
        setAttribute(Qt::WA_DeleteOnClose);
        resize(560, 400);
        words->setPlaceholderText("Type a command or a preset");
        words->setAccessibleName("Search");
        table->setFocusPolicy(Qt::NoFocus);
        (new QVBoxLayout(this))->addWidget(columnOf({words, table}));
        connect(words, &QLineEdit::textChanged, this, &CommandPalette::filter);
        connect(table, &QTreeWidget::itemClicked, this, &CommandPalette::runChosen);
        filter();
    }

private:
    void filter() {
        table->clear();
        const QString typed = words->text().simplified();
        const QStringList wanted = typed.split(' ');
        std::vector<std::pair<int, int>> found;
        for (int i = 0; i < std::ssize(entries); ++i)
            if (std::all_of(wanted.begin(), wanted.end(),
                            [&](const QString& word) { return entries[i].title.contains(word, Qt::CaseInsensitive); }))
                found.emplace_back(rankOf(entries[i], typed), i);
        std::ranges::sort(found);
        found.resize(std::min<std::size_t>(found.size(), 200));
        for (const auto& [rank, i] : found)
            (new QTreeWidgetItem(table, {entries[i].title, entries[i].keys}))->setData(0, Qt::UserRole, i);
        table->setCurrentItem(table->topLevelItem(0));
    }
    void runChosen() {
        if (!table->currentItem())
            return;
        QTimer::singleShot(0, parent(), entries[table->currentItem()->data(0, Qt::UserRole).toInt()].run);
        close();
    }
    void keyPressEvent(QKeyEvent* event) override {
        const int step = event->key() == Qt::Key_Down ? 1 : event->key() == Qt::Key_Up ? -1 : 0;
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            runChosen();
        else if (step == 0)
            QDialog::keyPressEvent(event);
        else if (QTreeWidgetItem* next = table->topLevelItem(table->indexOfTopLevelItem(table->currentItem()) + step))
            table->setCurrentItem(next);
    }

    std::vector<Entry> entries;
    QLineEdit* words = new QLineEdit;
    QTreeWidget* table = entryTable("Commands");
};

} // namespace

void setListedName(QAction& action, const QString& name) {
    action.setProperty(listedNameProperty, name);
}

void showCommandPalette(QMenuBar& menus, Workspace& workspace) {
    std::vector<Entry> entries;
    collect(menus.actions(), "", entries);
    QSet<QString> presetNames;
    for (const std::string& kind : effectKinds())
        for (const std::string& path : workspace.available(kind)) {
            presetNames.insert(Workspace::titleOf(path));
            const QString file = qt(fileName(path));
            const QString place = qt(workspace.project.shortPath(path));
            entries.push_back({.title = qt("Show " + kind + " › ") + place,
                               .run = [&workspace, path] { Q_EMIT workspace.showRequested({path}); },
                               .names = {qt(presetName(path)), file, file.section('.', 0, -2), place},
                               .isPreset = true});
        }
    // Commands that are named after a preset go last, so that a part of the name also finds the preset first.
    std::stable_partition(entries.begin(), entries.end(), [&](const Entry& entry) {
        return entry.isPreset || !presetNames.contains(entry.names.front());
    });
    (new CommandPalette(menus.window(), std::move(entries)))->open();
}

void showShortcuts(QMenuBar& menus) {
    std::vector<Entry> entries;
    collect(menus.actions(), "", entries);
    entries.insert(entries.end(), {{"Viewport › Zoom at the cursor", "Wheel, + and -"},
                                   {"Viewport › Pan", "Middle drag, Space drag"},
                                   {"Viewport › Fit", "F"},
                                   {"Viewport › Remove what a handle holds", "Right click, Del"},
                                   {"Number › Change finely", "Shift drag"},
                                   {"Number › Step", "Up, Down"},
                                   {"Timeline › Start or end the export range", "I, O"},
                                   {"Sprites › Pencil, eraser, fill, picker", "B, E, G, I"},
                                   {"Arena › Move", "WASD, arrows"},
                                   {"Arena › Fire", "Left button"},
                                   {"Arena › Put down a lens", "Space, right button"},
                                   {"Arena › Next tiling", "T"},
                                   {"Arena › Play again", "R"},
                                   {"Arena › Hand back to the autopilot", "Esc"}});
    QTreeWidget* table = entryTable("Shortcuts");
    for (const Entry& entry : entries)
        if (!entry.keys.isEmpty())
            new QTreeWidgetItem(table, {entry.title, entry.keys});
    auto* dialog = new QDialog(menus.window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle("Shortcuts");
    dialog->resize(520, 620);
    (new QVBoxLayout(dialog))->addWidget(table);
    dialog->show();
}

} // namespace shotglass
