#include "app/project/files.h"
#include "core/bullet/bullet.h"
#include "core/palette/palette.h"
#include "tests/support/support.h"
#include <QImageReader>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QXmlStreamReader>

namespace shotglass::test {

class ExportTest : public QObject {
    Q_OBJECT

    // Exports are read back with Qt's readers, none of which wrote them.
    static QJsonObject jsonIn(const Folder& folder, const std::string& name) {
        return QJsonDocument::fromJson(QByteArray::fromStdString(folder.read(name))).object();
    }

    static Image part(const Image& sheet, const QJsonValue& box) {
        return sheet.cropped({box["x"].toInt(), box["y"].toInt()}, {box["w"].toInt(), box["h"].toInt()});
    }

    static Run exportTo(const Folder& folder, const std::string& target, std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), {"export", "--to", target, "-o", folder.path("out")});
        return shotglass(arguments);
    }

private Q_SLOTS:
    void eachFrameIsWhatRenderDraws() {
        const Folder folder;
        const std::vector<std::string> options{"stock:hull", "--fps", "7", "--frames", "5", "--size", "60x50"};
        QSUCCEEDS(exportTo(folder, "sheet", options));
        QSUCCEEDS(exportTo(folder, "frames", options));
        const QJsonObject sheet = jsonIn(folder, "out/hull.shield.sheet.json");
        const Image cells = folder.image("out/" + utf8(sheet["meta"]["image"].toString()));
        QCOMPARE(sheet["frames"].toArray().size(), 5);
        for (int k = 0; k < 5; ++k) {
            const QJsonValue box = sheet["frames"][k]["frame"];
            const Image expected = rendered(*load("stock:hull"), qRound(60.0 * k / 7), {60, 50});
            QCOMPARE(difference(part(cells, box), expected), 0);
            QCOMPARE(difference(folder.image("out/hull.shield-000" + std::to_string(k) + ".png"), expected), 0);
            QNEAR(sheet["frames"][k]["duration"].toInt(), 1000 / 7.0, 1);
            QVERIFY(cells.at(box["x"].toInt() - 2, box["y"].toInt() + 25) == part(cells, box).at(0, 25));
        }
    }

    void everyStarterThatMovesFitsASheet() {
        const Folder folder;
        for (const char* kind : {"sprite", "shield", "trail", "lens", "pattern"}) {
            const std::unique_ptr<Scene> scene = load(findKind(kind)->starter)->scene();
            const Int2 cells = limits::imageSide / (naturalSize(*scene) + 4);
            QVERIFY2(scene->duration() / 2 + 1 <= cells.x * cells.y, kind);
        }
    }

    void aLoopHasNoDoubledFrameAndCanStartFull() {
        const Folder folder;
        const std::string pattern = folder.preset("p.json", "pattern", "'duration': 1, 'area': [200, 200]");
        QSUCCEEDS(exportTo(folder, "frames", {pattern, "--fps", "4", "--prewarm"}));
        QVERIFY(fileExists(folder.path("out/p-0003.png")) && !fileExists(folder.path("out/p-0004.png")));
        QCOMPARE(difference(folder.image("out/p-0000.png"), rendered(*load(pattern), 1200)), 0);
    }

    void aGifKeepsTimeAndThePresetsPalette() {
        const Folder folder;
        const std::string trail =
            folder.preset("t.json", "trail", "'finish': {'palette': 'stock:moss'}, 'ground': '#446644'");
        QSUCCEEDS(exportTo(folder, "gif", {trail, "--frames", "30"}));
        QImageReader reader(qt(folder.path("out/t.gif")));
        QCOMPARE(reader.imageCount(), 30);
        QCOMPARE(reader.loopCount(), -1);
        int milliseconds = 0;
        for (int k = 0; k < 30; ++k) {
            QCOMPARE(difference(fromQImage(reader.read()), rendered(*load(trail), 2 * k)), 0);
            milliseconds += reader.nextImageDelay();
        }
        QCOMPARE(milliseconds, 1000);
    }

    void anAtlasHoldsAllThatAGameNeedsAndKeepsItsRows() {
        const Folder folder;
        const std::string name = isLinux() ? "z \"<é>\"" : "z 'é&'";
        folder.preset("in/" + name + ".json", "bullet",
                      "'ramp': 'stock:hole', 'shape': 'star', 'hue': 40, 'damage': 3, 'meta': {'sound': 'pew'}");
        QSUCCEEDS(exportTo(folder, "atlas", {folder.path("in")}));
        folder.preset("in/a/b.json", "bullet", "'ramp': 'stock:halo'");
        folder.preset("in/a/c.json", "bullet", "'ramp': 'stock:halo', 'hue': 9");
        QSUCCEEDS(exportTo(folder, "atlas", {folder.path("in")}));
        const QJsonValue star = jsonIn(folder, "out/atlas.json")["bullets"].toArray().last();
        QCOMPARE(star["name"].toString(), qt(name));
        QCOMPARE(star["row"].toInt(-1), 0);
        QVERIFY(star["hue"] == 40 && star["damage"] == 3 && star["side"] == "enemy" && star["meta"]["sound"] == "pew");
        const Image ramps = folder.image("out/ramps.png");
        QCOMPARE(ramps.size(), Int2(256, 2));
        QVERIFY(ramps.cropped(Int2(0), {256, 1}) == *load("stock:hole")->as<Ramp>()->baked());
        QVERIFY(part(folder.image("out/shapes.png"), star["rect"]) == *Shape::of(BuiltInShape::Star)->level(0));
    }

    void aLookUpTableRunsRedFastest() {
        const Folder folder;
        QSUCCEEDS(exportTo(folder, "lut",
                           {folder.preset("p.json", "palette", "'colors': ['#000000', '#ff0000', '#0000ff']")}));
        const QStringList rows =
            qt(folder.read("out/p.cube")).section("LUT_3D_SIZE 64\n", 1).split('\n', Qt::SkipEmptyParts);
        QCOMPARE(rows.size(), 64 * 64 * 64);
        QCOMPARE(rows[63].section(' ', 0, 0).toDouble(), 1);
        QCOMPARE(rows[63 * 64 * 64].section(' ', 2).toDouble(), 1);
        QVERIFY(folder.image("out/p.png").at(63 * 64, 0) == Color::hex(0x0000ff));
    }

    void aBmFontsRectangleHoldsItsGlyph() {
        const Folder folder;
        QSUCCEEDS(exportTo(folder, "font", {"stock:pixel"}));
        for (const std::string tiling : {"square", "hexagon", "triangle"}) {
            const QString text = qt(folder.read("out/pixel.font-" + tiling + ".fnt"));
            QCOMPARE(text.count("char id="), 95);
            const auto box = QRegularExpression(R"(id=88 x=(\d+) y=(\d+) width=(\d+) height=(\d+))").match(text);
            const Int2 size(box.captured(3).toInt(), box.captured(4).toInt());
            const Image letter =
                rendered(*presetOf("sprite", "'text': 'X', 'keep_aspect': true, 'tiling': '" + tiling + "'"), 0, size);
            QNEAR(difference(folder.image("out/pixel.font-" + tiling + ".png")
                                 .cropped({box.captured(1).toInt(), box.captured(2).toInt()}, size),
                             letter),
                  0, 1);
        }
    }

    void aBmFontsXmlSaysWhatItsTextDoes() {
        const Folder folder;
        const std::string name = std::string(isLinux() ? "a<b" : "ab") + "&'%1\u0416";
        QSUCCEEDS(exportTo(folder, "font",
                           {folder.preset(name + ".json", "font", "'image': 'stock:pixel', 'grid': [10, 10]")}));
        QXmlStreamReader xml(QByteArray::fromStdString(folder.read("out/" + name + "-square.xml")));
        QStringList lines;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement || xml.attributes().empty())
                continue;
            lines << xml.name().toString();
            for (const QXmlStreamAttribute& attribute : xml.attributes())
                lines.back() += QString(" %1=%2").arg(attribute.name(), attribute.value());
        }
        QVERIFY(!xml.hasError());
        const QString text = qt(folder.read("out/" + name + "-square.fnt"));
        QVERIFY(text.startsWith(qt("info face=\"" + name + "-square\" size=80 bold=0 italic=0 charset=\"\" ")));
        QCOMPARE(lines, QString(text).remove('"').split('\n', Qt::SkipEmptyParts));
    }

    void anSvgDrawsTheSpriteAndKeepsNamesAsText() {
        const Folder folder;
        const std::string sprite =
            folder.preset("s.json", "sprite", "'image': 'stock:ship', 'cell': 4, 'name': '</title><x>&'");
        QSUCCEEDS(exportTo(folder, "svg", {sprite, "stock:gauss"}));
        QCONTAINS(folder.read("out/s.svg"), "&lt;/title&gt;&lt;x&gt;&amp;");
        QXmlStreamReader diagram(qt(folder.read("out/gauss.lens.svg")));
        int lines = 0;
        while (!diagram.atEnd())
            lines += diagram.readNext() == QXmlStreamReader::StartElement && diagram.name() == u"line" ? 1 : 0;
        QVERIFY(!diagram.hasError() && lines > 6);
        NEEDS_LINUX("Qt Svg");
        QCOMPARE(difference(fromQImage(QImage(qt(folder.path("out/s.svg")))), rendered(*load(sprite))), 0);
    }

    void refusesWhatWouldLoseWork() {
        const Folder folder;
        folder.write("out/ship.sprite.png", Image(Int2(2), white));
        const std::string ship = folder.preset("out/ship.sprite.json", "sprite", "'image': 'ship.sprite.png'");
        QCONTAINS(exportTo(folder, "sheet", {ship}).err, "never replaces");
        QCONTAINS(exportTo(folder, "sheet", {"stock:ship"}).err, "never replaces");
        QCONTAINS(exportTo(folder, "gif", {ship, folder.preset("ship.sprite.json", "shield")}).err, "rename");
        QCONTAINS(exportTo(folder, "atlas", {ship}).err, "sprite");
        QCOMPARE(listFolder(folder.path("out")).files.size(), 2U);
        QVERIFY(folder.image("out/ship.sprite.png") == Image(Int2(2), white));
    }

    void jobsKnowWhenTheyAreStale() {
        const Folder folder;
        folder.preset("b.json", "bullet", "'ramp': 'r.json'");
        folder.preset("r.json", "ramp");
        folder.preset("project.json", "project", "'exports': [{'to': 'atlas', 'folder': 'out'}]");
        const auto check = [&] { return shotglass({"jobs", "--check", folder.path()}).status; };
        QCOMPARE(check(), 1);
        QSUCCEEDS(shotglass({"jobs", folder.path()}));
        QCOMPARE(check(), 0);
        folder.preset("r.json", "ramp", "'space': 'oklab'");
        QCOMPARE(check(), 1);
        QSUCCEEDS(shotglass({"jobs", folder.path()}));
        folder.write("out/ramps.png", "spoilt");
        QCOMPARE(check(), 1);
    }
};

SHOTGLASS_SUITE(ExportTest)

} // namespace shotglass::test

#include "export_test.moc"
