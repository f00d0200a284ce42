"""A web pack's menu and report, under keys, a mouse and gamepads."""

import json

from devtools import ChromiumTab
from packs import picture_of, shotglass, state_after
from web_visit import BOMB, FIRE, LEFT, buttons_of, inputs_of, read

TWO_PHASES = {"camera": "top_down", "size": [300, 300], "player": {"bombs": 3, "health": 999},
              "boss": {"enabled": True, "phases": [{}, {"below": 0.5}]}}
# No browser lets a test plug in a gamepad.
GAMEPAD = """
    window.pad = {mapping: 'standard', axes: [0, 0], buttons: Array.from({length: 17}, () => ({pressed: false}))};
    navigator.getGamepads = () => [null, pad];
"""
A, B, BACK, START, PAD_DOWN, PAD_RIGHT = 0, 1, 8, 9, 13, 15


def check_one_pause(visit):
    tab = visit.tab
    visit.export_own(**TWO_PHASES)
    visit.open()
    tab.press("Enter")
    visit.play_for(3)
    for pause, go_on in (("KeyP", "Escape"), ("Escape", "KeyP"), ("KeyP", "Enter")):
        tab.press(pause, "KeyX")
        visit.require_waiting()
        tab.press(go_on)
        visit.play_for(3)

    tab.press("KeyP")
    paused_at = visit.tick()
    tab.press("Period")
    tab.wait_until(lambda: visit.tick() == paused_at + 1)
    tab.press("KeyX", "Escape")
    tab.click("resume")
    visit.play_for(3)

    tab.value("dispatchEvent(new Event('blur'))")
    tab.resize(400, 700)
    tab.wait_until(lambda: tab.of("screen", "height") == 700)
    visit.require_waiting()
    assert buttons_of(visit.report()) == 0


def check_the_note_stays(visit):
    tab = visit.tab
    note = "Ça m'a touché: cp."
    visit.export_own(**TWO_PHASES)
    visit.open()
    tab.press("Enter")
    visit.play_for(3)
    tab.press("F8")
    tab.type(note)
    visit.require_waiting("report")
    tab.press("Escape")
    visit.require_waiting()
    tab.press("F8")
    tab.click("drop-report")
    visit.require_waiting()
    visit.reload()
    tab.press("Enter")
    visit.play_for(3)
    tab.press("F8")
    tab.click("save-report")
    report = read(visit.take_download())["report"]
    assert report["note"] == note and "GPU: " in report["system"] and "Browser: Mozilla" in report["system"]
    visit.require_waiting()
    tab.press("Escape")
    visit.play_for(3)
    tab.press("F8")
    assert tab.of("note", "value") == ""

    tab.type("Gone")
    tab.of("screen", "getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()")
    tab.wait_until(lambda: "took the graphics away" in tab.text())
    tab.click("rescue")
    rescued = visit.take_download()
    assert read(rescued)["report"]["note"] == "Gone" and state_after(visit.folder, rescued)["tick"] >= 6


def check_comfort(visit):
    """A hit sways the screen for ten seconds, so a picture tells whether it is calm."""
    tab = visit.tab
    visit.export_own(camera="top_down", size=[200, 200], player={"at": [0, 40], "health": 999},
                     enemies=[{"at": [0, 0], "pattern": "stock:potshot"}], wobble={"amount": 30, "duration": 10})

    def is_calm():
        tab.press("Escape")
        return tab.of("calm", "checked")

    def sways():
        """The rim of the floor is a straight line unless it does."""
        report = visit.report()
        while state_after(visit.folder, report)["hits"] == 0:
            tab.press("Escape")
            visit.play_for(30)
            report = visit.report()
        picture = picture_of(report).convert("L")
        rows = range(picture.height * 2 // 5, picture.height * 3 // 5)
        return len({max(range(picture.width * 2 // 3, picture.width), key=lambda x: picture.getpixel((x, y)))
                    for y in rows}) > 3

    visit.open()
    tab.press("Enter")
    assert sways() and not tab.of("calm", "checked")
    if isinstance(tab, ChromiumTab):
        tab.call("Emulation.setEmulatedMedia", features=[{"name": "prefers-reduced-motion", "value": "reduce"}])
        tab.wait_until(lambda: tab.of("calm", "checked"))
        visit.reload()
        tab.press("Enter")
        assert not sways()
        tab.click("calm")
        visit.reload()
        assert not tab.of("calm", "checked")
    tab.click("start")
    tab.press("KeyC")
    assert is_calm()
    tab.click("start")
    assert not sways()
    visit.reload()
    tab.press("Enter")
    assert not sways()


def check_the_menu_does_what_it_shows(visit):
    tab = visit.tab
    visit.export_own(**TWO_PHASES)
    visit.open()
    assert {"Aim", "Bomb"} <= set(tab.text().split("\n")) and "Lens" not in tab.text(), tab.text()
    tab.press("Enter")
    visit.play_for(3)

    def choose_next_phase():
        tab.press("Escape")
        tab.of("phase", "focus()")
        tab.press("ArrowDown")
        assert tab.of("phase", "selectedIndex") == 1 and "Continue" not in tab.text()

    choose_next_phase()
    tab.press("Escape")
    assert read(visit.report())["phase"] == 0 and tab.of("phase", "selectedIndex") == 0
    tab.press("Escape")
    choose_next_phase()
    tab.click("start")
    visit.play_for(3)
    assert read(visit.report())["phase"] == 1


def check_the_mouse_aims(visit):
    tab = visit.tab
    visit.export_own(**TWO_PHASES)
    visit.open()
    tab.click("start")
    visit.show_at_own_size()
    tab.click("screen")
    visit.play_for(3)
    report = visit.report()
    assert buttons_of(report) == FIRE and max(map(abs, inputs_of(report)[-1][1])) <= 1, inputs_of(report)


def check_a_gamepad_alone(visit):
    """It has only two axes."""
    tab = visit.tab

    def press(*buttons):
        for button in buttons:
            for pressed in ("true", "false"):
                tab.value(f"pad.buttons[{button}].pressed = {pressed}")
                tab.wait_for_frames()

    visit.export_own(**TWO_PHASES)
    tab.before_each_page(GAMEPAD)
    visit.open()
    press(PAD_DOWN, PAD_RIGHT, PAD_RIGHT, PAD_DOWN, PAD_RIGHT)
    assert "Left stick" in tab.text()
    press(START, BACK)
    visit.require_waiting()
    press(B)
    tab.value("pad.axes[0] = -1")
    visit.play_for(20)
    tab.value("pad.axes[0] = 0")
    press(A, B)
    visit.play_for(2)
    report = visit.report()
    assert (read(report)["phase"], read(report)["rank"]) == (2, 0.55)
    assert buttons_of(report) == LEFT | FIRE | BOMB
    assert sum(buttons & BOMB > 0 for buttons, _ in inputs_of(report)) == 1
    start = json.loads(shotglass("simulate", visit.folder / "own.json", "--ticks", 0))["player"]["position"]
    end = state_after(visit.folder, report)["player"]["position"]
    aim = inputs_of(report)[-1][1]
    assert end[0] < start[0] - 20 and abs(aim[0] - end[0]) <= 1 and abs(aim[1] - (end[1] - 120)) <= 1


def check_a_strict_frame(visit):
    """As a host embeds a game: gamepads and storage throw."""
    tab = visit.tab
    visit.export_own(**TWO_PHASES)
    tab.before_each_page("""
        const refuse = () => { throw new DOMException('Not in this frame', 'SecurityError') };
        navigator.getGamepads = refuse;
        Object.defineProperty(window, 'localStorage', {get: refuse});
    """)
    visit.open()
    tab.press("Enter", "KeyC")
    visit.hold(["KeyA"], 5)
    assert buttons_of(visit.report("Still here")) == LEFT and tab.of("calm", "checked")
