#include "app/project/demo_project.h"
#include "core/authoring/readability/vision.h"
#include "tests/support/support.h"

namespace shotglass::test {

class ReadabilityTest : public QObject {
    Q_OBJECT

    static std::string warningsOn(const Folder& folder) { return shotglass({"check", folder.path()}).err; }

private Q_SLOTS:
    void colourBlindnessFollowsMachadosMatrices() {
        // The first column of each matrix, in linear light.
        QNEAR(glm::distance(toLinear(seenWith(Vision::Protanopia, {1, 0, 0})), Rgb(0.152286, 0.114503, 0)), 0, 1e-3);
        QNEAR(glm::distance(toLinear(seenWith(Vision::Deuteranopia, {1, 0, 0})), Rgb(0.367322, 0.280085, 0)), 0, 1e-3);
        QNEAR(glm::distance(seenWith(Vision::Tritanopia, Rgb(0.5)), Rgb(0.5)), 0, 1e-3);
    }

    void aPaleCentreWarnsUntilItIsAccepted() {
        const Folder folder;
        folder.preset("a.json", "bullet");
        QCONTAINS(warningsOn(folder), "no colour in its centre");
        QCOMPARE(shotglass({"check", folder.path()}).status, 0);
        QCOMPARE(shotglass({"check", "--strict", folder.path()}).status, 1);
        folder.preset("a.json", "bullet", "'accept': ['pale_centre']");
        QCOMPARE(warningsOn(folder), "");
    }

    void comparesWithThePlayersShots() {
        const Folder folder;
        const auto against = [&](const std::string& enemyHue, const std::string& playerHue) {
            folder.preset("enemy.json", "bullet", "'ramp': 'stock:hole', 'hue': " + enemyHue);
            folder.preset("shot.json", "bullet", "'ramp': 'stock:hole', 'side': 'player', 'hue': " + playerHue);
            return warningsOn(folder);
        };
        QCONTAINS(against("0", "5"), "close in colour to the player's shot.json;");
        QCONTAINS(against("60", "120"), "anopia");
        QCOMPARE(against("0", "200"), "");
        folder.preset("lens.json", "lens", "'colors': {'hue_from': 200, 'hue_to': 360}");
        QCONTAINS(against("0", "200"), "boosted by lens.json");
    }

    void twinsWarnOnlyIfTheirDamageDiffers() {
        const Folder folder;
        folder.preset("a.json", "bullet", "'ramp': 'stock:hole'");
        folder.preset("b.json", "bullet", "'ramp': 'stock:hole'");
        QCOMPARE(warningsOn(folder), "");
        folder.preset("b.json", "bullet", "'ramp': 'stock:hole', 'damage': 3");
        QCONTAINS(warningsOn(folder), "looks like a.json");
    }

    void additiveLightVanishesOnSnow() {
        const Folder folder;
        folder.write("snow.png", Image(Int2(8), Color::hex(0xf0f4fa)));
        folder.preset("project.json", "project", "'backdrops': [{'image': 'snow.png'}]");
        folder.preset("a.json", "bullet", "'ramp': 'stock:hole'");
        QCONTAINS(warningsOn(folder), "vanishes on 100% of the backdrop snow.png");
        folder.preset("a.json", "bullet", "'ramp': 'stock:hole', 'blend': 'alpha'");
        QCOMPARE(warningsOn(folder), "");
    }

    void aBackdropJudgesOnlyTheBulletsOfItsFolder() {
        const Folder folder;
        folder.write("snow.png", Image(Int2(8), Color::hex(0xf0f4fa)));
        for (const char* name : {"ice/cave/a.json", "icebound/b.json", "lava/c.json"})
            folder.preset(name, "bullet", "'ramp': 'stock:hole'");
        for (const std::string typed : {"ice", "Ice/", " ./ice"}) {
            folder.preset("project.json", "project", "'backdrops': [{'image': 'snow.png', 'folder': '" + typed + "'}]");
            const std::string warnings = warningsOn(folder);
            QCONTAINS(warnings, "a.json");
            QCOMPARE(std::ranges::count(warnings, '\n'), 1);
        }
    }

    void anAnimatedBulletIsJudgedAtItsWorst() {
        const Folder folder;
        folder.write("grass.png", Image(Int2(8), Color::hex(0x20a020)));
        folder.preset("project.json", "project", "'backdrops': [{'image': 'grass.png'}]");
        Image frames(Int2(3, 1), Color::hex(0xff20ff));
        frames.at(2, 0) = Color::hex(0x20a020);
        folder.write("frames.png", frames);
        const std::string cut = "'image': 'frames.png', 'grid': [1, 1], 'own_colors': true, 'blend': 'alpha'";
        folder.preset("a.json", "bullet", cut);
        QCOMPARE(warningsOn(folder), "");
        folder.preset("a.json", "bullet", cut + ", 'play': true");
        QCONTAINS(warningsOn(folder), "backdrop grass.png on frame 2");
        // The ramp is white at 0.4.
        folder.preset("a.json", "bullet", "'ramp': 'stock:hole', 'life': {'ramp_shift': 0.4, 'shift_time': 2}");
        QCONTAINS(warningsOn(folder), "reads as harmless at 2 s");
    }

    void theDemoProjectIsClean() {
        const Folder folder;
        writeDemoProject(folder.path());
        QCOMPARE(warningsOn(folder), "");
        QSUCCEEDS(shotglass({"format", "--check", folder.path()}));
    }
};

SHOTGLASS_SUITE(ReadabilityTest)

} // namespace shotglass::test

#include "readability_test.moc"
