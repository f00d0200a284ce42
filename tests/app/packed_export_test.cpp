#include "core/base/stock.h"
#include "core/preset/paths.h"
#include "tests/app/exporting.h"
#include "tests/support/hopping_sprite.h"

namespace shotglass::test {

class PackedExportTest : public QObject, Exporting {
    Q_OBJECT

    /// An atlas as a game reads it, from its pages and packed.json alone.
    struct Atlas {
        explicit Atlas(const Folder& folder) : json(folder.json("out/packed.json")) {
            for (const Value& texture : json["textures"].items()) {
                pages.push_back(folder.image("out/" + texture["image"].text()));
                for (const Value& frame : texture["frames"].items())
                    frames[frame["filename"].text()] = frame.with("/page", pages.size() - 1);
            }
        }

        static Int2 cornerOf(const Value& box) { return {box["x"].integer(), box["y"].integer()}; }
        static Int2 sizeOf(const Value& box) { return {box["w"].integer(), box["h"].integer()}; }
        Image stored(const std::string& name) const {
            const Value& frame = frames.at(name);
            return pages[frame["page"].integer()].cropped(cornerOf(frame["frame"]), sizeOf(frame["frame"]));
        }
        Image rebuilt(const std::string& name) const {
            Image whole(sizeOf(frames.at(name)["sourceSize"]));
            whole.paste(stored(name), cornerOf(frames.at(name)["spriteSourceSize"]));
            return whole;
        }
        /// The area of each distinct place, by its page and its corner.
        std::map<std::array<int, 3>, int> places() const {
            std::map<std::array<int, 3>, int> all;
            for (const auto& [name, frame] : frames) {
                const Value& box = frame["frame"];
                all[{frame["page"].integer(), box["x"].integer(), box["y"].integer()}] = sizeOf(box).x * sizeOf(box).y;
            }
            return all;
        }

        Value json;
        std::vector<Image> pages;
        std::map<std::string, Value> frames;
    };

    static std::string numbered(const std::string& name, int index) {
        return name + utf8(QString::asprintf("-%04d", index));
    }

    static bool touchesEveryEdge(const Image& image) {
        const auto shows = [&](Int2 corner, Int2 size) {
            return std::ranges::any_of(image.cropped(corner, size).pixels, [](Color pixel) { return pixel.a > 0; });
        };
        return shows({0, 0}, {image.width, 1}) && shows({0, image.height - 1}, {image.width, 1}) &&
               shows({0, 0}, {1, image.height}) && shows({image.width - 1, 0}, {1, image.height});
    }

private Q_SLOTS:
    void eachFrameIsTrimmedAndRebuildsToItsRender() {
        const Folder folder;
        QSUCCEEDS(exportTo(folder, "packed", {"stock:explosion", "stock:hull", "stock:ember", "--fps", "10"}));
        const Atlas atlas(folder);
        std::size_t compared = 0;
        for (const std::string name : {"explosion.burst", "hull.shield", "ember.bullet"}) {
            const LoadedPtr preset = load("stock:" + presetName(name + ".json"));
            for (int i = 0; atlas.frames.contains(numbered(name, i)); ++i, ++compared) {
                const std::string frame = numbered(name, i);
                QCOMPARE(difference(atlas.rebuilt(frame), rendered(*preset, 6 * i)), 0);
                QVERIFY(touchesEveryEdge(atlas.stored(frame)) || atlas.stored(frame) == Image(Int2(1)));
                QVERIFY(atlas.frames.at(frame)["duration"] == Value(100));
                QVERIFY(atlas.frames.at(frame)["rotated"] == Value(false));
            }
        }
        QVERIFY(compared > 20 && compared == atlas.frames.size());
    }

    void equalFramesAreStoredOnceAndEmptyOnesTakeAPixel() {
        const Folder folder;
        const std::string hop = hoppingSprite(folder);
        const std::string twin = folder.write("twin.json", folder.read("hop.json"));
        folder.write("blank.png", Image(Int2(5, 4)));
        const std::string blank = folder.preset("blank.json", "sprite", "'image': 'blank.png', 'cell': 1");
        const Run run = exportTo(folder, "packed", {hop, twin, blank});
        QSUCCEEDS(run);
        QCONTAINS(run.err, "no frame of blank shows anything");
        const Atlas atlas(folder);
        // A red pixel, a blue one and a clear one.
        QVERIFY(atlas.frames.size() == 61 && atlas.places().size() == 3);
        QVERIFY(atlas.rebuilt("twin-0014").at(2, 1) == hopperRed && atlas.rebuilt("twin-0015").at(5, 3) == hopperBlue);
        QVERIFY(atlas.rebuilt("blank-0000") == Image(Int2(5, 4)));
    }

    void animationsSayHowTheyPlayAndBulletsKeepTheirPivots() {
        const Folder folder;
        const std::string bullet =
            folder.preset("b.json", "bullet",
                          "'size': 20, 'pivot': [4, 0], 'life': {'way_in': 'fade', 'pulse': 0.2}, "
                          "'bursts': {'impact': 'stock:impact'}");
        QSUCCEEDS(exportTo(folder, "packed", {bullet, "--with-bursts", "--fps", "20"}));
        const Atlas atlas(folder);
        const Value& playback = atlas.json["playback"];
        QVERIFY(playback["b"] == Value::object({{"fps", 20}, {"loop", true}}));
        QVERIFY(playback["b-in"]["loop"] == Value(false) && playback["b.impact"]["loop"] == Value(false));
        const Value::Array& opening = atlas.json["animations"]["b-in"].items();
        QCOMPARE(opening.at(0).text(), "b-0000");
        QCOMPARE(atlas.json["animations"]["b"].items().at(0).text(), numbered("b", static_cast<int>(opening.size())));
        const Value& frame = atlas.frames.at("b-0000");
        QNEAR(frame["pivot"]["x"].number(), 0.5 + 4 / frame["sourceSize"]["w"].number(), 1e-6);
        QVERIFY(folder.json("out/packed-0.json")["frames"]["b-0000"]["anchor"] == frame["pivot"]);

        const Run clash = exportTo(folder, "packed", {folder.preset("b-in.json", "burst")});
        QCONTAINS(clash.err, "two animations named \"b-in\"");
        QVERIFY(clash.status == 1 && Atlas(folder).json == atlas.json);
    }

    void aLoopThatFillsUpIsPackedFull() {
        const Folder folder;
        const std::string pattern =
            folder.preset("p.json", "pattern",
                          "'duration': 1, 'area': [96, 96], 'emitter': [0, 0], "
                          "'layers': [{'count': 5, 'interval': 0.25, 'speed': 30, 'lifetime': 1.5}]");
        QSUCCEEDS(exportTo(folder, "packed", {pattern, "--fps", "4"}));
        const Atlas atlas(folder);
        QCOMPARE(atlas.frames.size(), 4U);
        QVERIFY(difference(atlas.rebuilt("p-0000"), rendered(*load(pattern), 180)) <= 2);
        QVERIFY(difference(atlas.rebuilt("p-0000"), rendered(*load(pattern), 0)) > 100);
    }

    void aLaterExportAddsToItAndKeepsEachPresetsOptions() {
        const Folder folder;
        const std::string hop = hoppingSprite(folder);
        const std::string palette = folder.preset("two.json", "palette", "'colors': ['#000000', '#c02020']");
        const Words first{hop, "--scale", "2", "--fps", "2", "--palette", palette};
        QSUCCEEDS(exportTo(folder, "packed", first));
        QSUCCEEDS(exportTo(folder, "packed", {"stock:ember"}, "reversed"));
        QSUCCEEDS(exportTo(folder, "packed", first, "reversed"));
        for (const char* source : {"hop.json", "hop.png", "two.json"})
            remove(folder, source);
        QSUCCEEDS(exportTo(folder, "packed", {"stock:ember"}));
        const Atlas atlas(folder);
        QVERIFY(atlas.frames.contains("ember.bullet-0000") && !atlas.frames.contains("hop-0002"));
        QVERIFY(atlas.stored("hop-0000") == Image(Int2(2), Color::hex(0xc02020)));
        QVERIFY(shownFilesIn(folder.path("out")) == shownFilesIn(folder.path("reversed")));
        QVERIFY(folder.read("out/.shotglass.manifest").find(folder.path()) == std::string::npos);

        remove(folder, "out/.shotglass.packed.bundle");
        QCONTAINS(exportTo(folder, "packed", {"stock:ember"}).err, "holds hop, which would be lost");
        QVERIFY(Atlas(folder).json == atlas.json);
    }

    void pagesComeAndGoAsTheyAreNeeded() {
        const Folder folder;
        const std::string hop = hoppingSprite(folder);
        // Two of these do not fit one page.
        QSUCCEEDS(exportTo(folder, "packed", {hop, "--fps", "2", "--size", "2048x2048", "--background", "102030"}));
        QCOMPARE(shown(folder), "packed-0.json packed-0.png packed-1.json packed-1.png packed.json");
        const Image second = Atlas(folder).rebuilt("hop-0001");
        QVERIFY(second.at(1020 + 5, 1021 + 3) == hopperBlue && second.at(0, 0) == Color::hex(0x102030));
        QVERIFY(folder.json("out/packed-0.json")["meta"]["related_multi_packs"] ==
                Value(Value::Array{"packed-1.json"}));

        const Run tooWide = exportTo(folder, "packed", {hop, "--size", "4093x6", "--background", "102030"});
        QCONTAINS(tooWide.err, hop + ": a frame shows 4093x6");
        QCONTAINS(tooWide.err, "lower --scale");
        QVERIFY(tooWide.status == 1 && fileExists(folder.path("out/packed-1.png")));
        // Trimmed, it fits.
        QSUCCEEDS(exportTo(folder, "packed", {hop, "--fps", "2", "--size", "5000x6"}));
        QCOMPARE(shown(folder), "packed-0.json packed-0.png packed.json");
    }

    void aJobGoesStaleAndDropsWhatItNoLongerNames() {
        const Folder folder;
        hoppingSprite(folder);
        setJobs(folder, "{'presets': ['hop.json', 'stock:ember'], 'to': 'packed', 'folder': 'out'}");
        QSUCCEEDS(jobs(folder));
        QSUCCEEDS(check(folder));
        setJobs(folder, "{'presets': ['stock:ember'], 'to': 'packed', 'folder': 'out'}");
        QCOMPARE(check(folder).status, 1);
        QSUCCEEDS(jobs(folder));
        QVERIFY(!Atlas(folder).frames.contains("hop-0000"));
    }

    void theStockEffectsFillFourFifthsOfTheirPages() {
        const Folder folder;
        Words presets;
        for (const char* kind : {"bullet", "burst", "shield"})
            std::ranges::copy(stockPresets(kind), std::back_inserter(presets));
        QSUCCEEDS(exportTo(folder, "packed", presets));
        const Atlas atlas(folder);
        double filled = 0;
        for (const auto& [place, area] : atlas.places())
            filled += area;
        double whole = 0;
        for (const Image& page : atlas.pages) {
            QVERIFY(std::max(page.width, page.height) <= 4096);
            whole += static_cast<double>(page.pixels.size());
        }
        QVERIFY2(filled / whole >= 0.8 && filled < whole, std::to_string(filled / whole).c_str());
    }
};

SHOTGLASS_SUITE(PackedExportTest)

} // namespace shotglass::test

#include "packed_export_test.moc"
