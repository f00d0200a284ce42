"""Compares what a tester sends back from a pack with `simulate` and `render`.

The scripts that use it are given the program as their first argument, and keep a pack in FOLDER/pack.
"""

import base64
import io
import json
import subprocess
import sys
from pathlib import Path

from compare import picture_difference
from PIL import Image

PROGRAM = Path(sys.argv[1]).resolve()


def shotglass(*arguments):
    return subprocess.run([PROGRAM, *map(str, arguments)], check=True, stdout=subprocess.PIPE, text=True).stdout


def state_after(folder, replay):
    """`simulate` fails unless it reaches the hash of every second, and the last."""
    return json.loads(shotglass("simulate", folder / "pack/arena.json", "--replay", replay))


def own_size(folder):
    """A player fits the arena to its window, and `render` does not."""
    shotglass("render", folder / "pack/arena.json", "-o", folder / "start.png")
    return Image.open(folder / "start.png").size


def picture_of(report):
    return Image.open(io.BytesIO(base64.b64decode(json.loads(report.read_bytes())["report"]["picture"], validate=True)))


def require_same_picture(folder, report):
    """An arena holds patterns, sprites and trails, so it gets the engines' tolerances for those."""
    tick = json.loads(report.read_bytes())["ticks"]
    picture, wanted = folder / "reported.png", folder / "wanted.png"
    picture_of(report).save(picture)
    shotglass("render", folder / "pack/arena.json", "--replay", report, "--tick", tick, "-o", wanted)
    difference = picture_difference(picture, wanted, 8, "black")
    print(f"  tick {tick}: {difference.outliers:.3%} of the pixels differ by over 8/255")
    assert difference.outliers < 0.005
