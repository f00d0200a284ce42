#include "app/editor/view/layer_tracks.h"
#include "tests/editor/editor.h"
#include "tests/support/flights.h"

namespace shotglass::test {

class PatternsTest : public QObject {
    Q_OBJECT

    /// A new pattern in an enlarged panel.
    struct Desk {
        explicit Desk(const std::string& fields = "")
            : file(folder.preset("p.json", "pattern", fields)), editor(folder.path()), panel(editor.open(file)) {
            editor.keys("F11");
        }

        /// Through the plus button of the list at a pointer.
        void add(const std::string& list, const QString& entry) const {
            Editor::click(
                Editor::named(panel.inspector->reveal(list, false), "Add to " + qt(list.substr(list.rfind('/') + 1))));
            Editor::choose(entry);
        }
        void enter(const std::string& field, const QString& text) { editor.enter(panel, "/layers/0/" + field, text); }
        void pick(const std::string& field, const QString& entry) const {
            panel.inspector->reveal("/layers/0/" + field, true);
            Editor::type(entry);
            Editor::settle();
        }
        const Pattern& pattern() const { return *panel.subject.loaded().as<Pattern>(); }
        std::vector<Flying> at(int tick, double rank = 0.5) const {
            return flyingAt(panel.subject.preview(), tick, {rank});
        }
        LayerTracks& tracks() const { return *static_cast<LayerTracks*>(Editor::named<QWidget>(&panel, "Layers")); }
        Vec2 handle(const QString& hint) const {
            for (const Handle& each : panel.view()->handles(0))
                if (each.hint.contains(hint))
                    return each.at;
            throw Error("no handle is for " + utf8(hint));
        }
        /// How many bullets the viewport draws.
        std::size_t shownAt(int tick) const {
            panel.transport->seek(tick);
            Editor::settle();
            DrawList list({100, 100});
            panel.view()->draw(0, list);
            std::size_t count = 0;
            for (const DrawList::Entry& entry : list.entries)
                if (const auto* bullets = std::get_if<DrawList::Shared<BulletDraw>>(&entry.item))
                    count += (*bullets)->byBlend[0].size() + (*bullets)->byBlend[1].size();
            return count;
        }

        Folder folder;
        std::string file;
        Editor editor;
        Panel& panel;
    };

    static inline const std::string steps = "/layers/0/steps";

private Q_SLOTS:
    void aFlowerThatBursts() {
        Desk desk;
        desk.enter("count", "5");
        desk.enter("interval", "6");
        for (const char* step : {"Change Speed", "Vanish", "Fire a Child"})
            desk.add(steps, step);
        Editor::click(Editor::named(desk.panel.inspector->reveal(steps + "/2", false), "Move up"));
        QCOMPARE(desk.at(70).size(), 5 * 8U);
        Editor::click(Editor::named(desk.panel.inspector->reveal(steps + "/1", false), "Open the Child"));
        Editor::settle();
        QCOMPARE(presetName(desk.panel.subject.path()), "p-child");
        desk.enter("count", "11");
        Editor::click(Editor::named(&desk.panel, "‹ p"));
        QTRY_COMPARE(desk.panel.subject.path(), desk.file);
        QCOMPARE(desk.at(70).size(), 5 * 11U);
    }

    void bulletsThatStopAndAimAgain() {
        Desk desk;
        for (const char* step : {"Change Speed", "Aim", "Change Speed"})
            desk.add(steps, step);
        QVERIFY(!desk.panel.inspector->findChild<QWidget*>("/layers/0/steps/2/to")->visibleRegion().isEmpty());
        desk.enter("steps/2/to", "200");
        const Flying third = desk.at(90).at(3);
        QNEAR(third.angle, degreesOf(Vec2(0, 200) - third.at), 0.01);
        QNEAR(third.speed, 100, 0.01);
    }

    void aHomingMissileAndAWavyStream() {
        Desk desk;
        desk.enter("count", "1");
        desk.add(steps, "Home In");
        Editor::drag(desk.panel, 0, desk.handle("target"), {250, -100});
        QNEAR(desk.at(15).at(0).angle, 60, 0.01);
        desk.pick("steps/0/do", "weave");
        QVERIFY(desk.at(15).at(0).at.x < -5 && desk.at(45).at(0).at.x > 5);
    }

    void aWallWithAMovingGapThatIsEasyOrHard() {
        Desk desk("'layers': []");
        desk.add("/layers", "Wall");
        desk.add("/layers/0/vary", "Gap at");
        desk.pick("vary/0/by", "wave");
        // Of the 24 places, 20 px apart, the first wall lacks 3 to 6 and the second 17 to 20.
        QCOMPARE(std::pair(desk.at(0)[3].at.x, desk.at(60)[20 + 17].at.x), std::pair(-90.0, 190.0));
        desk.add("/layers/0/vary", "Count");
        desk.enter("vary/1/to", "44");
        QCOMPARE(desk.shownAt(0), 30U);
        auto* rank = Editor::named<QLineEdit>(&desk.panel, "Rank");
        Editor::drag(rank, rank->rect().center(), rank->rect().center() + QPoint(200, 0));
        QCOMPARE(desk.shownAt(0), 40U);
    }

    void aSweepingLaserFromAnOrbit() {
        Desk desk("'layers': []");
        desk.add("/layers", "Laser");
        desk.enter("spin", "-45");
        Editor::drag(desk.panel, 0, desk.handle("fires from"), {100, 0});
        desk.enter("orbit", "90");
        PatternScene scene(desk.panel.subject.as<Pattern>());
        scene.seek(60);
        const std::vector<LaserPath::Node>& beam = scene.barrage()->lasers.paths().at(0).nodes;
        QNEAR_POINT(beam.front().at, Vec2(0, 100), 2);
        QNEAR(degreesOf(beam.back().at - beam.front().at), 45, 1e-6);
    }

    void handlesSetTheEmitterTheAngleAndTheSpread() {
        Desk desk("'layers': [{'type': 'fan'}]");
        Editor::drag(desk.panel, 0, desk.handle("turn this"), {200, 0});
        QNEAR(desk.pattern().layers[0].angle, -90, 1);
        Editor::drag(desk.panel, 0, desk.handle("spread"), {150, 150});
        QNEAR(desk.pattern().layers[0].spread, 90, 3);
        Editor::drag(desk.panel, 0, desk.handle("emitter"), desk.handle("emitter") + Vec2(0, -150));
        QNEAR_POINT(desk.pattern().emitter, Vec2(0, -150), 2);
        QCOMPARE(desk.pattern().emitter + desk.pattern().target, Vec2(0, 200));
        desk.editor.keys("Ctrl+Z");
        QCOMPARE(desk.pattern().emitter, Vec2(0));
        Editor::chooseUnder(Editor::named(&desk.panel, "Playfield"), "Upright");
        QTRY_COMPARE(desk.pattern().playfield(), (Box{{-240, -120}, {240, 520}}));
    }

    void tracksAreDraggedMutedAndNamed() {
        Desk desk("'layers': [{'count': 1, 'interval': 0.25, 'burst': 3, 'rest': 1}, {'count': 20, 'interval': 6}]");
        LayerTracks& tracks = desk.tracks();
        const auto drag = [&](int from, int to) {
            Editor::drag(&tracks, tracks.placeOf(0, from), tracks.placeOf(0, to));
        };
        const auto layer = [&] { return desk.pattern().layers[0]; };
        drag(5, 35);
        QNEAR(layer().start, 0.5, 0.02);
        drag(60, 90);
        QCOMPARE(layer().burst, 5);
        drag(185, 155);
        QNEAR(layer().rest, 0.5, 0.02);

        QCOMPARE(desk.shownAt(40), 21U);
        Editor::click(&tracks, tracks.placeOf(1, LayerTracks::Part::Mute).center());
        QCOMPARE(desk.shownAt(40), 1U);
        Editor::click(&tracks, tracks.placeOf(1, LayerTracks::Part::Solo).center());
        QCOMPARE(desk.shownAt(40), 20U);
        QTest::mouseDClick(&tracks, Qt::LeftButton, {}, tracks.placeOf(1, LayerTracks::Part::Name).center().toPoint());
        Editor::type("Halo\r");
        QTRY_COMPARE(desk.pattern().layers[1].name, "Halo");
    }

    void aClickOnABulletChoosesItsLayer() {
        Desk desk("'layers': [{'count': 1}, {'count': 1, 'angle': 90, 'steps': [{'do': 'become', 'bullet': {}}]}]");
        desk.shownAt(60);
        Editor::click(desk.panel, 0, {-120, 0});
        QCOMPARE(desk.panel.subject.chosen(), "/layers/1");
        Editor::settle();
        QVERIFY(desk.panel.inspector->findChild<QWidget*>("/layers/1/count")->isVisible());
        QVERIFY(!desk.panel.inspector->findChild<QWidget*>("/layers/0/count")->isVisible());
    }

    void theFairnessViewFollowsEditsInTheBackground() {
        Desk desk("'area': [200, 400], 'target': [0, 150], 'layers': [{'type': 'line', 'count': 41, 'length': 200, "
                  "'gap': 7, 'offset': [0, -190], 'interval': 600}]");
        Editor::showTab(desk.panel, 1);
        const QLabel* report = Editor::named<QLabel>(&desk.panel, "Fairness report");
        QTRY_COMPARE_WITH_TIMEOUT(report->text().count("Yes, proved"), 3, 30'000);
        QCOMPARE(desk.panel.view()->marks().at(0).name, "The tightest moment");
        const auto strokesDrawn = [&] {
            DrawList list({200, 400});
            desk.panel.view()->draw(0, list);
            std::size_t count = 0;
            for (const DrawList::Entry& entry : list.entries)
                if (const auto* drawn = std::get_if<DrawList::Shared<StrokeDraw>>(&entry.item))
                    count += (*drawn)->strokes.size();
            return count;
        };
        QVERIFY(strokesDrawn() > 0);
        desk.enter("gap", "0");
        QTRY_COMPARE_WITH_TIMEOUT(report->text().count("No, proved"), 3, 30'000);
        QCOMPARE(strokesDrawn(), 0U);
        QTRY_VERIFY(report->height() >= report->heightForWidth(report->width()));
    }

    void aScriptIsDroppedReloadedAndStoppedWithAMessage() {
        Desk desk;
        const auto firing = [](const std::string& times) {
            return "<bulletml><action label='top'><repeat><times>" + times +
                   "</times><action><fire><bullet/></fire></action></repeat></action></bulletml>";
        };
        Editor::dropFile(&desk.panel, desk.folder.write("s.xml", firing("3")));
        QTRY_COMPARE(presetName(desk.panel.subject.path()), "s");
        QCOMPARE(desk.shownAt(1), 3U);
        desk.folder.write("s.xml", firing("2/$rank"));
        QTRY_COMPARE(desk.shownAt(1), 4U);
        auto* rank = Editor::named<QLineEdit>(&desk.panel, "Rank");
        Editor::drag(rank, rank->rect().center(), rank->rect().center() - QPoint(200, 0));
        QCONTAINS(utf8(Editor::named<QLabel>(&desk.panel, "Preview notice")->text()),
                  "Stopped. s.xml:1:31: a formula here divides by zero");
    }
};

SHOTGLASS_SUITE(PatternsTest)

} // namespace shotglass::test

#include "patterns_test.moc"
