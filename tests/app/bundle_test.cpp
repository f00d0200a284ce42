#include "app/export/bundle/bare_script.h"
#include "app/export/targets/taking_in.h"
#include "app/export/targets/targets.h"
#include "core/base/json.h"
#include "core/formats/image_file.h"
#include "core/play/replay_files.h"
#include "core/preset/paths.h"
#include "tests/app/exporting.h"
#include "tests/formats/aseprite_builder.h"
#include "tests/support/random_script.h"
#include "tests/support/random_values.h"

namespace shotglass::test {

/// Only what is drawn and played leaves the studio.
class BundleTest : public QObject, Exporting {
    Q_OBJECT

    static inline const std::string marker = "SECRET";
    static constexpr Color secretColor = Color::hex(0x13579b);

    static void saveWithText(const Folder& folder, const std::string& name, const Image& image) {
        QImage written = toQImage(image);
        written.setText("Description", qt(marker));
        written.save(qt(folder.path(name)));
    }

    /// A preset of each kind. All that they do not draw or play holds the marker, or has the secret colour.
    static std::string plantMarkers(const Folder& folder) {
        const std::string top = "SECRET studio/";
        const auto tag = [](int frame, const std::string& name) {
            return little(2, {frame, frame}) + zeros(13) + ase::name(name);
        };
        folder.write(
            top + "SECRET draft.aseprite",
            ase::file({}, {{ase::layer(), ase::layer({.flags = 0}),
                            ase::chunk(0x2018, little(2, {2}) + zeros(8) + tag(0, "SECRET idle") + tag(1, marker)),
                            ase::dot({}, white), ase::dot({.layer = 1}, secretColor)},
                           {ase::dot({}, secretColor)}}));
        Image sheet(Int2(16, 8), secretColor);
        sheet.paste(Image(Int2(8), white), Int2(0));
        sheet.at(0, 0) = {secretColor.r, secretColor.g, secretColor.b, 0};
        saveWithText(folder, top + "sheet.png", sheet);
        saveWithText(folder, top + "erased.png", sheet.cropped(Int2(0), Int2(8)));
        saveWithText(folder, top + "photo.jpg", Image(Int2(8), white));
        folder.write(top + "unused.png", Image(Int2(8), secretColor));
        folder.write(top + "spiral.xml",
                     "<?xml version='1.0'?>\n<!DOCTYPE bulletml SYSTEM '/SECRET/b.dtd'>\n<!-- SECRET -->"
                     "<bulletml author='SECRET'><?SECRET?><action label='top'>SECRET<fire><bullet/>"
                     "</fire><wait>1<!-- SECRET -->0</wait></action>"
                     "<action label='SECRET'><fireRef label='SECRET'/></action><fire "
                     "label='SECRET'><bullet/></fire></bulletml>");
        folder.write(top + "SECRET.xml", "<bulletml><action label='top'><wait>1</wait></action></bulletml>");
        const auto preset = [&](const std::string& kind, const std::string& fields) {
            folder.preset(top + kind + ".json", kind, "'$schema': '/SECRET/schema.json'" + fields);
        };
        preset("ramp", "");
        preset("palette", "");
        preset("laser", ", 'ramp': 'ramp.json'");
        preset("bullet", ", 'image': 'sheet.png', 'grid': [8, 8], 'own_colors': true, 'ramp': 'ramp.json'");
        preset("burst", ", 'layers': [{'image': 'photo.jpg'}]");
        preset("lens", ", 'bullet': 'bullet.json'");
        preset("font", ", 'image': 'sheet.png', 'grid': [8, 8], 'characters': 'A'");
        preset("sprite", ", 'image': 'SECRET draft.aseprite', 'tag': 'SECRET idle', 'play': true, 'text': 'SECRET'");
        preset("shield", ", 'texture': 'erased.png', 'sprite': {'$schema': '/SECRET', 'image': 'photo.jpg'}");
        preset("trail", ", 'style': 'bands', 'bands': [{'texture': 'erased.png'}]");
        preset("pattern", ", 'layers': [{'type': 'script', 'source': 'spiral.xml', 'bullet': 'bullet.json'}, "
                          "{'source': 'SECRET.xml', 'steps': [{'do': 'wait', 'pattern': {'name': 'SECRET'}, 'bullet': "
                          "{'name': 'SECRET'}}]}, "
                          "{'laser': 'laser.json', 'bullet': {'name': 'SECRET'}}]");
        preset("arena",
               ", 'player': {'sprite': 'sprite.json', 'shield': 'shield.json', 'trail': 'trail.json'}, "
               "'enemies': [{'pattern': 'pattern.json'}], 'boss': {'enabled': false, 'phases': [{'name': 'SECRET', "
               "'pattern': {'name': 'SECRET'}}], 'sprite': {'image': "
               "'unused.png'}}, 'look': {'ground': 'erased.png', 'sky': 'SECRET draft.aseprite', 'font': 'font.json'}");
        return folder.path(top);
    }

    /// Looks inside PNGs and bundles too. Empty if it finds nothing.
    static std::string leakIn(const std::string& bytes) {
        if (bytes.find(marker) != std::string::npos || bytes.find("shotglass é") != std::string::npos)
            return "a marker or a path";
        if (isBuiltInImage(bytes) && !bytes.starts_with("GIF")) {
            if (!isPng(bytes) || bytes.find("tEXt") != std::string::npos || bytes.find("zTXt") != std::string::npos)
                return "a source image";
            const Picture picture = readImage(bytes);
            const auto isSecret = [](Color pixel) { return pixel.opaque() == secretColor; };
            return std::ranges::any_of(picture.first()->pixels, isSecret) ? "hidden pixels" : "";
        }
        if (bytes.starts_with("Shotglass bundle"))
            for (const auto& [path, part] : readBundle(bytes))
                if (std::string leak = leakIn(part.bytes); !leak.empty())
                    return leak;
        return "";
    }

    static void compareWithBundled(const std::string& path) {
        const Folder folder;
        QtHost host;
        Loader loader(host);
        const LoadedPtr source = loader.require(path);
        Intake intake = takeIn(loader, {{.presets = {path}, .to = ExportTarget::Godot4, .folder = folder.path()}}, {});
        const LoadedPtr copy = intake.inputs.front().loaded;
        for (const int tick : {7, 45})
            QVERIFY2(rendered(*copy, tick, {160, 120}) == rendered(*source, tick, {160, 120}), path.c_str());
        QCOMPARE(copy->scene()->duration(), source->scene()->duration());
        if (!source->as<Arena>())
            return;
        Loader shipped(intake.bundle);
        QVERIFY2(std::ranges::equal(gameplayDigests(shipped, copy->path), gameplayDigests(loader, path), {},
                                    &PresetDigest::digest, &PresetDigest::digest),
                 path.c_str());
    }

private Q_SLOTS:
    void noExportHoldsWhatWasPlantedInItsSources() {
        const Folder folder;
        const std::string studio = plantMarkers(folder);
        for (const char* name : {"SECRET draft.aseprite", "sheet.png", "photo.jpg", "unused.png", "spiral.xml"})
            QVERIFY2(!leakIn(folder.read(studio + name)).empty(), name);
        QCOMPARE(leakIn(bundleText({{"a", {.bytes = folder.read(studio + "unused.png")}}})), "hidden pixels");
        std::vector<std::string> list;
        for (const Target& target : targets()) {
            if (!isBuilt(target.name))
                continue;
            QSUCCEEDS(
                exportTo(folder, target.name, {studio, "--frames", "1", "--size", "32x32"}, "out/hand/" + target.name));
            list.push_back("{'to': '" + target.name + "', 'folder': '../out/job/" + target.name +
                           "', 'frames': 1, 'size': [32, 32]}");
        }
        folder.preset("SECRET studio/project.json", "project", "'exports': [" + join(list, ",") + "]");
        QSUCCEEDS(shotglass({"jobs", studio}));
        for (const auto& [name, bytes] : filesIn(folder.path("out"))) {
            const bool isOurProgram = fileName(name).starts_with("play") || name.find("/lib/") != std::string::npos ||
                                      name.find("/bin/") != std::string::npos || name.ends_with(".wasm");
            const std::string leak = leakIn(isOurProgram ? name : bytes) + leakIn(name);
            QVERIFY2(leak.empty(), join({name, leak}, " holds ").c_str());
        }
        compareWithBundled(studio + "arena.json");
    }

    void aReplayFitsThePackAndTheProjectWhateverIsIdle() {
        const Folder folder;
        copyFixture(folder, "faults/exports/idle");
        const std::string arena = folder.path("a.arena.json");
        QSUCCEEDS(exportTo(folder, "pack", {arena}));
        const std::string packed = folder.path("out/arena.json");
        for (const auto& [recorded, played] : {std::pair(arena, packed), std::pair(packed, arena)}) {
            const auto run = [&](const std::string& path, const std::string& option) {
                return shotglass({"simulate", path, "--ticks", "120", option, folder.path("r.json")});
            };
            const auto first = run(recorded, "--autopilot");
            QSUCCEEDS(first);
            QVERIFY(parseJson(first.out)["bullets"].number() > 0);
            QCOMPARE(run(played, "--replay").out, first.out);
        }
    }

    void aReplayOfTheProjectGivesTheSameHashFromAGamesBundle() {
        const Folder folder;
        copyFixture(folder, "faults/exports/idle");
        Words arenas = stockPresets(Arena::kind);
        arenas.push_back(folder.path("a.arena.json"));
        QSUCCEEDS(exportTo(folder, "c", arenas));
        const GameBundle bundle(folder.path("out"));
        for (const auto& [path, part] : bundle.parts)
            folder.write("unpacked/" + path, part.preset.isNull() ? part.bytes : writeJson(part.preset));
        for (const std::string& arena : arenas) {
            const auto run = [&](const std::string& path, const std::string& option) {
                return shotglass({"simulate", path, "--ticks", "400", option, folder.path("r.json")});
            };
            const Run recorded = run(arena, "--autopilot");
            QSUCCEEDS(recorded);
            const Run played = run(folder.path("unpacked/" + bundle.pathOf(presetName(arena) + ".arena")), "--replay");
            QSUCCEEDS(played);
            QVERIFY(!parseJson(recorded.out)["hash"].text().empty());
            QCOMPARE(played.out, recorded.out);
        }
    }

    void aRandomArenaPlaysTheSameWithoutItsIdleParts() {
        QtHost host;
        Loader loader(host);
        const Kind& kind = *findKind("arena");
        Random random(3);
        int shortened = 0;
        for (int tries = 0; tries < 3000 && shortened < 60; ++tries) {
            const Value pattern = randomValue(findKind("pattern")->root, random);
            const Value json = defaultDocument("arena")
                                   .with("/boss", randomValue(*fieldAt(kind, "/boss"), random))
                                   .with("/enemies", Value::Array{Value::object({{"pattern", pattern}})});
            const LoadedPtr whole = loader.link("/whole.json", json);
            if (hasErrors(whole->problems) || whole->isHeavy())
                continue;
            const Value played = withoutIdleParts(kind.root, whole->preset.get(), whole->document);
            shortened += played == whole->document ? 0 : 1;
            QVERIFY2(stateOf(*loader.link("/played.json", played), 60) == stateOf(*whole, 60),
                     documentText(whole->document).c_str());
        }
        QCOMPARE(shortened, 60);
    }

    void aReleasedReplayStillFitsAnArenaWithIdleParts() {
        const std::string fixture = sourcePath("tests/fixtures/faults/exports/idle/");
        const auto played = shotglass(
            {"simulate", fixture + "a.arena.json", "--ticks", "120", "--replay", fixture + "released.replay.json"});
        QSUCCEEDS(played);
        // As the release that recorded it printed.
        QCONTAINS(played.out, "\"bullets\": 5, \"player\": {\"position\": [205.1035833020517, 83.56308336461504]");
    }

    void aPackHoldsPresetsAndPlainPngs() {
        const Folder folder;
        copyFixture(folder, "faults/exports/leak");
        QSUCCEEDS(exportTo(folder, "pack", {folder.path("l.arena.json")}));
        QVERIFY(folder.json("out/arena.json")["$schema"].isNull());
        const std::vector<std::string> images = listFolder(folder.path("out/images")).files;
        // The sprite's, and the square of the sparks.
        QCOMPARE(images.size(), 2U);
        QVERIFY(isPng(folder.read(images.front())) && isPng(folder.read(images.back())));
        QVERIFY(rendered(*load(folder.path("out/arena.json"))) == rendered(*load(folder.path("l.arena.json"))));
    }

    void everyPresetLooksTheSameFromABundle() {
        std::vector<std::string> paths = stockPresets();
        for (const char* fixtures : {"tests/fixtures/format-1", "tests/fixtures/fights"}) {
            QtHost host;
            std::ranges::copy(presetsAt(host, sourcePath(fixtures)), std::back_inserter(paths));
        }
        for (const std::string& path : paths) {
            QtHost host;
            const Kind* kind = Loader(host).load(path)->kind;
            if (kind && targetOf(ExportTarget::Godot4).takes(kind->name))
                compareWithBundled(path);
        }
    }

    void framesPlayInTheSameOrderForAsLong() {
        const Folder folder;
        Image strip(Int2(5, 1));
        for (int x = 0; x < strip.width; ++x)
            strip.at(x, 0) = Color::hex(0x300000 * (x + 1));
        folder.write("strip.png", strip);
        folder.preset("a.json", "arena",
                      "'player': {'sprite': {'image': 'strip.png', 'grid': [1, 1], 'play': true, 'fps': 4, "
                      "'tag': 't', 'tags': [{'name': 't', 'first': 1, 'last': 3, 'direction': 'pingpong'}]}}");
        QSUCCEEDS(exportTo(folder, "pack", {folder.path("a.json")}));
        const LoadedPtr arena = load(folder.path("out/arena.json"));
        const Sprite& sprite = *arena->as<Arena>()->player.sprite;
        double seconds = 0.125;
        for (const int x : {1, 2, 3, 2, 1}) {
            QVERIFY(sprite.frameImage(sprite.frameAt(seconds)).at(0, 0) == strip.at(x, 0));
            seconds += 0.25;
        }
    }

    void aBareScriptPlaysTheSameAndNamesTheSamePlaces() {
        const auto script =
            readScript("a.xml", "<!-- One\r\n two -->\r\n<bulletml type=\"horizontal\">\r\n"
                                "  <action label=\"top &amp; &quot;&lt;\"> <!-- why --> <wait>2 *\r\n 3</wait>\r\n"
                                "\t<vanish/></action></bulletml>");
        const auto bare = readScript("a.xml", bareScript(*script));
        QCOMPARE(bare->digest(), script->digest());
        QCOMPARE(bare->tops.front()->children.front().place, script->tops.front()->children.front().place);
        QCOMPARE(bare->tops.front()->children.back().place, "6:2");
    }

    void aRandomScriptFliesTheSameWithoutItsIdleParts() {
        const Folder folder;
        const auto stateWith = [&](const std::string& text) {
            folder.write("s.xml", text);
            return stateOf(
                *load(folder.preset("p.json", "pattern", "'layers': [{'type': 'script', 'source': 's.xml'}]")), 12);
        };
        int shortened = 0;
        for (int seed = 0; seed < 100; ++seed) {
            const auto script = readScript("s.xml", randomScript(seed));
            if (script->idleDefinitions().empty())
                continue;
            ++shortened;
            QVERIFY2(stateWith(bareScript(*script)) == stateWith(script->text), script->text.c_str());
        }
        QVERIFY(shortened > 20);
    }
};

SHOTGLASS_SUITE(BundleTest)

} // namespace shotglass::test

#include "bundle_test.moc"
