#include "app/project/files.h"
#include "core/sprite/sprite.h"
#include "tests/editor/editor.h"

namespace shotglass::test {

class SheetsTest : public QObject {
    Q_OBJECT

    static constexpr Color teal = Color::hex(0x008080);

    /// Two rows of four cells of 16, with a margin of 1 and a spacing of 2.
    static Image gutteredSheet() {
        Image sheet({72, 36}, teal);
        for (int i = 0; i < 8; ++i)
            sheet.paste(Image(Int2(6 + i), white), Int2(i % 4, i / 4) * 18 + 2);
        return sheet;
    }
    static Vec2 middleOf(int cell) { return Int2(cell % 4, cell / 4) * 18 + 9; }
    static std::string given(const std::string& name) { return sourcePath("tests/fixtures/faults/files/" + name); }
    /// Nothing while the image is still being read.
    static std::vector<Color> playedColors(const Panel& panel) {
        std::vector<Color> colors;
        if (const auto sprite = panel.subject.as<Sprite>(); sprite->image)
            for (const Flipbook::Shown& shown : sprite->timeline())
                colors.push_back(sprite->frameImage(shown.frame).clampedAt(4, 4));
        return colors;
    }
    static std::vector<Color> fourPips() {
        return {Color::hex(0xff0000), Color::hex(0x00ff00), Color::hex(0x0000ff), Color::hex(0xffff00)};
    }
    static void dropFiles(QWidget* target, const std::vector<std::string>& files) {
        QList<QUrl> urls;
        for (const std::string& file : files)
            urls << QUrl::fromLocalFile(qt(file));
        QMimeData data;
        data.setUrls(urls);
        Editor::drop(target, data);
    }

private Q_SLOTS:
    void aSheetIsCutAndItsCellsArePicked() {
        const Folder folder;
        Editor editor(folder.path());
        Panel& panel = editor.open("stock:ship");
        Editor::dropFile(panel.viewport, folder.write("tiles.png", gutteredSheet()));
        const auto sprite = [&] { return panel.subject.as<Sprite>(); };
        QTRY_COMPARE(sprite()->grid, Int2(16));
        QVERIFY(sprite()->gridMargin == Int2(1) && sprite()->gridSpacing == Int2(2) && sprite()->colorKey == teal);
        QVERIFY(editor.status().contains("sheet of 16x16 frames"));

        QCOMPARE(panel.view()->title, "Sheet");
        Editor::click(panel, 0, middleOf(6));
        QVERIFY(sprite()->frame == 6 && !sprite()->play);
        Editor::drag(panel, 0, middleOf(5), middleOf(2));
        QVERIFY(sprite()->frame == 2 && sprite()->play && sprite()->timeline().size() == 4);
        editor.keys("Ctrl+Z");
        QVERIFY(sprite()->frame == 6 && !sprite()->play);

        Editor::click(Editor::named(&panel, "Whole Image"));
        QCOMPARE(sprite()->frameSize(), Int2(72, 36));
        Editor::drag(panel, 0, {72, 36}, {18, 18});
        QCOMPARE(sprite()->grid, Int2(18));
        Editor::click(Editor::named(&panel, "Pick the colour that counts as transparent"));
        Editor::click(panel, 0, {4.5, 4.5});
        QVERIFY(sprite()->colorKey == white);
        Editor::click(Editor::named(&panel, "Guess Grid"));
        QVERIFY(sprite()->grid == Int2(16) && sprite()->colorKey == teal);
    }

    void anOutsideImageIsLinkedOrCopiedAsTheArtistSays() {
        const Folder folder;
        const Folder desktop;
        Editor editor(folder.path());
        Panel& panel = editor.open("stock:ship");
        const auto dropAnswering = [&](const std::string& name, const QString& answer) {
            Editor::whenAsked([answer](QWidget* box) { Editor::click(Editor::named(box, answer)); });
            Editor::dropFile(panel.viewport, desktop.write(name, Image(Int2(4), white)));
        };
        dropAnswering("cancelled.png", "Cancel");
        Editor::dropFile(panel.viewport, desktop.write("huge.png", Image({630, 600}, white)));
        QTRY_VERIFY(editor.status().contains("past the limit"));
        QVERIFY(listFolder(folder.path()).files.empty() && editor.project.modified().empty());

        dropAnswering("linked.png", "&Link to It");
        QTRY_COMPARE(panel.subject.target("/image"), desktop.path("linked.png"));
        desktop.write("linked.png", Image(Int2(5), white));
        QTRY_COMPARE(panel.subject.as<Sprite>()->pixelSize(), Int2(5));

        dropAnswering("copied.png", "&Copy into the Project");
        QTRY_COMPARE(panel.subject.target("/image"), folder.path("images/copied.png"));
    }

    void aSheetOfSeveralFilesIsCopiedWholeAndImportedOnce() {
        const std::vector<std::pair<std::vector<std::string>, std::string>> drops{
            {{given("pips-b.png"), given("pips-multi-a.json"), given("pips-multi-b.json")},
             "pips-multi-a/pips-multi-a.json"},
            {{given("pips-libgdx.atlas")}, "pips-libgdx/pips-libgdx.atlas"},
            {{given("pips.piskel")}, "pips.piskel"},
            {{given("puff")}, "puff/puff_{00..}.png"},
            {{given("puff/puff_02.png"), given("puff/puff_00.png"), given("puff/puff_01.png")},
             "puff/puff_{00..}.png"}};
        const Folder folder;
        Editor editor(folder.path());
        editor.workspace.imageChoice.answerFromNowOn(true);
        Panel& panel = editor.open("stock:ship");
        std::size_t made = 0;
        for (const auto& [files, copy] : drops) {
            dropFiles(panel.viewport, files);
            ++made;
            QTRY_COMPARE(editor.project.presets().size(), made);
            QTRY_COMPARE(panel.subject.target("/image"), folder.path("images/" + copy));
            QTRY_VERIFY(playedColors(panel) == fourPips());
            for (const std::string& used : panel.subject.loaded().uses)
                QVERIFY(liesWithin(used, folder.path()));
        }
        QCOMPARE(editor.project.presets().size(), made);
    }

    void anAtlasComesThroughTheDialog() {
        const Folder folder;
        Editor editor(folder.path());
        editor.workspace.imageChoice.answerFromNowOn(false);
        Panel& panel = editor.open("stock:ship");
        Editor::whenAsked([](QWidget* files) {
            auto* name = files->findChild<QLineEdit*>("fileNameEdit");
            // Its list of completions would take typed keys.
            name->setText(qt(given("pips-starling.xml")));
            QTest::keyClick(name, Qt::Key_Return);
            Editor::whenAsked([](QWidget* kinds) { QTest::keyClick(kinds, Qt::Key_Return); });
        });
        editor.keys("Ctrl+I");
        QTRY_VERIFY(playedColors(panel) == fourPips());
        QCOMPARE(panel.subject.target("/image"), given("pips-starling.xml"));
    }

    void aSheetThatIsPackedAnewIsFollowed() {
        const Folder folder;
        const Folder desktop;
        const auto packedAt = [](int x) {
            return R"({"frames": [{"frame": {"x": )" + std::to_string(x) +
                   R"(, "y": 0, "w": 1, "h": 1}}], "meta": {}})";
        };
        Image page({2, 1}, white);
        page.at(1, 0) = teal;
        desktop.write("sheet.png", page);
        Editor editor(folder.path());
        editor.workspace.imageChoice.answerFromNowOn(false);
        Panel& panel = editor.open("stock:ship");
        Editor::dropFile(panel.viewport, desktop.write("sheet.json", packedAt(0)));
        QTRY_VERIFY(playedColors(panel) == std::vector{white});
        desktop.write("sheet.json", packedAt(1));
        QTRY_VERIFY(playedColors(panel) == std::vector{teal});
        // Until its larger page comes too, the sheet stays as it was.
        desktop.write("sheet.json", packedAt(2));
        QTRY_VERIFY(!editor.project.unreadable().empty());
        QVERIFY(playedColors(panel) == std::vector{teal});
        desktop.write("sheet.png", Image({3, 1}, black));
        QTRY_VERIFY(playedColors(panel) == std::vector{black});
        QVERIFY(editor.project.unreadable().empty());

        desktop.write("run/f1.png", Image(Int2(1)));
        Editor::dropFile(panel.viewport, desktop.path("run"));
        QTRY_VERIFY(playedColors(panel) == std::vector{Color{}});
        desktop.write("run/f2.png", Image(Int2(1), white));
        QTRY_COMPARE(panel.subject.as<Sprite>()->frameCount(), 2);
    }

    void aTagIsChosenFromAList() {
        const Folder folder;
        folder.write("sheet.png", Image(Int2(4), white));
        const std::string json =
            folder.write("ship.json", readIfPossible(sourcePath("tests/fixtures/sheets/aseprite.json")).value());
        Editor editor(folder.path());
        Panel& panel = editor.open("stock:ship");
        Editor::dropFile(panel.viewport, json);
        QTRY_COMPARE(panel.subject.value("/tag").text(), "fly");
        QTRY_VERIFY(panel.subject.as<Sprite>()->image);
        panel.inspector->reveal("/tag", true);
        editor.keys("Up");
        QCOMPARE(panel.subject.value("/tag").text(), "idle");
    }
};

SHOTGLASS_SUITE(SheetsTest)

} // namespace shotglass::test

#include "sheets_test.moc"
