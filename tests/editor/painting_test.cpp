#include "core/sprite/font.h"
#include "tests/editor/editor.h"

namespace shotglass::test {

/// What painting and saving leave of an artist's files.
class PaintingTest : public QObject {
    Q_OBJECT

    static QImage indexed(const QList<QRgb>& colors) {
        QImage art(5, 5, QImage::Format_Indexed8);
        art.setColorTable(colors);
        art.fill(1);
        art.setText("Author", "Me");
        return art;
    }
    static void answer(QDialogButtonBox::StandardButton button) {
        Editor::click(Editor::dialog()->findChild<QDialogButtonBox*>()->button(button));
    }

private Q_SLOTS:
    void anIndexedPngStaysIndexed() {
        const Folder folder;
        const QList<QRgb> colors{0x00ff00ff, 0xff102030, 0xff405060, 0xffffffff, 0xff102030};
        const std::string file = folder.preset("s.json", "sprite", "'image': 'art.png', 'cell': 8");
        QImage art = indexed(colors);
        art.setPixel(4, 4, 4);
        QVERIFY(art.save(qt(folder.path("art.png"))));
        Editor editor(folder.path());
        Panel& panel = editor.open(file);
        Editor::click(panel, 0, Vec2(0));
        Editor::click(panel.viewport, panel.viewport->placeOf(0, {-16, -16}), Qt::RightButton);
        editor.keys("Ctrl+S");
        const QImage saved(qt(folder.path("art.png")));
        QCOMPARE(saved.colorTable(), colors);
        QCOMPARE(saved.text("Author"), "Me");
        QCOMPARE(
            (QList{saved.pixelIndex(2, 2), saved.pixelIndex(0, 0), saved.pixelIndex(1, 0), saved.pixelIndex(4, 4)}),
            (QList{3, 0, 1, 4}));
        QVERIFY(!editor.isWindowModified());
    }

    void aColourThatAFullPaletteLacksIsAskedAbout() {
        const Folder folder;
        QList<QRgb> reds;
        for (int i = 0; i < 256; ++i)
            reds << qRgb(i, 0, 0);
        const std::string file = folder.preset("s.json", "sprite", "'image': 'art.png', 'cell': 8");
        QVERIFY(indexed(reds).save(qt(folder.path("art.png"))));
        const std::string original = folder.read("art.png");
        Editor editor(folder.path());
        Panel& panel = editor.open(file);
        Editor::click(panel, 0, Vec2(0));
        QCONTAINS(utf8(Editor::dialog()->property("text").toString()), "has no room for #ffffff");
        answer(QDialogButtonBox::Cancel);
        QCOMPARE(editor.project.history.count(), 0);
        Editor::click(panel, 0, Vec2(0));
        Editor::click(Editor::named(Editor::dialog(), "Paint on a Copy"));
        Editor::click(panel, 0, Vec2(0));
        editor.keys("Ctrl+S");
        QCOMPARE(folder.read("art.png"), original);
        QCOMPARE(folder.image("s.png").at(2, 2), white);
    }

    void aGlyphIsPaintedOnItsOwnGreyPage() {
        const Folder folder;
        folder.write("first.png", Image(Int2(5), black));
        const std::string untouched = folder.read("first.png");
        QImage page(9, 5, QImage::Format_Grayscale8);
        page.fill(200);
        QVERIFY(page.save(qt(folder.path("second.png"))));
        const std::string file = folder.preset(
            "f.json", "font",
            "'image': 'first.png', 'pages': ['second.png'], 'black_is_clear': true, 'grid': [5, 5], 'characters': 'A',"
            "'glyphs': [{'character': 'A', 'at': [4, 0], 'size': [5, 5], 'page': 1}]");
        Editor editor(folder.path());
        Panel& panel = editor.open(file);
        Editor::click(panel.viewport, panel.viewport->placeOf(0, Vec2(0)), Qt::RightButton);
        editor.keys("Ctrl+S");
        const QImage saved(qt(folder.path("second.png")));
        QCOMPARE(saved.format(), QImage::Format_Grayscale8);
        QCOMPARE(saved.pixel(6, 2), 0xff000000);
        QCOMPARE(saved.pixel(5, 2), 0xffc8c8c8);
        QCOMPARE(folder.read("first.png"), untouched);
    }

    void aFontAsksBeforeItLeavesItsFile() {
        const Folder folder;
        const std::string file =
            folder.preset("f.json", "font", "'image': 'sheet.bmp', 'grid': [5, 5], 'characters': 'A'");
        QVERIFY(toQImage(Image(Int2(5), black)).save(qt(folder.path("sheet.bmp"))));
        Editor editor(folder.path());
        Panel& panel = editor.open(file);
        Editor::click(panel, 0, Vec2(0));
        answer(QDialogButtonBox::Cancel);
        QCOMPARE(panel.subject.value("/image").text(), "sheet.bmp");
    }
};

SHOTGLASS_SUITE(PaintingTest)

} // namespace shotglass::test

#include "painting_test.moc"
