"""Runs the sheet games of docs/web.md in Phaser and PixiJS, and compares what they show with `shotglass render`."""

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Callable

from PIL import Image

from browser import film
from compare import difference_counts

ROOT = Path(__file__).parents[2]
# tools/engines installs them.
PACKAGES = ROOT / "build" / "web-packages" / "node_modules"

# What the manual's games show, and where.
EFFECT, EFFECT_BOX, TICKS_PER_FRAME = "stock:hull", (80, 0, 240, 160), 6
TEXT, TEXT_BOX, TEXT_CELL = "Stage 2: <Go & dodge!>", (0, 160, 320, 240), 2
# A sheet holds straight alpha, so a colour is rounded there, when it is loaded, and when it is blended.
TOLERANCE = 3

Shotglass = Callable[..., str]


@dataclass(frozen=True)
class WebEngine:
    heading: str
    script: Path


WEB_ENGINES = {
    "phaser3": WebEngine("Phaser", PACKAGES / "phaser3" / "dist" / "phaser.min.js"),
    "phaser4": WebEngine("Phaser", PACKAGES / "phaser" / "dist" / "phaser.min.js"),
    "pixi": WebEngine("PixiJS", PACKAGES / "pixi.js" / "dist" / "pixi.min.js"),
}


def largest_difference(first: Image.Image, second: Image.Image) -> int:
    if first.size != second.size:
        return 255
    return max(level for level, count in enumerate(difference_counts(first, second)) if count)


def ink(picture: Image.Image) -> Image.Image:
    return picture.crop(picture.convert("RGB").getbbox())


class Expected:
    """The editor's pictures over black."""

    def __init__(self, shotglass: Shotglass, folder: Path) -> None:
        def render(preset: object, tick: int, box: tuple[int, int, int, int]) -> Image.Image:
            path, size = folder / f"{box[1]}-{tick}.png", f"{box[2] - box[0]}x{box[3] - box[1]}"
            shotglass("render", preset, "-o", path, "--tick", tick, "--size", size, "--background", "#000000")
            return Image.open(path)

        folder.mkdir(parents=True)
        # The shield is hit at ticks 0 and 40, so each of these differs from the frames beside it.
        self.frames = {frame: render(EFFECT, frame * TICKS_PER_FRAME, EFFECT_BOX) for frame in (0, 1, 2, 6, 7, 8)}
        for frame, picture in self.frames.items():
            if frame + 1 in self.frames and largest_difference(picture, self.frames[frame + 1]) <= 2 * TOLERANCE:
                raise ValueError(f"frame {frame} looks like the next, so the comparison would prove nothing")
        sprite = folder / "text.sprite.json"
        fields = {"shotglass": 2, "kind": "sprite", "text": TEXT, "tiling": "square", "cell": TEXT_CELL}
        sprite.write_text(json.dumps(fields))
        self.text = ink(render(sprite, 0, TEXT_BOX))


def check_game(name: str, shotglass: Shotglass, expected: Expected, folder: Path, repacked: bool) -> list[str]:
    """`repacked` trims the sheet and lays it out otherwise, and has the font read from XML. It must look the same."""
    engine = WEB_ENGINES[name]
    manual = (ROOT / "docs" / "web.md").read_text(encoding="utf-8")
    section = manual.split(f"\n## Sheets in {engine.heading}\n")[1].split("\n## ")[0]
    for command in re.findall(r"^shotglass (export .*) -o art$", section, re.MULTILINE):
        options = ["--trim", "--columns", 3] if repacked and "--to sheet" in command else []
        shotglass(*command.split(), *options, "-o", folder / "art")
    code = re.findall("```js\n(.*?)```", section, re.DOTALL)[0]
    count = len(json.loads(next(folder.glob("art/*.sheet.json")).read_text())["frames"])
    # Early and late in each frame, twice round. An engine may count the tick that starts an animation, or not.
    frames = {
        (lap * count + frame) * TICKS_PER_FRAME + offset: frame
        for lap in (0, 1)
        for frame in expected.frames
        for offset in (1, TICKS_PER_FRAME - 2)
    }
    pictures = film(folder, engine.script, code.replace(".fnt", ".xml") if repacked else code, list(frames))
    failures, largest = [], 0
    for tick, picture in pictures.items():
        picture.save(folder / f"{tick}.png")
        differences = {
            f"frame {frames[tick]}": largest_difference(picture.crop(EFFECT_BOX), expected.frames[frames[tick]]),
            "the text": largest_difference(ink(picture.crop(TEXT_BOX)), expected.text),
        }
        largest = max(largest, *differences.values())
        for what, difference in differences.items():
            if difference > TOLERANCE:
                failures.append(f"{name}: {folder}/{tick}.png is {difference}/255 from {what}")
    print(f"{name}: {len(pictures)} pictures of the {folder.name} game: largest difference {largest}/255")
    return failures


def check_web_games(names: list[str], shotglass: Shotglass, work: Path) -> list[str]:
    expected = Expected(shotglass, work / "web-expected")
    return [
        failure
        for name in names
        for game in ("manual", "repacked")
        for failure in check_game(name, shotglass, expected, work / name / game, game == "repacked")
    ]
