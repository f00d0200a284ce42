#include "app/editor/controls/point_editor.h"
#include "core/lens/lens.h"
#include "core/shield/shield.h"
#include "core/trail/trail.h"
#include "tests/editor/editor.h"

namespace shotglass::test {

class EffectControlsTest : public QObject {
    Q_OBJECT

    static constexpr Color ochre = Color::hex(0xcc7722);

private Q_SLOTS:
    void anOwnColourIsPaintedInMirrorImage() {
        const Folder folder;
        Image art(Int2(5));
        art.at(2, 2) = ochre;
        folder.write("art.png", art);
        const std::string file = folder.preset("s.json", "sprite", "'image': 'art.png', 'cell': 8");
        Editor editor(folder.path());
        Panel& panel = editor.open(file);
        Editor::click(Editor::named<QWidget>(&panel, "This picture's commonest colours"), QPointF(5, 5));
        Editor::click(Editor::named(&panel, "Mirror left and right"));
        Editor::click(panel, 0, {-16, -8});
        art.at(0, 1) = art.at(4, 1) = ochre;
        QVERIFY(*panel.subject.as<Sprite>()->image->first() == art);
    }

    void aStrayClickDoesNotReplaceAFileThatCannotBePainted() {
        const Folder folder;
        QVERIFY(toQImage(Image(Int2(5), ochre)).save(qt(folder.path("art.bmp"))));
        const std::string file = folder.preset("s.json", "sprite", "'image': 'art.bmp'");
        Editor editor(folder.path());
        Panel& panel = editor.open(file);
        Editor::click(panel, 0, Vec2(0));
        Editor::click(Editor::dialog()->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Cancel));
        QCOMPARE(editor.project.history.count(), 0);
        Editor::click(panel, 0, Vec2(0));
        Editor::click(Editor::named(Editor::dialog(), "Paint on a Copy"));
        QCOMPARE(panel.subject.value("/image").text(), "s.png");
        QVERIFY(
            panel.inspector->reveal("/offset", false)->findChild<QComboBox*>()->currentText().contains("low, tip up"));
    }

    void aNewTextIsALogo() {
        const Folder folder;
        Editor editor(folder.path());
        editor.keys("Ctrl+K");
        Editor::type("file new text\r");
        Editor::whenAsked([](QWidget* dialog) { QTest::keyClicks(dialog->findChild<QLineEdit*>(), "WIN\r"); });
        const Subject& subject = editor.panelFor("sprite")->subject;
        QTRY_COMPARE(subject.as<Sprite>()->text, "WIN");
        QVERIFY(subject.as<Sprite>()->logo.ramp && subject.as<Sprite>()->logo.outline.a == 255);
    }

    void theEdgeBetweenTwoBandsMovesBoth() {
        const Folder folder;
        const std::string file =
            folder.preset("t.json", "trail", "'bands': [{'from': 0.1, 'to': 0.3}, {'from': 0.3, 'to': 0.9}]");
        Editor editor(folder.path());
        Panel& panel = editor.open(file);
        panel.inspector->reveal("/bands", false);
        QWidget* strip = Editor::named<QWidget>(&panel, "Band edges");
        const auto at = [&](double share) {
            return QPointF(PointEditor::margin + share * (strip->width() - 2 * PointEditor::margin), 30);
        };
        Editor::drag(strip, at(0.3), at(0.6));
        const std::vector<TrailBand> bands = panel.subject.as<Trail>()->bands;
        QNEAR(bands[0].to, 0.6, 0.011);
        QCOMPARE(bands[1].from, bands[0].to);
    }

    void hitsGrowWithTheShieldAndFadeIsOneSlider() {
        const Folder folder;
        const std::string file = folder.preset("s.json", "shield", "'radius': 50, 'hits': [{'at': [30, -40]}]");
        Editor editor(folder.path());
        Panel& panel = editor.open(file);
        editor.enter(panel, "/radius", "100");
        QCOMPARE(panel.subject.as<Shield>()->hits[0].at, Vec2(60, -80));
        QCOMPARE(panel.inspector->reveal("/decay", false)->findChildren<QLineEdit*>().size(), 1);
        editor.enter(panel, "/decay", "1");
        QNEAR(std::pow(panel.subject.as<Shield>()->decay, 60), 0.01, 1e-4);

        Editor::click(Editor::named(&panel, "Tilt to show the dome"));
        const QImage bare = panel.viewport->QWidget::grab().toImage();
        Editor::click(Editor::named(&panel, "Show rings, spokes and values"));
        QVERIFY(panel.viewport->QWidget::grab().toImage() != bare);
    }

    void theObjectStartsWhereItHasAnImage() {
        const Folder folder;
        Editor editor(folder.path());
        Panel& panel = editor.open("stock:burning-glass");
        Editor::click(Editor::named(&panel, "Object and Image"));
        const auto lens = panel.subject.as<Lens>();
        QVERIFY(lens->object.throughAll && constructImage(lens->placed()[0], lens->object.at).imageDistance > 0);
        QCOMPARE(panel.inspector->reveal("/object/lens", false)->findChild<QComboBox*>()->currentText(), "Lens 1");
    }
};

SHOTGLASS_SUITE(EffectControlsTest)

} // namespace shotglass::test

#include "effect_controls_test.moc"
