#include "core/arena/arena.h"
#include "tests/editor/editor.h"

namespace shotglass::test {

class ArrangingTest : public QObject {
    Q_OBJECT

    struct Desk {
        explicit Desk(const std::string& phases)
            : file(folder.preset("a.json", "arena",
                                 "'camera': 'top_down', 'player': {'bombs': 1}, 'boss': {'enabled': true, 'phases': [" +
                                     phases + "]}")),
              editor(folder.path()), panel(editor.open(file)) {
            editor.keys("F11");
        }

        const Boss& boss() const { return panel.subject.loaded().as<Arena>()->boss; }
        void dropOnBoss(const std::string& preset) const {
            QMimeData data;
            data.setData(PresetGrid::dragType, qt(preset).toUtf8());
            Editor::drop(panel.viewport, data, panel.viewport->placeOf(0, boss().at));
            Editor::settle();
        }
        QStringList marksUpTo(int tick) const {
            for (int at = 0; at < tick; ++at)
                panel.transport->step();
            Editor::settle();
            QStringList names;
            for (const Mark& mark : panel.view()->marks())
                names << mark.name;
            return names;
        }

        Folder folder;
        std::string file;
        Editor editor;
        Panel& panel;
    };

private Q_SLOTS:
    void whatIsDroppedOnTheBossGoesToItAndToTheChosenPhase() {
        Desk desk("{}, {'below': 0.5}");
        Editor::showTab(desk.panel, 1);
        desk.dropOnBoss("stock:leviathan");
        QVERIFY(desk.boss().sprite && !desk.panel.subject.as<Arena>()->player.sprite);
        desk.dropOnBoss("stock:river");
        Editor::choose("Use in Phase 2");
        desk.dropOnBoss("stock:potshot");
        Editor::choose("Add to Phase 2");
        QVERIFY(!desk.boss().phases[0].pattern && desk.boss().phases[1].pattern);
        QCOMPARE(desk.boss().phases[1].morePatterns.at(0)->origin.file, "stock:potshot");
        desk.dropOnBoss("stock:bloom");
        Editor::choose("Use in Phase 2");
        QCOMPARE(desk.boss().phases[1].patterns().size(), 1U);
    }

    void anAddedPhasePlaysAndItsPathIsDrawn() {
        Desk desk("{}");
        Editor::showTab(desk.panel, 1);
        Editor::click(Editor::named(desk.panel.inspector->reveal("/boss/phases", false), "Add to phases"));
        QCOMPARE(desk.boss().phases.at(1).below, 0.5);
        Editor::chooseUnder(Editor::named(&desk.panel, "Path"), "Boss: Phase 2");
        for (const Vec2 point : {Vec2(-200, -200), Vec2(200, -200), Vec2(0, 100)})
            Editor::click(desk.panel, 0, point);
        Editor::drag(desk.panel, 0, {0, 100}, {50, 0});
        const BossPhase& phase = desk.boss().phases[1];
        QCOMPARE(phase.path.size(), 3U);
        QVERIFY(glm::distance(phase.path[2], Vec2(50, 0)) < 6 && phase.speed > 0);
        QVERIFY(desk.panel.subject.loaded().problems.empty());
    }

    void aChosenPhaseIsPlayedAndLooped() {
        Desk desk("{'name': 'One', 'timeout': 0.5}, {'name': 'Two', 'timeout': 0.5}, {'name': 'Three'}");
        Editor::click(Editor::named(&desk.panel, "Restart"));
        QCOMPARE(desk.marksUpTo(70).join(","), "One,Two,Three");
        Editor::chooseUnder(Editor::named(&desk.panel, "Opening"), "Phase 2");
        const QStringList marks = desk.marksUpTo(80);
        QVERIFY(marks.count("Two") >= 3 && !marks.contains("One"));
    }

    void aChosenPhaseIsPlayedWhateverIsTriedOut() {
        Desk desk("{'name': 'One', 'pattern': 'stock:river'}, {'name': 'Two', 'pattern': 'stock:bloom'}");
        desk.editor.open("stock:bloom");
        Editor::chooseUnder(Editor::named(&desk.panel, "Opening"), "Phase 1");
        QCOMPARE(desk.marksUpTo(20).join(","), "One");
    }

    void aNewArenaIsOneOfThree() {
        const Folder folder;
        Editor editor(folder.path());
        for (const char* name : {"Vertical Shmup", "Twin-Stick Room", "Isometric Arena"})
            editor.command(name);
        std::set<std::pair<Arena::View, Player::Fire>> sorts;
        for (const std::string& path : editor.project.presets(Arena::kind)) {
            const auto arena = editor.workspace.load(path)->as<Arena>();
            sorts.emplace(arena->camera, arena->player.fires);
            QVERIFY(std::ranges::none_of(arena->enemies, &Enemy::aims));
        }
        QCOMPARE(sorts.size(), 3U);
    }

    void theKeysFocusFireAndBombInPlay() {
        NEEDS_LINUX("xdotool");
        const Folder folder;
        Running game({"play", "stock:raid", "--phase", "2", "--size", "480x640", "--record", folder.path("r.json")});
        QVERIFY(game.send("keydown --window 0 Shift_L keydown --window 0 z sleep 0.4 key --window 0 x sleep 0.4 "
                          "keyup --window 0 z keyup --window 0 Shift_L sleep 0.2 key --window 0 Escape"));
        QVERIFY(game.waitForFinished());
        const Value replay = folder.json("r.json");
        int buttons = 0;
        for (const Value& run : replay["inputs"].items())
            buttons |= run.items()[1].integer();
        QCOMPARE(std::pair(buttons, replay["phase"].integer()), std::pair(16 + 512 + 1024, 2));
    }
};

SHOTGLASS_SUITE(ArrangingTest)

} // namespace shotglass::test

#include "arranging_test.moc"
