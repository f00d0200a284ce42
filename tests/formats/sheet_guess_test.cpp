#include "app/project/files.h"
#include "core/authoring/sheets/font_guess.h"
#include "core/authoring/sheets/grid_guess.h"
#include "core/base/text.h"
#include "tests/support/support.h"

namespace shotglass::test {

class SheetGuessTest : public QObject {
    Q_OBJECT

    static constexpr Color magenta = Color::hex(0xff00ff);

    static PicturePtr still(Image image) { return std::make_shared<const Picture>(Picture::still(std::move(image))); }
    static PicturePtr read(const std::string& path) {
        return std::make_shared<const Picture>(QtHost().decodeImage(readIfPossible(path).value()));
    }
    /// An ellipse that leaves `inset` pixels free on each side.
    static Image blob(Int2 size, int inset, Color ground) {
        Image cell(size, ground);
        const Vec2 radii = Vec2(size) / 2.0 - 1.0 * inset;
        for (int y = 0; y < size.y; ++y)
            for (int x = 0; x < size.x; ++x)
                if (glm::length((Vec2(x, y) + 0.5 - Vec2(size) / 2.0) / radii) < 1)
                    cell.at(x, y) = Color::hex(0x40c060);
        return cell;
    }
    /// The stock font's glyphs, enlarged and centred in cells, from cell `first` on.
    static Image fontSheet(Int2 cell, Int2 counts, int scale, int first, Color ink, Color ground) {
        Image sheet(cell * counts, ground);
        int index = first;
        for (const std::string& character : characters(Font().characters)) {
            const Image glyph = Font::standard()->glyph(character)->image;
            const Int2 corner = Int2(index % counts.x, index / counts.x) * cell + (cell - glyph.size() * scale) / 2;
            for (int y = 0; y < glyph.height * scale; ++y)
                for (int x = 0; x < glyph.width * scale; ++x)
                    if (glyph.at(x / scale, y / scale).a > 0)
                        sheet.at(corner.x + x, corner.y + y) = ink;
            ++index;
        }
        return sheet;
    }

private Q_SLOTS:
    void findsTheGridThatASheetWasMadeOn() {
        for (int seed = 0; seed < 150; ++seed) {
            Random random(seed);
            const int side = std::array{8, 16, 24, 32, 48}[random.below(5)];
            const Int2 counts(2 + random.below(6), 1 + random.below(4));
            const int spacing = random.below(3);
            const int margin = spacing > 0 ? random.below(3) : 0;
            const Color ground = random.below(2) == 0 ? Color{} : magenta;
            const Color lines = spacing > 0 && margin > 0 && random.below(2) == 0 ? black : ground;
            Image sheet(counts * (side + spacing) - spacing + 2 * margin, lines);
            for (int i = 0; i < counts.x * counts.y; ++i)
                sheet.paste(blob(Int2(side), 1 + random.below(side / 4), ground),
                            margin + Int2(i % counts.x, i / counts.x) * (side + spacing));
            const Flipbook guess = guessFrames(still(sheet));
            const QString which =
                QString::asprintf("seed %d: %d, %d, %d for cell %d, margin %d, spacing %d", seed, guess.grid.x,
                                  guess.gridMargin.x, guess.gridSpacing.x, side, margin, spacing);
            QVERIFY2(guess.grid == Int2(side) && guess.frameCount() == counts.x * counts.y, qPrintable(which));
            QVERIFY2(guess.gridMargin == Int2(margin) && guess.gridSpacing == Int2(spacing), qPrintable(which));
            QVERIFY2(guess.colorKey.value_or(Color{}) == ground, qPrintable(which));
        }
    }

    void aStripPlaysEvenIfItsFramesTouch() {
        Image strip({48, 12});
        for (int i = 0; i < 4; ++i)
            strip.paste(blob(Int2(12), i == 1 ? 2 : 0, {}), {12 * i, 0});
        const Flipbook guess = guessFrames(still(strip));
        QVERIFY(guess.grid == Int2(12) && guess.play);
        QCOMPARE(guessFrames(still(blob({48, 12}, 0, {}))).grid, Int2(0));
    }

    void theKnownSheetsAreCut() {
        const Flipbook two = guessFrames(read(sourcePath("tests/fixtures/sheets/two-bullets.png")));
        QVERIFY(two.grid == Int2(8) && !two.play && !two.colorKey);
        const Flipbook keyed = guessFrames(read(sourcePath("tests/fixtures/sheets/on-magenta.png")));
        QVERIFY(keyed.grid == Int2(0) && keyed.colorKey == magenta);
    }

    void artThatStandsStillIsNotCutToJump() {
        QCOMPARE(guessFrames(read(sourcePath("tests/fixtures/faults/files/orbs-2x2.png"))).grid, Int2(60));
        for (const int side : {20, 28, 36, 50, 60, 66, 70, 100})
            for (const Int2 counts : {Int2(2, 2), Int2(3, 2), Int2(4, 1), Int2(4, 4)}) {
                Image sheet(counts * side);
                for (int i = 0; i < counts.x * counts.y; ++i)
                    sheet.paste(blob(Int2(side), side / 3 - i % 4, {}), Int2(i % counts.x, i / counts.x) * side);
                const Flipbook guess = guessFrames(still(sheet));
                // Cells of 50 may as well be cells of 48 with gutters, which show the same.
                QCOMPARE(guess.grid + 2 * guess.gridMargin, Int2(side));
                QCOMPARE(guess.gridSpacing, 2 * guess.gridMargin);
                QCOMPARE(guess.frameCount(), counts.x * counts.y);
            }
    }

    void dartsAtEveryAngleMayTouch() {
        const Flipbook given = guessFrames(read(sourcePath("tests/fixtures/faults/files/darts-24-angles.png")));
        QVERIFY(given.grid == Int2(16) && given.frameCount() == 24);
        for (const int side : {12, 16, 24, 32})
            for (const Int2 counts : {Int2(4, 4), Int2(6, 4), Int2(8, 4), Int2(6, 6), Int2(8, 2), Int2(4, 2)}) {
                Image sheet(counts * side);
                for (int y = 0; y < sheet.height; ++y)
                    for (int x = 0; x < sheet.width; ++x) {
                        const int cell = y / side * counts.x + x / side;
                        const Vec2 along = direction(360.0 * cell / (counts.x * counts.y));
                        const Vec2 at = Vec2(x % side, y % side) + 0.5 - side / 2.0;
                        if (std::abs(glm::dot(at, along)) < side / 2.0 &&
                            std::abs(at.x * along.y - at.y * along.x) < 1.5)
                            sheet.at(x, y) = white;
                    }
                QVERIFY2(guessFrames(still(sheet)).grid == Int2(side),
                         qPrintable(QString("%1 by %2 of %3").arg(counts.x).arg(counts.y).arg(side)));
            }
    }

    void ringsAreNotQuartered() {
        for (const int thickness : {1, 2, 4}) {
            Image sheet({128, 64});
            for (int i = 0; i < 8; ++i) {
                Image ring = blob(Int2(32), 1 + i, {});
                const Image hole = blob(Int2(32), 1 + i + thickness, {});
                for (std::size_t pixel = 0; pixel < ring.pixels.size(); ++pixel)
                    if (hole.pixels[pixel].a > 0)
                        ring.pixels[pixel] = {};
                sheet.paste(ring, Int2(i % 4, i / 4) * 32);
            }
            QCOMPARE(guessFrames(still(sheet)).grid, Int2(32));
        }
    }

    void singleSpritesStayWhole() {
        NEEDS_SHARED();
        int seen = 0;
        for (const std::string& file : listFolder(sharedPath("data/sprites")).files)
            if (file.ends_with(".png") && !file.ends_with("letters-strip.png")) {
                QVERIFY2(guessFrames(read(file)).grid == Int2(0), file.c_str());
                ++seen;
            }
        QVERIFY(seen > 10);
    }

    void findsAFontsCellsAndOrder() {
        struct Case {
            Int2 cell;
            Int2 counts;
            int scale;
            int first;
        };
        for (const auto& [cell, counts, scale, first] : std::initializer_list<Case>{{{16, 16}, {16, 16}, 1, 32},
                                                                                    {{16, 16}, {16, 6}, 1, 0},
                                                                                    {{48, 48}, {16, 6}, 4, 0},
                                                                                    {{48, 48}, {10, 10}, 3, 0},
                                                                                    {{12, 14}, {19, 5}, 1, 0},
                                                                                    {{20, 24}, {32, 3}, 2, 0},
                                                                                    {{11, 12}, {95, 1}, 1, 0}})
            for (const Color ground : {Color{}, black}) {
                const Font font = guessFont(still(fontSheet(cell, counts, scale, first, white, ground)));
                QVERIFY2(font.grid == cell,
                         qPrintable(QString("%1x%2 for %3").arg(font.grid.x).arg(font.grid.y).arg(cell.x)));
                const int index = first + 'A' - ' ';
                QCOMPARE(font.glyph("A")->corner, Int2(index % counts.x, index / counts.x) * cell);
                QCOMPARE(font.colorKey.value_or(Color{}), ground);
            }
    }

    void aFontBetweenSeparatorsIsCutThere() {
        NEEDS_SHARED();
        const Font font = guessFont(read(sharedPath("data/sprites/letters-strip.png")));
        // The strip lacks one of the last four.
        QCOMPARE(font.characters, Font().characters.substr(0, 94));
        const std::vector<Font::Placed> placed = font.layOut("L L");
        QCOMPARE(placed[2].at, Int2(8, 0));
        QCOMPARE(placed[0].glyph.corner, Int2(1 + 4 * ('L' - ' '), 0));
        QCOMPARE(placed[0].glyph.image.at(0, 4), white);
        QCOMPARE(placed[0].glyph.image.at(2, 1).a, 0);
    }

    void separatedGlyphsKeepTheirOwnWidths() {
        Image sheet({76, 7}, magenta);
        for (int digit = 0, x = 1; digit < 10; x += digit + 3, ++digit) {
            sheet.paste(Image({digit + 2, 5}), {x, 1});
            sheet.at(x, 2) = white;
        }
        const Font font = guessFont(still(sheet));
        QCOMPARE(font.characters, "0123456789");
        QCOMPARE(font.layOut("901").back().at.x, 12 + 3);
    }
};

SHOTGLASS_SUITE(SheetGuessTest)

} // namespace shotglass::test

#include "sheet_guess_test.moc"
