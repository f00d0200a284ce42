"""Plays packs for Windows under Wine, with real key events. `./dev windows player` gives it a display and a Windows.

Usage: windows_pack.py SHOTGLASS OUTPUT_FOLDER
"""

import json
import re
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from packs import own_size, require_same_picture, shotglass, state_after
from PIL import Image

OUTPUT = Path(sys.argv[2]).resolve()
FIRE_AND_LEFT = ["keydown", "z", "keydown", "Left", "sleep", "1", "keyup", "Left"]


def xdotool(*words):
    return subprocess.run(["xdotool", *map(str, words)], check=True, stdout=subprocess.PIPE, text=True,
                          timeout=60).stdout


def wait_for(find):
    deadline = time.monotonic() + 120
    while not (found := find()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.1)
    return found


def saved(folder, name):
    return wait_for(lambda: next(folder.glob(f"pack/runs/*/{name}"), None))


def play_until(folder, tick):
    wait_for(lambda: json.loads(saved(folder, "run.replay.json").read_text())["ticks"] >= tick)


@contextmanager
def playing(arena, folder):
    shotglass("export", arena, "--to", "pack", "--platform", "windows", "-o", folder / "pack")
    with subprocess.Popen(["wine", folder / "pack/play.exe"], cwd="/") as player:
        try:
            play_until(folder, 1)
            window = xdotool("search", "--sync", "--onlyvisible", "--class", "play.exe").split()[-1]
            xdotool("windowmove", window, 0, 0, "windowsize", "--sync", window, *own_size(folder),
                    "windowfocus", window,
                    "mousemove", 200, 100, "sleep", "1")
            yield
            xdotool("key", "Escape")
            assert player.wait(60) == 0
        finally:
            player.kill()


def check(arena, folder):
    with playing(arena, folder):
        xdotool("key", "i", *FIRE_AND_LEFT, "key", "space")
        play_until(folder, 360)
        xdotool("keyup", "z", "key", "F8")
        replay = saved(folder, "report-1.replay.json")
        xdotool("key", "Return", "type", "Ouch, WASD")
        xdotool("key", "Return")
        wait_for(lambda: json.loads(replay.read_bytes())["report"]["note"] == "Ouch, WASD")
    state = state_after(folder, replay)
    assert state["hash"] == json.loads(replay.read_text())["hash"]
    start = json.loads(shotglass("simulate", folder / "pack/arena.json", "--ticks", 0))
    assert state["player"]["position"][0] < start["player"]["position"][0] - 20
    require_same_picture(folder, replay)


def arena_with_own_images(folder):
    """The player reads the GIF itself, and the WebP as the editor decoded it."""
    Image.new("RGB", (16, 16), "#e04080").save(folder / "船 #1.gif")
    Image.new("RGB", (16, 16), "#40e080").save(folder / "gem.webp")
    arena = {"shotglass": 1, "kind": "arena", "name": "Größe", "camera": "top_down", "size": [600, 500],
             "player": {"sprite": {"image": "船 #1.gif"}}, "items": [{"at": [99, -99], "sprite": {"image": "gem.webp"}}]}
    (folder / "own.json").write_text(json.dumps(arena))
    return folder / "own.json"


def check_sources(pack):
    """Each library is named with a version, and each that was built here with the hash of its makers' archive."""
    sources = (pack / "licences/sources.txt").read_text()
    for name in ("glm", "nlohmann-json3", "fast-float", "utfcpp", "libstb", "websocketpp", "mingw-w64", "gcc-12"):
        assert re.search(rf"^{name} \d\S*: https://\S+$", sources, re.MULTILINE), name
    for name in ("zlib", "libpng1.6", "libjpeg-turbo", "giflib", "pugixml", "libsdl2", "libepoxy"):
        assert re.search(rf"^{name} \d\S*: https://\S+$", sources, re.MULTILINE), name
        assert re.search(rf"^    {name}_\S+\.orig\.tar\.\w+ SHA256:[0-9a-f]{{64}}$", sources, re.MULTILINE), name


shutil.rmtree(OUTPUT, ignore_errors=True)
for name in ("raid", "teahouse", "demo", "Größe 弾"):
    print(name, flush=True)
    (OUTPUT / name).mkdir(parents=True)
    check(f"stock:{name}" if name.isascii() else arena_with_own_images(OUTPUT / name), OUTPUT / name)
check_sources(OUTPUT / "raid/pack")
