#include "tests/editor/editor.h"

namespace shotglass::test {

/// Ctrl+K, and the Library
class FindingTest : public QObject {
    Q_OBJECT

    static QStringList listedFor(Editor& editor, const QString& words) {
        editor.keys("Ctrl+K");
        Editor::type(words);
        const auto* table = Editor::dialog()->findChild<QTreeWidget*>();
        QStringList titles;
        for (int i = 0; i < table->topLevelItemCount(); ++i)
            titles << table->topLevelItem(i)->text(0);
        editor.keys("Escape");
        return titles;
    }

private Q_SLOTS:
    void init() { QSettings().clear(); }

    void undoAndRedoAreFoundByTheirOwnNamesAlone() {
        const Folder folder;
        const std::string file = folder.preset("keel.shield.json", "shield");
        Editor editor(folder.path());
        Panel& panel = editor.open(file);
        editor.enter(panel, "/rings", "7");
        editor.enter(panel, "/radius", "33");
        editor.keys("Ctrl+Z");
        QVERIFY(editor.project.history.undoText().contains("keel"));
        QVERIFY(editor.project.history.redoText().contains("keel"));
        QCOMPARE(listedFor(editor, "kee"), QStringList{"Show shield › keel.shield.json"});
        editor.command("keel");
        QCOMPARE(editor.project.history.index(), 1);
        editor.command("redo");
        QCOMPARE(panel.subject.value("/radius").integer(), 33);
        editor.command("undo");
        QCOMPARE(editor.project.history.index(), 1);
    }

    void theLibrarysRowsAreFull() {
        const Folder folder;
        std::vector<std::string> files;
        for (const char* name : {"a", "b", "c", "d", "e", "f", "g", "h"})
            files.push_back(folder.preset(name + std::string(".shield.json"), "shield"));
        Editor editor(folder.path());
        PresetGrid& grid = *editor.library->grid;
        for (int width = 186; width < 270; width += 7) {
            editor.resizeDocks({editor.library}, {width}, Qt::Horizontal);
            Editor::settle();
            const QRect first = grid.placeOf(files.front());
            const auto inFirstRow = [&](const std::string& file) { return grid.placeOf(file).top() == first.top(); };
            QVERIFY(std::ranges::count_if(files, inFirstRow) * first.width() > grid.viewport()->width() - 12);
        }
    }

    void anExactNameComesFirst() {
        const Folder folder;
        for (const char* name : {"a-keel", "keel", "hull", "save"})
            folder.preset(name + std::string(".shield.json"), "shield");
        // More than the list holds.
        for (int i = 0; i < 201; ++i)
            folder.preset("a/big-mast-" + std::to_string(i) + ".ramp.json", "ramp");
        folder.preset("mast.shield.json", "shield");
        Editor editor(folder.path());
        const std::map<QString, QString> firsts{{"keel", "Show shield › keel.shield.json"},
                                                {" KEEL ", "Show shield › keel.shield.json"},
                                                {"keel.shield.json", "Show shield › keel.shield.json"},
                                                {"shield keel", "Show shield › keel.shield.json"},
                                                {"hull", "Show shield › hull.shield.json"},
                                                {"mast", "Show shield › mast.shield.json"},
                                                {"save", "Show shield › save.shield.json"},
                                                {"export", "File › Export…"}};
        for (const auto& [typed, first] : firsts)
            QCOMPARE(listedFor(editor, typed).value(0), first);
    }
};

SHOTGLASS_SUITE(FindingTest)

} // namespace shotglass::test

#include "finding_test.moc"
