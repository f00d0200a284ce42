#include "core/play/game.h"
#include "core/sprite/sprite_draw.h"
#include "tests/support/support.h"

namespace shotglass::test {

class GameTest : public QObject {
    Q_OBJECT

    static constexpr Int2 window{640, 480};

    struct Played {
        explicit Played(const std::string& arena) : game(loader, arena) {}
        void playFor(int ticks, std::optional<Vec2> cursor = {}, Int2 size = window) {
            for (int i = 0; i < ticks; ++i)
                game.advance(tickSeconds, cursor, size);
        }
        void tap(int code) {
            game.key(code, true);
            game.key(code, false);
        }

        Host host;
        Loader loader{host};
        Game game;
    };

private Q_SLOTS:
    void whatIsPressedDuringAPauseDoesNothing() {
        Played played("stock:raid");
        played.playFor(5);
        played.tap('P');
        played.tap('X');
        played.game.controls.follow({.buttons = Input::Restart});
        played.game.controls.follow({});
        played.playFor(5);
        played.tap('P');
        played.playFor(5);
        QCOMPARE(played.game.run.tick(), 10);
        QVERIFY(std::ranges::all_of(played.game.run.inputs(), [](const Input& input) { return input.buttons == 0; }));
        played.tap('X');
        played.playFor(1);
        QCOMPARE(played.game.run.world().bombsLeft(), 2);
    }

    void withoutACursorTheAimStaysAsTheWindowTurns() {
        Played played("stock:vault");
        const auto aim = [&] {
            return Vec2(played.game.run.inputs().back().aim) - played.game.run.world().player().position;
        };
        played.playFor(1);
        QNEAR(glm::distance(aim(), Vec2(0, -120)), 0, 1);
        played.game.controls.follow({.aim = {-1, 0}});
        played.playFor(1);
        played.game.controls.follow({});
        played.playFor(2, {}, {480, 640});
        QNEAR(glm::distance(aim(), Vec2(-120, 0)), 0, 1);
    }

    void theLetteringIsLargeEnoughOnAPhone() {
        for (const char* arena : {"stock:raid", "stock:teahouse", "stock:vault", "stock:demo"})
            for (const Int2 size : {Int2(1170, 1800), Int2(1600, 1170)}) {
                Played played(arena);
                played.game.run.hudOptions = {.device = HudOptions::Device::Touch, .leastUnit = 5};
                // Only the display is drawn without the arena's camera.
                int texts = 0;
                for (const DrawList::Entry& entry : played.game.frame(size).entries)
                    if (const auto* text = std::get_if<DrawList::Shared<SpriteDraw>>(&entry.item);
                        text && entry.camera.origin == Vec2(0)) {
                        ++texts;
                        QVERIFY2((*text)->pose.halfExtent().y * 2 / (*text)->pose.mesh->size.y > 3.99, arena);
                    }
                QVERIFY(texts > 0);
            }
    }

    void aLossNamesWhatRestartsOnEachDevice() {
        using Device = HudOptions::Device;
        const Folder folder;
        Played played(folder.preset("a.json", "arena",
                                    "'player': {'at': [0, 40], 'health': 1}, "
                                    "'enemies': [{'at': [0, 0], 'pattern': 'stock:potshot'}]"));
        played.playFor(300);
        const auto says = [&](const std::string& words) {
            const SpriteMesh wanted = Font::standard()->mesh(words, white);
            return std::ranges::any_of(played.game.frame(window).entries, [&](const DrawList::Entry& entry) {
                const auto* text = std::get_if<DrawList::Shared<SpriteDraw>>(&entry.item);
                return text && (*text)->pose.mesh->size == wanted.size &&
                       (*text)->pose.mesh->cells.size() == wanted.cells.size();
            });
        };
        for (const Device device : {Device::Keyboard, Device::Touch, Device::Gamepad}) {
            played.game.run.hudOptions.device = device;
            QCOMPARE(says("R plays again"), device == Device::Keyboard);
            QCOMPARE(says("RESTART plays again"), device == Device::Touch);
            QCOMPARE(says("START plays again"), device == Device::Gamepad);
        }
    }

    void aReportIsAReplayThatHoldsItsPicture() {
        const Folder folder;
        Played played("stock:raid");
        played.playFor(70);
        Random random(5);
        // Their files end at each place within a group of base64.
        for (int width = 1; width < 12; ++width) {
            Image picture({width, 3});
            for (Color& pixel : picture.pixels)
                pixel = Color::hex(static_cast<std::uint32_t>(random.unit() * 0xffffff));
            Replay report = played.game.report("GPU: any", picture);
            report.report.note = "Ça m'a \"touché\"\n弾";
            const std::string file = folder.write(std::to_string(width) + ".json", report.text());
            const auto read = loadReplay(played.loader, file, "stock:raid");
            QCOMPARE(read->ticks, 70);
            QCOMPARE(read->report.note, report.report.note);
            const auto png = QByteArray::fromBase64Encoding(QByteArray::fromStdString(read->report.picture),
                                                            QByteArray::AbortOnBase64DecodingErrors);
            QCOMPARE(png.decoded.toBase64().toStdString(), read->report.picture);
            QVERIFY(fromQImage(QImage::fromData(png.decoded)) == picture);
        }
        const std::string plain = Replay::of(played.game.run, {}).text();
        QVERIFY(load(Folder().write("run.json", plain))->as<Replay>()->report == BugReport());
    }
};

SHOTGLASS_SUITE(GameTest)

} // namespace shotglass::test

#include "game_test.moc"
