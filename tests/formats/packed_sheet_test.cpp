#include "app/project/files.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/bullet/bullet.h"
#include "core/sprite/sprite.h"
#include "tests/formats/aseprite_builder.h"
#include "tests/support/support.h"
#include <QStringEncoder>
#include <shotglass/effects.h>

namespace shotglass::test {

/// The files of packing tools, and numbered images.
class PackedSheetTest : public QObject {
    Q_OBJECT

    static std::string given(const std::string& name) { return sourcePath("tests/fixtures/faults/files/" + name); }
    /// Throws what the command says, if it fails.
    static std::shared_ptr<const Bullet> importedBullet(const std::string& file) {
        const Folder folder;
        const Run run = shotglass({"import", file, "--as", "bullet", "-o", folder.path("a.json")});
        if (run.status != 0)
            throw Error(run.err);
        return load(folder.path("a.json"))->as<Bullet>();
    }
    static Flipbook playing(const PicturePtr& image, const std::string& tag = "") {
        Flipbook book;
        book.image = image;
        book.play = true;
        book.tag = tag;
        return book;
    }
    /// The colours of the pips that play, by their initials.
    static std::string pips(const Flipbook& book) {
        std::string letters;
        for (const Flipbook::Shown& shown : book.timeline()) {
            const Image frame = book.frameImage(shown.frame);
            const Color middle = frame.size() == Int2(8) ? frame.at(4, 4) : Color{};
            letters += middle.a == 0 ? '?' : middle.b > 0 ? 'B' : middle.g == 0 ? 'R' : middle.r == 0 ? 'G' : 'Y';
        }
        return letters;
    }

    /// Each pixel's red is a letter: "abcd" in the first row, "efgh" in the next, and so on.
    static Image letteredPage(Int2 size = Int2(4), char first = 'a') {
        Image page(size);
        for (Color& pixel : page.pixels)
            pixel = {static_cast<std::uint8_t>(first++), 0, 0, 255};
        return page;
    }
    /// Rows are parted by "/", and frames by a space.
    static std::string letters(const Flipbook& book) {
        std::vector<std::string> frames;
        for (const Flipbook::Shown& shown : book.timeline()) {
            const Image frame = book.frameImage(shown.frame);
            std::vector<std::string> rows(frame.height);
            for (int y = 0; y < frame.height; ++y)
                for (int x = 0; x < frame.width; ++x)
                    rows[y] += frame.at(x, y).a == 0 ? '.' : static_cast<char>(frame.at(x, y).r);
            frames.push_back(join(rows, "/"));
        }
        return join(frames, " ");
    }
    static PicturePtr sheetOf(const std::string& text) {
        const Folder folder;
        folder.write("page.png", letteredPage());
        folder.write("two é.png", letteredPage(Int2(2), 'A'));
        QtHost host;
        return Loader(host).picture(folder.write("sheet.txt", text));
    }
    static std::string doubleQuoted(std::string text) {
        std::ranges::replace(text, '\'', '"');
        return text;
    }
    /// Frames of one pixel each, "a" and on, and tags as "name first last [direction repeats]".
    static PicturePtr asepriteSheet(const std::string& names, const std::string& tags, const char* version = "1.3.7") {
        Value::Array frames;
        for (const std::string& name : split(names, ',')) {
            const Value place = Value::object({{"x", frames.size() % 4}, {"y", frames.size() / 4}, {"w", 1}, {"h", 1}});
            frames.push_back(Value::object({{"filename", name}, {"frame", place}}));
        }
        Value::Array listed;
        for (const std::string& tag : split(tags, ',')) {
            const std::vector<std::string> words = split(tag, ' ');
            Value each =
                Value::object({{"name", words[0]}, {"from", std::stoi(words[1])}, {"to", std::stoi(words[2])}});
            listed.push_back(words.size() > 3 ? each.with("/direction", words[3]).with("/repeat", words[4]) : each);
        }
        const Value meta = Value::object({{"image", "page.png"}, {"version", version}, {"frameTags", listed}});
        return sheetOf(writeJson(Value::object({{"frames", frames}, {"meta", meta}})));
    }
    static std::string allTags(const PicturePtr& sheet) {
        std::vector<std::string> all;
        for (const Picture::Tag& tag : sheet->tags)
            all.push_back(tag.name + ": " + letters(playing(sheet, tag.name)));
        return join(all, ", ");
    }
    static std::string packedAt(int first, int second) {
        const auto frame = [](const std::string& name, int x) {
            return "{'filename': '" + name + "', 'frame': {'x': " + std::to_string(x) + ", 'y': 0, 'w': 1, 'h': 1}}";
        };
        return doubleQuoted("{'frames': [" + frame("a_0", first) + ", " + frame("a_1", second) +
                            "], 'meta': {'image': 'page.png'}}");
    }

private Q_SLOTS:
    void everyKindOfSheetGivesItsFourPips() {
        for (const char* name : {"pips-key-twice.json", "pips-same-name.json", "pips-utf16.json", "pips-multi-a.json",
                                 "pips-multi-b.json", "pips-starling.xml", "pips-libgdx.atlas", "pips.piskel",
                                 "pips-one-tag.json", "mixed.json", "puff", "puff/", "puff/puff_00.png"}) {
            const auto bullet = importedBullet(given(name));
            QCOMPARE(name + (" " + pips(*bullet)), name + std::string(" RGBY"));
            QCOMPARE(bullet->size, 8);
        }
        QCOMPARE(pips(*importedBullet(given("pips-brackets.json"))), "RBYG");
    }

    void tagsCountTheFramesOfTheirSprite() {
        const PicturePtr gappy = importedBullet(given("pips-ignore-empty.json"))->image;
        QCOMPARE(pips(playing(gappy, "in")), "RG");
        QCOMPARE(pips(playing(gappy, "out")), "BY");
        const PicturePtr two = importedBullet(given("pips-two-sprites.json"))->image;
        QCOMPARE(pips(playing(two, "fly")), "RG");
        QCOMPARE(pips(playing(two, "throb")), "BY");
        QCOMPARE(importedBullet(given("pips-one-tag.json"))->tag, "spin");
    }

    void tagsSurviveEachOfAsepritesExportOptions() {
        const auto tags = [](const std::string& names, const std::string& listed) {
            return allTags(asepriteSheet(names, listed));
        };
        const std::string both = "in 0 1,out 2 4";
        const std::string right = "in: a b, out: c d e";
        // The usual names, and a title that is a tag's name too.
        QCOMPARE(tags("s 0.ase,s 1.ase,s 2.ase,s 3.ase,s 4.ase", both), right);
        QCOMPARE(tags("in 0.ase,in 1.ase,in 2.ase,in 3.ase,in 4.ase", both), right);
        // {frame}, {frame1}, {frame001}, {title}, {tag}, and names from another tool.
        QCOMPARE(tags("0,1,2,3,4", both), right);
        QCOMPARE(tags("s 1.ase,s 2.ase,s 3.ase,s 4.ase,s 5.ase", both), right);
        QCOMPARE(tags("s_101,s_102,s_103,s_104,s_105", both), right);
        QCOMPARE(tags("s,s,s,s,s", both), right);
        QCOMPARE(tags("in,in,out,out,out", both), right);
        QCOMPARE(tags("v,w,x,y,z", both), right);
        QCOMPARE(tags("logo,w_1,w_2,w_3,w_4", both), right);
        // Split tags, by the frame in the tag and in the sprite.
        QCOMPARE(tags("s #in 0.ase,s #in 1.ase,s #out 0.ase,s #out 1.ase,s #out 2.ase", both), right);
        QCOMPARE(tags("s_in_0,s_in_1,s_out_2,s_out_3,s_out_4", both), right);
        QCOMPARE(tags("s #all 0,s #all 1,s #all 2,s #end 0,s #end 1", "all 0 2,end 1 2"), "all: a b c, end: d e");
        QCOMPARE(tags("all 0,mid 0,all 2", "all 0 2,mid 1 1"), "all: a b c, mid: b");
        // One tag, named or not, and a range of frames.
        QCOMPARE(tags("s #out 0.ase,s #out 1.ase,s #out 2.ase", both), "out: a b c");
        QCOMPARE(tags("s 2.ase,s 3.ase,s 4.ase", both), "out: a b c");
        QCOMPARE(tags("s 0.ase,s 1.ase,s 2.ase", both + ",end 5 5"), "out: a b c");
        // Empty frames left out at the start, in the middle and at the end.
        QCOMPARE(tags("s 1.ase,s 2.ase,s 3.ase,s 4.ase", both), "in: a, out: b c d");
        QCOMPARE(tags("s 0.ase,s 2.ase,s 3.ase,s 4.ase,s 5.ase", both), "in: a, out: b c d");
        QCOMPARE(tags("s 0.ase,s 1.ase,s 2.ase,s 3.ase", both), "in: a b, out: c d");
        QCOMPARE(allTags(asepriteSheet("s 0.ase,s 2.ase,s 3.ase", "in 0 0,out 1 2", "1.2.9-x64")), "in: a, out: b c");
        // Split layers.
        QCOMPARE(tags("s (Hull) 0.ase,s (Hull) 1.ase,s (Fire 2) 0.ase,s (Fire 2) 1.ase", "go 0 1"),
                 "go: a b, go (Fire 2): c d");
        // Several sprites: with one name for two tags, with a shorter second, and with one that has no tags.
        QCOMPARE(tags("p 0.ase,p 1.ase,q 0.ase,q 1.ase", "go 0 1,go 0 1"), "go: a b, go (q): c d");
        QCOMPARE(tags("p 0.ase,p 1.ase,p 2.ase,q 0.ase,q 1.ase", "x 0 2,y 0 1"), "x: a b c, y: d e");
        QCOMPARE(tags("logo.ase,p 0.ase,p 1.ase,q 0.ase,q 1.ase", "x 0 0,y 1 1,z 0 1"), "x: b, y: c, z: d e");
        QCOMPARE(tags("0,1,0,1", "x 0 1,y 0 1"), "x: a b, y: c d");
    }

    void aTagPlaysItsRepeatsAndStops() {
        const auto order = [](const std::string& tags, const std::string& played) {
            return letters(playing(asepriteSheet("0,1,2,3", tags), played));
        };
        QCOMPARE(order("x 0 1 forward 3", "x"), "a b a b a b");
        QCOMPARE(order("x 0 2 reverse 1", "x"), "c b a");
        QCOMPARE(order("x 0 2 pingpong 1", "x"), "a b c");
        QCOMPARE(order("x 0 2 pingpong 3", "x"), "a b c b a b c");
        QCOMPARE(order("x 0 2 pingpong_reverse 2", "x"), "c b a b c");
        QCOMPARE(order("x 1 2 forward 2", ""), "a b c b c d");
        QCOMPARE(order("x 0 3 forward 2,y 1 1 forward 2", "x"), "a b b c d a b b c d");
        QCOMPARE(order("x 0 1 forward 65535", "x"), "a b");
        QCOMPARE(order("x 0 2 reverse 65535", "x"), "c b a");
        QCOMPARE(order("x 0 2 pingpong_reverse 0", "x"), "c b a b");

        const Folder folder;
        using namespace ase;
        const std::string tags = chunk(0x2018, little(2, {1}) + zeros(8) + little(2, {0, 1}) + octets({0}) +
                                                   little(2, {2}) + zeros(10) + name("blink"));
        folder.write("a.ase", file({}, {{layer(), tags, dot({}, black)}, {dot({}, white)}}));
        for (const std::string kind : {"sprite", "bullet"}) {
            const LoadedPtr loaded =
                load(folder.preset("a.json", kind, "'image': 'a.ase', 'play': true, 'tag': 'blink', 'fps': 10"));
            QVERIFY(loaded->problems.empty());
            QVERIFY(loaded->scene()->duration() == 24 && !loaded->scene()->loops());
            const Image last = rendered(*loaded, 6);
            QVERIFY(rendered(*loaded, 12) != last);
            for (const int tick : {18, 24, 36, 6000})
                QVERIFY(rendered(*loaded, tick) == last);
        }
    }

    void aPivotIsKept() {
        QCOMPARE(importedBullet(given("pips-pivot.json"))->pivot, Vec2(-3, 0));
        const Flipbook lined = playing(sheetOf(
            doubleQuoted("{'frames': {'a1': {'frame': {'x': 0, 'y': 0, 'w': 2, 'h': 1}, 'anchor': {'x': 0, 'y': 0}},"
                         "'a2': {'frame': {'x': 0, 'y': 1, 'w': 3, 'h': 1}, 'anchor': {'x': 1, 'y': 0}}}, 'meta': "
                         "{'image': 'page.png'}}")));
        QCOMPARE(letters(lined), "...ab efg..");
        QCOMPARE(lined.filePivot(), Vec2(0.5, -0.5));
        const PicturePtr sliced = sheetOf(doubleQuoted(
            "{'frames': [{'frame': {'x': 0, 'y': 0, 'w': 4, 'h': 4}}], 'meta': {'image': 'page.png', 'slices': "
            "[{'keys': [{'bounds': {'x': 1, 'y': 0, 'w': 2, 'h': 2}, 'pivot': {'x': 2, 'y': 1}}]}]}}"));
        QCOMPARE(playing(sliced).filePivot(), Vec2(1, -1));

        const Folder folder;
        using namespace ase;
        const std::string slice = chunk(0x2022, little(4, {1, 2, 0}) + name("nose") + little(4, {0, 2, 0, 4, 4, 5, 1}));
        const std::string art = folder.write("a.ase", file({.size = {8, 4}}, {{layer(), slice, dot({}, white)}}));
        QCOMPARE(importedBullet(art)->pivot, Vec2(3, -1));
    }

    void eachTagHasItsOwnSize() {
        const auto bullet = importedBullet(given("mixed.json"));
        QCOMPARE(bullet->drawnSize(), Vec2(8));
        QCOMPARE(playing(bullet->image, "banner").frameSize(), Int2(640, 12));
        QCOMPARE(bullet->frameImage(4).size(), Int2(640, 12));
    }

    /// Each holds "abe.." turned and trimmed as its tool does that, and then one pixel, in the wrong order.
    void turnedAndTrimmedFramesComeUpright() {
        const std::string starling = R"(<?xml version="1.0" encoding="UTF-8"?>
<!-- A remark -->
<TextureAtlas imagePath="C:\Art\page.png">
<SubTexture name="é20002" x="3" y="3" width="1" height="1" frameWidth="4" frameHeight="3"/>
<SubTexture name="é20001" x="0" y="0" width="2" height="3" rotated="true" frameX="-1" frameY="0" frameWidth="4" frameHeight="3"/>
<SubTexture name="é10001" x="0" y="0" width="1" height="1" pivotX="1" pivotY="0.0"/>
<SubTexture name="é10002" x="1" y="0" width="1" height="1"/>
</TextureAtlas>)";
        const std::string clockwise = ".bfj/.aei/.... p.../..../....";
        QCOMPARE(allTags(sheetOf(starling)), "é2: " + clockwise + ", é1: a b");
        QCOMPARE(playing(sheetOf(starling), "é1").filePivot(), Vec2(0.5, -0.5));
        QCOMPARE(letters(playing(sheetOf(R"(<TextureAtlas imagePath="page.png">
<sprite n="a_2.png" x="3" y="3" w="1" h="1" oW="4" oH="3"/>
<sprite n="a_1.png" x="0" y="0" w="2" h="3" r="y" oX="1" oY="0" oW="4" oH="3"/></TextureAtlas>)"))),
                 clockwise);
        QCOMPARE(letters(playing(sheetOf(R"(<plist version="1.0"><dict><key>frames</key><dict>
<key>a_2.png</key><dict><key>frame</key><string>{{3,3},{1,1}}</string><key>offset</key><string>{-1.5,1}</string>
<key>rotated</key><false/><key>sourceSize</key><string>{4,3}</string></dict>
<key>a_1.png</key><dict><key>textureRect</key><string>{{0, 0}, {3, 2}}</string><key>spriteOffset</key><string>{0.5,0.5}</string>
<key>textureRotated</key><true/><key>spriteSourceSize</key><string>{4,3}</string></dict>
</dict><key>metadata</key><dict><key>textureFileName</key><string>page.png</string></dict></dict></plist>)"))),
                 clockwise);

        // libGDX turns the other way, and counts upwards.
        const std::string older =
            "\npage.png\nsize: 4,4\nrepeat: none\na\n  rotate: true\n  xy: 0, 0\n  size: 3, 2\n"
            "  orig: 4, 3\n  offset: 1, 1\n  index: 9\n\ntwo é.png\nsize: 2,2\na\n  rotate: false\n"
            "  xy: 1, 1\n  size: 1, 1\n  orig: 4, 3\n  offset: 0, 0\n  index: 10\n";
        const std::string newer = "two é.png\nsize:2,2\na\nindex:10\nbounds:1,1,1,1\noffsets:0,0,4,3\n\n"
                                  "page.png\nsize:4,4\na\nindex:9\nbounds:0,0,3,2\noffsets:1,1,4,3\nrotate:90";
        const QByteArray wide = QStringEncoder(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom)(qt(older));
        for (const std::string& text :
             {older, newer, "\xef\xbb\xbf" + utf8(qt(older).replace("\n", "\r\n\r\n")), wide.toStdString()})
            QCOMPARE(letters(playing(sheetOf(text))), ".iea/.jfb/.... ..../..../D...");
        QCOMPARE(letters(playing(sheetOf("page.png\nsize:4,4\na\nbounds:0,0,2,2\nrotate:180"))), "fe/ba");
    }

    void aPhaserAtlasHasSeveralPages() {
        const std::string place = "'frame': {'x': 1, 'y': 0, 'w': 1, 'h': 1}}]}";
        QCOMPARE(letters(playing(sheetOf(doubleQuoted(
                     "{'textures': [{'image': 'two é.png', 'frames': [{'filename': 'a (2)@2x.png', " + place +
                     ", {'image': 'page.png', 'frames': [{'filename': 'a (1)@2x.png', " + place + "]}")))),
                 "b B");
    }

    void aPiskelsLayersAreFlattened() {
        const auto layer = [](const Image& pixels, double opacity, const std::string& layout) {
            const std::string url =
                "data:image/png;base64," + QByteArray::fromStdString(pngBytes(pixels)).toBase64().toStdString();
            const Value chunk = Value::object({{"layout", parseJson(layout)}, {"base64PNG", url}});
            return writeJsonLine(
                Value::object({{"opacity", opacity}, {"frameCount", 4}, {"chunks", Value::Array{chunk}}}));
        };
        Image top({4, 1});
        top.at(3, 0) = {'x', 0, 0, 255};
        const Value piskel = Value::object({{"width", 1},
                                            {"height", 1},
                                            {"fps", 15},
                                            {"hiddenFrames", Value::Array{1}},
                                            {"layers", Value::Array{layer(letteredPage(Int2(2)), 1, "[[0, 1], [2, 3]]"),
                                                                    layer(top, 0.5, "[[0], [1], [2], [3]]")}}});
        const Flipbook book = playing(sheetOf(writeJson(Value::object({{"modelVersion", 2}, {"piskel", piskel}}))));
        // "n" lies half way from "d" to "x".
        QCOMPARE(letters(book), "a b n");
        QNEAR(book.playSeconds(), 0.2, 1e-9);
    }

    void numberedImagesPlayOnlyIfTheyLookLikeFrames() {
        const Folder folder;
        for (const auto& [name, first] : {std::pair{"8", 'a'}, {"9", 'b'}, {"10", 'c'}, {"20", 'd'}})
            folder.write("run/Puff (" + std::string(name) + ").PNG", letteredPage(Int2(1), first));
        folder.write("run/Thumbs.db", "");
        QCOMPARE(letters(*importedBullet(folder.path("run"))), "a b c d");
        QCOMPARE(letters(*importedBullet(folder.path("run/Puff (8).PNG"))), "a b c d");
        QCOMPARE(letters(*importedBullet(folder.path("run/Puff (9).PNG"))), "b");
        // A preset that names one of the files goes on showing that one.
        QCOMPARE(load(folder.preset("old.json", "sprite", "'image': 'run/Puff (8).PNG'"))->as<Sprite>()->frameCount(),
                 1);

        for (const int side : {1, 2, 3})
            folder.write("ships/ship" + std::to_string(side) + ".png", letteredPage(Int2(side)));
        QCOMPARE(letters(*importedBullet(folder.path("ships/ship1.png"))), "a");
        QCOMPARE(letters(*importedBullet(folder.path("ships"))), ".../.a./... ab./cd./... abc/def/ghi");
        folder.write("ships/ship99.png", letteredPage());
        QCONTAINS(errorOf([&] { importedBullet(folder.path("ships")); }), "wide gap");
        folder.write("ships/boat1.png", letteredPage());
        QCONTAINS(errorOf([&] { importedBullet(folder.path("ships")); }), "boat1.png, ship1.png");
        QCONTAINS(errorOf([&] { importedBullet(folder.path()); }), "no numbered images");
    }

    void aSheetThatIsPackedAnewIsFollowed() {
        const Folder folder;
        const std::string page = folder.write("page.png", letteredPage());
        const std::string sheet = folder.write("sheet.json", packedAt(0, 1));
        const std::string preset = folder.path("a.bullet.json");
        QSUCCEEDS(shotglass({"import", sheet, "--as", "bullet", "-o", preset}));
        QCOMPARE(load(preset)->uses, (std::set<std::string>{page, sheet, "stock:molten"}));
        folder.preset("project.json", "project",
                      "'exports': [{'presets': ['a.bullet.json'], 'to': 'sheet', 'folder': 'out'}]");
        QSUCCEEDS(shotglass({"jobs", folder.path()}));
        QSUCCEEDS(shotglass({"jobs", "--check", folder.path()}));
        folder.write("sheet.json", packedAt(3, 2));
        QCOMPARE(letters(*load(preset)->as<Bullet>()), "d c");
        QCOMPARE(shotglass({"jobs", "--check", folder.path()}).status, 1);
    }

    void aGameOpensSheetsAndFollowsThem() {
        const Folder folder;
        folder.write("f_0.png", letteredPage(Int2(1)));
        folder.preset("run.json", "sprite", "'image': 'f_{0..}.png', 'play': true, 'cell': 1");
        live::Library library(folder.path());
        const live::Sprite sprite(library, "run.json");
        QCOMPARE(sprite.size().x, 1);
        folder.write("f_1.png", letteredPage(Int2(3)));
        QVERIFY(library.refresh());
        QCOMPARE(sprite.size().x, 3);

        const std::map<std::string, std::string> archive{
            {"a.json", doubleQuoted("{'shotglass': 1, 'kind': 'sprite', 'image': 'art/s.atlas', 'cell': 1}")},
            {"art/s.atlas", "page.png\nsize:4,4\na\nbounds:0,0,2,3"},
            {"art/page.png", pngBytes(letteredPage())}};
        live::Library packed("", {.read = [&](const std::string& path) { return archive.at(path); }});
        QCOMPARE(live::Sprite(packed, "a.json").size().y, 3);
    }

    void cellsAndTagsInAPresetStillCutItsImage() {
        const Folder folder;
        folder.write("page.png", letteredPage());
        const LoadedPtr loaded = load(folder.preset(
            "a.json", "sprite",
            "'image': 'page.png', 'grid': [3, 1], 'play': true, 'tag': 'x', 'cells': [{'at': [3, 3], 'size': [1, 1]}, "
            "{'at': [0, 0], 'size': [2, 1], 'rotated': true}, {'at': [2, 0], 'size': [1, 1], 'offset': [2, 0]}], "
            "'tags': [{'name': 'x', 'first': 1, 'last': 2, 'direction': 'reverse'}]"));
        QCOMPARE(letters(*loaded->as<Sprite>()), "..c ae.");
    }

    void aBadAtlasNamesItsFault() {
        const auto refusal = [](const std::string& text) { return errorOf([&] { sheetOf(text); }); };
        const std::string open =
            "<TextureAtlas imagePath='page.png'>\n<SubTexture name='a' y='0' width='1' height='1' ";
        QCONTAINS(refusal(open + "x='1,5'/></TextureAtlas>"), "2:2: x is \"1,5\"");
        QCONTAINS(refusal(open + "/></TextureAtlas>"), "x is missing");
        QCONTAINS(refusal(open + "x='4'/></TextureAtlas>"), "\"a\" lies outside the image");
        QCONTAINS(refusal(open), "the XML is damaged");
        QCONTAINS(refusal("<TextureAtlas/>"), "no frames");
        QCONTAINS(refusal("lost.png\nsize:1,1\na\nbounds:0,0,1,1"), "its image, lost.png, is not beside it");
        QCONTAINS(refusal("page.png\nsize:1,1\na\nbounds:0,0,1"), "4:1: bounds is \"0,0,1\"");
        // A sheet cannot be its own page.
        QCONTAINS(refusal("sheet.txt\nsize:1,1\na\nbounds:0,0,1,1"), "cannot be read as an image");
        QCONTAINS(refusal(doubleQuoted("{'frames': {}, 'meta': {'related_multi_packs': ['b.json']}}")),
                  "\"b.json\", is not beside");
        QCONTAINS(refusal(doubleQuoted("{'modelVersion': 2, 'piskel': {'width': 1, 'height': 1, 'layers': ['{']}}")),
                  "/piskel/layers/0");
    }
};

SHOTGLASS_SUITE(PackedSheetTest)

} // namespace shotglass::test

#include "packed_sheet_test.moc"
