#include "core/arena/replay/replay.h"
#include "player/gamepads.h"
#include "tests/editor/editor.h"
#include "tests/support/virtual_pad.h"

namespace shotglass::test {

class GamepadsTest : public QObject {
    Q_OBJECT

    static bool hasRecorded(const std::string& file, int buttons) {
        return QFile::exists(qt(file)) &&
               std::ranges::any_of(load(file)->as<Replay>()->script(),
                                   [&](const Input& input) { return input.buttons == buttons; });
    }

private Q_SLOTS:
    void init() { QSettings().clear(); }

    void eachButtonDoesWhatTheManualSays() {
        Gamepads gamepads;
        VirtualPad pad;
        const std::map<SDL_GameControllerButton, int> meanings{{SDL_CONTROLLER_BUTTON_A, Input::Fire},
                                                               {SDL_CONTROLLER_BUTTON_B, Input::Bomb},
                                                               {SDL_CONTROLLER_BUTTON_X, Input::PlaceLens},
                                                               {SDL_CONTROLLER_BUTTON_Y, 0},
                                                               {SDL_CONTROLLER_BUTTON_BACK, 0},
                                                               {SDL_CONTROLLER_BUTTON_START, Input::Restart},
                                                               {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, Input::Focus},
                                                               {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, Input::Focus},
                                                               {SDL_CONTROLLER_BUTTON_DPAD_UP, Input::Up},
                                                               {SDL_CONTROLLER_BUTTON_DPAD_DOWN, Input::Down},
                                                               {SDL_CONTROLLER_BUTTON_DPAD_LEFT, Input::Left},
                                                               {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, Input::Right}};
        for (const auto& [button, meaning] : meanings) {
            pad.hold(button);
            QCOMPARE(gamepads.read().buttons, meaning);
            pad.hold(button, false);
        }
    }

    void theSticksRunFromMinusOneToOneWithYDown() {
        Gamepads gamepads;
        VirtualPad pad;
        QVERIFY(gamepads.read().move == Vec2(0));
        pad.push(SDL_CONTROLLER_AXIS_LEFTX, -32768);
        pad.push(SDL_CONTROLLER_AXIS_LEFTY, 32767);
        pad.push(SDL_CONTROLLER_AXIS_RIGHTX, 16384);
        pad.push(SDL_CONTROLLER_AXIS_RIGHTY, -8192);
        const Gamepad now = gamepads.read();
        QVERIFY(now.move == Vec2(-1, 1));
        QNEAR(glm::distance(now.aim, Vec2(0.5, -0.25)), 0, 0.001);
    }

    void padsComeAndGoWhileOnePlays() {
        Gamepads gamepads;
        QCOMPARE(gamepads.read().buttons, 0);
        std::optional<VirtualPad> first(std::in_place);
        first->hold(SDL_CONTROLLER_BUTTON_A);
        QCOMPARE(gamepads.read().buttons, Input::Fire);
        VirtualPad second;
        second.hold(SDL_CONTROLLER_BUTTON_B);
        QCOMPARE(gamepads.read().buttons, Input::Fire | Input::Bomb);
        first.reset();
        QCOMPARE(gamepads.read().buttons, Input::Bomb);
        first.emplace().hold(SDL_CONTROLLER_BUTTON_X);
        QCOMPARE(gamepads.read().buttons, Input::Bomb | Input::PlaceLens);
    }

    void theEditorReadsThemBetweenFramesAndKeepsItsRecordingOnDisk() {
        const Folder folder;
        const std::string arena = folder.preset("a.json", "arena");
        const Gamepads keepsSdlStarted;
        int reads = 0;
        VirtualPad pad([](void* count) { ++*static_cast<int*>(count); }, &reads);
        Editor editor(folder.path());
        Panel& panel = editor.open(arena);
        Editor::whenAsked([](QWidget* dialog) { QTest::keyClick(dialog->focusWidget(), Qt::Key_Return); });
        Editor::click(Editor::named(&panel, "Record a replay…"));
        Editor::click(panel, 0, Vec2(0));
        pad.hold(SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
        pad.push(SDL_CONTROLLER_AXIS_LEFTY, -32768);
        QTRY_VERIFY_WITH_TIMEOUT(hasRecorded(folder.path("a.replay.json"), Input::Focus | Input::Up), 60'000);

        const int before = reads;
        QVERIFY(before > 0);
        panel.transport->step();
        panel.viewport->grabFramebuffer();
        QCOMPARE(reads, before);
    }
};

SHOTGLASS_SUITE(GamepadsTest)

} // namespace shotglass::test

#include "gamepads_test.moc"
