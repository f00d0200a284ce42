"""A web pack under several fingers at once."""

from itertools import combinations

from devtools import ChromiumTab
from PIL import Image
from web_visit import BOMB, FIRE, FOCUS, LEFT, LENS, RESTART, RIGHT, UP, buttons_of, inputs_of

UPRIGHT, ON_ITS_SIDE = (360, 640), (640, 360)
# The ship cannot leave the middle, so an aim is a direction.
TWIN_STICK = {"camera": "top_down", "size": [400, 400],
              "player": {"at": [0, 0], "speed": 0, "bombs": 3, "lens": "stock:burning-glass"}}


def open_on_phone(visit, size):
    visit.tab.resize(*size)
    if isinstance(visit.tab, ChromiumTab):
        visit.tab.call("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=5)
    visit.open()
    # Firefox cannot pose as a phone, and learns of the screen from the first touch.
    if not isinstance(visit.tab, ChromiumTab):
        visit.tab.tap("name")


def push(tab, finger, start, way):
    tab.touch(finger, start)
    tab.touch(finger, (start[0] + 40 * way[0], start[1] + 40 * way[1]))


def settled_tick(visit):
    """Plays on, and gives a tick that has seen all touches so far."""
    visit.tab.wait_for_frames()
    visit.play_for(3)
    return visit.tick() - 1


def check_each_finger_keeps_its_job(visit):
    tab = visit.tab
    visit.export_own(**TWIN_STICK)
    open_on_phone(visit, ON_ITS_SIDE)
    tab.tap("start")
    expected = {settled_tick(visit): (0, (0, -120))}
    push(tab, "left", (280, 200), (-1, 0))
    expected[settled_tick(visit)] = (LEFT | FIRE, (0, -120))
    push(tab, "right", (400, 200), (0, 1))
    expected[settled_tick(visit)] = (LEFT | FIRE, (0, 120))
    assert tab.of("move", "querySelector('.ring').getBoundingClientRect().x") > tab.box("screen")["x"]
    tab.touch("left", None)
    expected[settled_tick(visit)] = (FIRE, (0, 120))
    push(tab, "left", tab.middle("move"), (0, -1))
    tab.touch("third", tab.middle("touch-focus"))
    expected[settled_tick(visit)] = (UP | FOCUS | FIRE, (0, 120))
    for finger in ("third", "left", "right"):
        tab.touch(finger, None)
    # The right thumb aims also when it comes first.
    push(tab, "right", tab.middle("aim"), (-1, 0))
    expected[settled_tick(visit)] = (FIRE, (-120, 0))
    tab.touch("right", None)
    taps_from = settled_tick(visit)
    for button in ("touch-bomb", "touch-lens"):
        tab.tap(button)
    tab.resize(*UPRIGHT)
    settled_tick(visit)

    report = visit.report()
    inputs = inputs_of(report)
    assert {tick: inputs[tick] for tick in expected} == expected, (inputs, expected)
    assert {aim for _, aim in inputs[taps_from:]} == {(-120, 0)}
    assert [buttons for buttons, _ in inputs[taps_from:] if buttons] == [BOMB, LENS]


def check_pause_and_report_under_a_thumb(visit):
    tab = visit.tab
    visit.export_own(**TWIN_STICK)
    open_on_phone(visit, UPRIGHT)
    tab.tap("start")
    push(tab, "left", tab.middle("move"), (1, 0))
    settled_tick(visit)
    tab.tap("touch-pause")
    visit.require_waiting()
    tab.tap("resume")
    steering = settled_tick(visit)
    tab.tap("touch-pause")
    tab.touch("left", None)
    tab.tap("ask-report")
    tab.type("Ouch")
    tab.tap("save-report")
    report = visit.take_download()
    assert inputs_of(report)[steering][0] == RIGHT | FIRE and buttons_of(report) == RIGHT | FIRE
    assert "Drag" in tab.text() and report.name in tab.text()


def overlap(first, second):
    return all(min(first[high], second[high]) - max(first[low], second[low]) > 0.5
               for low, high in (("left", "right"), ("top", "bottom")))


def check_layout(visit):
    tab = visit.tab
    for arena, controls in (("raid", {"Move", "Focus", "Bomb"}), ("vault", {"Move", "Aim", "Focus", "Lens", "Bomb"})):
        visit.export(f"stock:{arena}", "--force")
        open_on_phone(visit, UPRIGHT)
        assert set(tab.of("menu", "innerText").split("\n")) & {"Move", "Aim", "Focus", "Lens", "Bomb"} == controls
        assert "thumb" in tab.text() and "WASD" not in tab.text()
        for width, height in (UPRIGHT, ON_ITS_SIDE, (320, 568), (568, 320), (1024, 768)):
            tab.resize(width, height)
            tab.wait_for_frames()
            parts = tab.value("""[...document.querySelectorAll('#table button, .ring, canvas')]
                .filter((part) => part.offsetParent).map((part) => [part.innerText, part.getBoundingClientRect()])
                .map(([name, box]) => [name, box.toJSON()])""")
            assert {name for name, _ in parts} == controls | {"Pause", ""}, parts
            for name, box in parts:
                assert min(box["width"], box["height"]) >= 44, (name, box)
                assert min(box["left"], box["top"], width - box["right"], height - box["bottom"]) >= 0, (name, box)
            for first, second in combinations(parts, 2):
                assert not overlap(first[1], second[1]), (first, second)
            assert tab.of("menu", "scrollHeight") <= tab.of("menu", "clientHeight"), (arena, width, height)
    visit.export("stock:raid", "--force")
    open_on_phone(visit, (750, 342))
    tab.tap("start")
    settled_tick(visit)
    for button, card in (("touch-pause", "menu"), ("ask-report", "report"), ("save-report", "menu")):
        tab.tap(button)
        visit.require_waiting(card)
    visit.take_download()
    assert tab.of("menu", "scrollHeight") <= tab.of("menu", "clientHeight")


def check_a_loss_offers_restart(visit):
    tab = visit.tab
    visit.export_own(camera="top_down", size=[200, 200], player={"at": [0, 40], "health": 1},
                     enemies=[{"at": [0, 0], "pattern": "stock:potshot"}])
    open_on_phone(visit, (*UPRIGHT, 2))
    tab.tap("start")
    tab.wait_until(lambda: "Restart" in tab.text())
    tab.screenshot(visit.folder / "lost.png")
    # The white word SHIELD, at the top left, is at least 9 CSS pixels high.
    corner = Image.open(visit.folder / "lost.png").convert("L").crop((0, 0, 200, 60))
    _, top, _, bottom = corner.point(lambda level: 255 * (level > 240)).getbbox()
    assert bottom - top >= 2 * 9, (top, bottom)
    tab.tap("touch-restart")
    settled_tick(visit)
    assert buttons_of(visit.report()) == RESTART
