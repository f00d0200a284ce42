#include "core/base/json.h"
#include "core/sprite/sprite.h"
#include "tests/support/support.h"

namespace shotglass::test {

class SpriteEffectsTest : public QObject {
    Q_OBJECT

    static int pixelsSeen(const Image& image) {
        return static_cast<int>(std::ranges::count_if(image.pixels, [](Color pixel) { return pixel.a > 0; }));
    }

    static void requireSteadyExplosion(const std::string& image) {
        const Folder folder;
        QSUCCEEDS(shotglass({"import", image, "--as", "sprite", "-o", folder.path("s.json")}));
        const Value document = folder.json("s.json").with("/animation/type", "explode");
        const LoadedPtr sprite = load(folder.write("s.json", writeJson(document)));
        // Eighteen frames at 30 a second.
        for (int tick = 0; tick < 36; tick += 2)
            QVERIFY2(pixelsSeen(rendered(*sprite, tick)) > 10, qPrintable(QString::number(tick)));
        QCOMPARE(pixelsSeen(rendered(*sprite, 36)), 0);
    }

private Q_SLOTS:
    void anImportedSpritesExplosionIsSeenToItsEnd() {
        const Folder folder;
        requireSteadyExplosion(folder.write("block.png", Image(Int2(32), white)));
        NEEDS_SHARED();
        requireSteadyExplosion(sharedPath("data/sprites/knight.png"));
    }

    void speedSetsHowFarPiecesFlyAndLingerHowLargeTheyStay() {
        const Folder folder;
        Image corners(Int2(5));
        corners.at(4, 4) = white;
        folder.write("dot.png", corners);
        const LoadedPtr sprite = load(
            folder.preset("s.json", "sprite",
                          "'image': 'dot.png', 'cell': 8, 'animation': {'type': 'explode', "
                          "'duration': 1, 'easing': 'linear', 'speed': 2, 'linger': 1, 'scatter': 0, 'chunk': 1}"));
        // From 16 pixels out to 16 × (1 + 4 × 0.75), and √(1 − 0.75) of its size.
        Image expected(Int2(200));
        expected.paste(Image(Int2(4), white), Int2(100 + 64 - 2));
        QCOMPARE(difference(rendered(*sprite, 45), expected), 0);
    }

    void scatteredChunksKeepTheirAreaAndStayInTheFrame() {
        const Folder folder;
        folder.write("block.png", Image(Int2(16), white));
        const LoadedPtr sprite =
            load(folder.preset("s.json", "sprite",
                               "'image': 'block.png', 'cell': 4, 'animation': {'type': 'explode', 'duration': 1, "
                               "'easing': 'linear', 'speed': 3, 'scatter': 1, 'chunk': 4, 'linger': 1}"));
        for (const int tick : {45, 54}) {
            double area = 0;
            const Image frame = rendered(*sprite, tick);
            for (const Color pixel : frame.pixels)
                area += pixel.a / 255.0;
            QNEAR(area / (64 * 64 * (1 - tick / 60.0)), 1, 0.06);
        }
    }

    void aLogoHasAGradientAnOutlineAndAShadow() {
        const Image plain = rendered(*presetOf("sprite", "'text': 'L', 'cell': 1"));
        const Image logo = rendered(*presetOf(
            "sprite",
            "'text': 'L', 'cell': 1, 'logo': {'outline': '#00ff00', 'shadow': '#101010', 'shadow_offset': [0, 2], "
            "'ramp': {'stops': [{'at': 0, 'color': '#ff0000'}, {'at': 1, 'color': '#0000ff'}]}}"));
        QCOMPARE(logo.size(), plain.size() + Int2(2, 4));
        const auto isLetter = [&](int x, int y) {
            return plain.contains({x - 1, y - 1}) && plain.at(x - 1, y - 1).a > 0;
        };
        const auto touchesLetter = [&](int x, int y) {
            return std::ranges::any_of(std::array{0, 1, 2, 3, 4, 5, 6, 7, 8},
                                       [&](int i) { return isLetter(x + i % 3 - 1, y + i / 3 - 1); });
        };
        std::vector<Color> letter;
        for (int y = 0; y < logo.height; ++y)
            for (int x = 0; x < logo.width; ++x) {
                const Color behind = touchesLetter(x, y - 2) ? Color::hex(0x101010) : Color{};
                if (isLetter(x, y))
                    letter.push_back(logo.at(x, y));
                else
                    QVERIFY(logo.at(x, y) == (touchesLetter(x, y) ? Color::hex(0x00ff00) : behind));
            }
        QVERIFY(letter.front() == Color::hex(0xff0000) && letter.back() == Color::hex(0x0000ff));
    }
};

SHOTGLASS_SUITE(SpriteEffectsTest)

} // namespace shotglass::test

#include "sprite_effects_test.moc"
