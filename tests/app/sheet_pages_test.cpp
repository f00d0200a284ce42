#include "app/export/targets/footage.h"
#include "core/base/stock.h"
#include "tests/app/exporting.h"
#include "tests/support/hopping_sprite.h"

namespace shotglass::test {

/// Sheets that are too large for one image.
class SheetPagesTest : public QObject, Exporting {
    Q_OBJECT

    /// Ten cells of 12×1004 in one column, so four to a page.
    static Run exportTall(const Folder& folder, const std::string& layout, const std::string& fps = "10") {
        return exportTo(
            folder, "sheet",
            {hoppingSprite(folder), "--size", "8x1000", "--columns", "1", "--fps", fps, "--layout", layout});
    }

private Q_SLOTS:
    void noStockEffectIsRefusedOrLosesAFrame() {
        for (const std::string& kind : effectKinds())
            for (const std::string& path : stockPresets(kind)) {
                const Footage footage(*load(path), {.to = ExportTarget::Sheet}, {});
                const std::vector<SheetLayout> pages = footage.sheet();
                int frames = 0;
                for (const SheetLayout& page : pages) {
                    frames += page.count;
                    QVERIFY2(std::max(page.size().x, page.size().y) <= (pages.size() > 1 ? 4096 : 8192), path.c_str());
                }
                QVERIFY2(frames >= footage.film.scene->duration() / 2, path.c_str());
            }
    }

    void eachPageIsASheetAndTheFirstNamesTheOthers() {
        const Folder folder;
        QCONTAINS(exportTall(folder, "array").err, "takes 3 pages");
        QVERIFY(folder.json("out/hop.sheet.json")["meta"]["related_multi_packs"] ==
                Value(Value::Array{"hop.page-2.sheet.json", "hop.page-3.sheet.json"}));
        int index = 0;
        for (const std::string name : {"hop", "hop.page-2", "hop.page-3"}) {
            const Value json = folder.json("out/" + name + ".sheet.json");
            const Image page = folder.image("out/" + json["meta"]["image"].text());
            QCOMPARE(page.size(), Int2(12, index < 8 ? 4016 : 2008));
            for (const Value& frame : json["frames"].items()) {
                QCOMPARE(frame["filename"].text(), "hop-000" + std::to_string(index) + ".png");
                const Int2 at = Int2(frame["frame"]["x"].integer(), frame["frame"]["y"].integer() + 497);
                QVERIFY(index++ < 5 ? page.at(at.x + 2, at.y + 1) == hopperRed
                                    : page.at(at.x + 5, at.y + 3) == hopperBlue);
            }
        }
        QCOMPARE(index, 10);

        QSUCCEEDS(exportTall(folder, "array", "8"));
        QCOMPARE(shown(folder), "hop.png hop.sheet.json");
    }

    void phasersLayoutListsAllPagesInOneFile() {
        const Folder folder;
        QSUCCEEDS(exportTall(folder, "aseprite"));
        QCOMPARE(shown(folder), "hop.page-2.png hop.page-3.png hop.png hop.sheet.json");
        const Value json = folder.json("out/hop.sheet.json");
        QCOMPARE(json.at("/textures/2/image").text(), "hop.page-3.png");
        QCOMPARE(json.at("/textures/2/frames/1/filename").text(), "9");
        QCOMPARE(json["animations"]["hop"].items().size(), 10U);
    }
};

SHOTGLASS_SUITE(SheetPagesTest)

} // namespace shotglass::test

#include "sheet_pages_test.moc"
