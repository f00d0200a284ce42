"""Plays web packs in Chromium, and compares what a tester would send back with `simulate` and `render`.

Usage: web_pack.py SHOTGLASS OUTPUT_FOLDER [WORD IN THE NAME OF A CHECK]
"""

import json
import shutil
import sys
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from devtools import Tab
from packs import own_size, require_same_picture, shotglass, state_after
from PIL import Image

OUTPUT = Path(sys.argv[2]).resolve()


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


def export(arena, folder):
    shotglass("export", arena, "--to", "web", "-o", folder / "pack")


def visit(tab, folder, query=""):
    tab.call("Page.navigate", url=f"{SITE}{folder.name}/pack/{query}")
    tab.wait_until(lambda: tab.text() and "Loading" not in tab.text())


def tick_of(tab):
    assert "cannot go on" not in tab.text(), tab.text()
    return int(tab.value("document.querySelector('canvas').dataset.tick") or 0)


def play_for(tab, ticks):
    end = tick_of(tab) + ticks
    tab.wait_until(lambda: tick_of(tab) >= end)


def hold(tab, codes, ticks):
    for code in codes:
        tab.key(code, True)
    play_for(tab, ticks)
    for code in codes:
        tab.key(code, False)


def downloaded(tab, pattern):
    tab.wait_until(lambda: any(tab.downloads.glob(pattern)))
    return next(tab.downloads.glob(pattern))


def report(tab, note="It hit me"):
    tab.tap("F8")
    tab.call("Input.insertText", text=note)
    tab.tap("Enter")
    replay, picture, text = (downloaded(tab, f"report-*{ending}") for ending in (".json", ".png", ".txt"))
    assert text.read_text(encoding="utf-8").startswith(note + "\n")
    return replay, picture


def show_at_own_size(tab, folder):
    width, height = own_size(folder)
    tab.resize(width, height)
    tab.wait_until(lambda: tab.value("document.querySelector('canvas').width") == width)


def check_stock_arena(name, query, folder):
    export(f"stock:{name}", folder)
    zipped = Path(shutil.make_archive(folder / "itch", "zip", folder / "pack")).stat().st_size
    print(f"  {zipped / 1e6:.2f} MB zipped")
    assert zipped < 3e6
    with Tab(folder) as tab:
        visit(tab, folder, query)
        assert tab.value("document.title") == name
        tab.screenshot(folder / "menu.png")
        tab.tap("Enter")
        tab.tap("KeyI")
        hold(tab, ["KeyZ", "ArrowLeft"], 40)
        tab.tap("Space")
        hold(tab, ["KeyZ", "KeyD", "ShiftLeft"], 260)
        show_at_own_size(tab, folder)
        replay, picture = report(tab, "Ça m'a touché: WASD")
        assert not tab.heard("Log.entryAdded") or all(
            "GPU stall" in each["entry"]["text"] for each in tab.heard("Log.entryAdded")
        ), tab.heard("Log.entryAdded")
        asked = [each["request"]["url"] for each in tab.heard("Network.requestWillBeSent")]
        assert asked and all(url.startswith((SITE, "data:", "blob:")) for url in asked), asked
    recorded = json.loads(replay.read_text())
    assert state_after(folder, replay)["hash"] == recorded["hash"]
    if query:
        assert (recorded["phase"], recorded["rank"]) == (2, 0.8)
    require_same_picture(folder, replay, picture)


def check_own_files_and_name(folder):
    name = '<img src="x" onerror="document.title=1"> Größe'
    Image.new("RGB", (16, 16), "#e04080").save(folder / "船 #1?.gif")
    sprite = {"shotglass": 1, "kind": "sprite", "image": "船 #1?.gif"}
    (folder / "ship.json").write_text(json.dumps(sprite))
    arena = {"shotglass": 1, "kind": "arena", "name": name, "player": {"sprite": "ship.json"}}
    (folder / "own.json").write_text(json.dumps(arena))
    export(folder / "own.json", folder)
    with Tab(folder) as tab:
        visit(tab, folder)
        assert name in tab.text() and tab.value("document.title") == name and tab.value("document.images.length") == 0
        tab.tap("Enter")
        play_for(tab, 90)
        show_at_own_size(tab, folder)
        require_same_picture(folder, *report(tab))


def check_devices(folder):
    """Each way of steering to the left ends to the left of where the ship began."""
    export("stock:raid", folder)
    start = json.loads(shotglass("simulate", "stock:raid", "--ticks", 0))["player"]["position"][0]
    pad = "navigator.getGamepads = () => [null, {mapping: 'standard', axes: [-1, 0, 0, 0], buttons: []}]"
    ways = {
        "keys": lambda tab: tab.key("KeyA", True),
        "touch": lambda tab: (tab.touch("touchStart", (300, 200)), tab.touch("touchMove", (220, 200))),
        "gamepad": lambda tab: tab.value(pad),
    }
    for way, steer_left in ways.items():
        with Tab(folder / way) as tab:
            visit(tab, folder)
            tab.tap("Enter")
            steer_left(tab)
            play_for(tab, 30)
            assert state_after(folder, report(tab)[0])["player"]["position"][0] < start - 20, way


def check_pause_resize_and_lost_context(folder):
    export("stock:raid", folder)
    with Tab(folder) as tab:
        visit(tab, folder)
        tab.tap("Enter")
        play_for(tab, 10)
        tab.value("dispatchEvent(new Event('blur'))")
        paused_at = tick_of(tab)
        tab.resize(400, 700)
        tab.wait_until(lambda: tab.value("document.querySelector('canvas').height") == 700)
        time.sleep(0.5)
        tab.screenshot(folder / "paused.png")
        assert "Continue" in tab.text() and tick_of(tab) == paused_at
        tab.tap("Escape")
        play_for(tab, 10)

        tab.value("document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()")
        tab.wait_until(lambda: "took the graphics away" in tab.text())
        tab.value("document.getElementById('rescue').click()")
        assert state_after(folder, downloaded(tab, "run.replay.json"))["tick"] >= paused_at + 10


def check_messages(folder):
    export("stock:range", folder)
    with Tab(folder, ["--disable-webgl2"]) as tab:
        visit(tab, folder)
        assert "needs WebGL 2" in tab.text(), tab.text()
    for name in ("player.js", "arena.json", "player.wasm", "files.json"):
        (folder / "pack" / name).rename(folder / name)
        with Tab(folder / f"without-{name}") as tab:
            visit(tab, folder)
            assert "cannot go on" in tab.text() and name in tab.text(), tab.text()
        (folder / name).rename(folder / "pack" / name)


CHECKS = {
    "raid": partial(check_stock_arena, "raid", "?phase=2&rank=0.8"),
    "teahouse": partial(check_stock_arena, "teahouse", ""),
    "demo": partial(check_stock_arena, "demo", ""),
    "own-files": check_own_files_and_name,
    "devices": check_devices,
    "pause": check_pause_resize_and_lost_context,
    "messages": check_messages,
}

shutil.rmtree(OUTPUT, ignore_errors=True)
with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=str(OUTPUT))) as server:
    SITE = f"http://127.0.0.1:{server.server_port}/"
    Thread(target=server.serve_forever, daemon=True).start()
    for title, check in CHECKS.items():
        if "".join(sys.argv[3:]) in title:
            print(title, flush=True)
            (OUTPUT / title).mkdir(parents=True)
            check(OUTPUT / title)
