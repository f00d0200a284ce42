"""Runs the packed atlas games of docs/web.md in Phaser and PixiJS, and compares them with `shotglass render`."""

import json
import re
import shutil
from pathlib import Path

from PIL import Image

from browser import film
from web_games import ROOT, TICKS_PER_FRAME, TOLERANCE, WEB_ENGINES, Shotglass, largest_difference

# What the manual's games show, and where.
BOXES = {"hull.shield": (0, 0, 160, 240), "explosion.burst": (160, 0, 480, 240)}
FRAMES = (1, 2, 3, 7)


def effects_in(folder: Path, shotglass: Shotglass) -> dict[tuple[str, int], Image.Image]:
    """The editor's pictures over black, by the effect and the frame."""
    folder.mkdir(parents=True)
    pictures = {}
    for name, (left, top, right, bottom) in BOXES.items():
        for frame in FRAMES:
            path = folder / f"{name}-{frame}.png"
            shotglass("render", "stock:" + name.split(".")[0], "-o", path, "--tick", frame * TICKS_PER_FRAME,
                      "--size", f"{right - left}x{bottom - top}", "--background", "#000000")
            pictures[name, frame] = Image.open(path)
        if largest_difference(pictures[name, 1], pictures[name, 2]) <= 2 * TOLERANCE:
            raise ValueError(f"two frames of {name} look alike, so the comparison would prove nothing")
    return pictures


def export_atlas(shotglass: Shotglass, command: list[str], art: Path) -> None:
    """Adds a filler that leaves room on the first page for only some of the effects' frames."""
    shotglass(*command, "-o", art)
    shotglass("export", "stock:ember", "--to", "packed", "--frames", 1, "--size", "3960x4092", "--background",
              "#203040", "-o", art)
    pages = json.loads((art / "packed.json").read_text())["textures"]
    if sum(any(each["filename"].startswith("explosion") for each in page["frames"]) for page in pages) < 2:
        raise ValueError("the explosion lies on one page, so the test would not cross pages")


def export_paged_sheet(shotglass: Shotglass, layout: str, art: Path) -> None:
    """Frames so tall that two fill a page."""
    shotglass("export", "stock:hull", "--to", "sheet", "--layout", layout, "--fps", 10, "--frames", 8, "--size",
              "160x2000", "--columns", 1, "-o", art)
    if not (art / "hull.shield.page-4.png").exists():
        raise ValueError("the sheet has too few pages to prove anything")


def check_game(name: str, folder: Path, code: str, expected: dict[tuple[str, int], Image.Image]) -> list[str]:
    # In the middle of a frame, since an engine may count the tick that starts an animation, or not.
    ticks = {frame: frame * TICKS_PER_FRAME + TICKS_PER_FRAME // 2 for frame in FRAMES}
    pictures = film(folder, WEB_ENGINES[name].script, code, list(ticks.values()))
    differences = {(effect, frame): largest_difference(pictures[ticks[frame]].crop(BOXES[effect]), picture)
                   for (effect, frame), picture in expected.items() if effect in code}
    print(f"{name}: {len(differences)} frames of the {folder.name}: largest difference {max(differences.values())}/255")
    return [f"{name}: frame {frame} of {effect} in {folder} is {difference}/255 from its render"
            for (effect, frame), difference in differences.items() if difference > TOLERANCE]


def check_web_atlases(names: list[str], shotglass: Shotglass, work: Path) -> list[str]:
    manual = (ROOT / "docs" / "web.md").read_text(encoding="utf-8")
    expected = effects_in(work / "atlas-expected", shotglass)
    exported: dict[str, Path] = {}
    failures = []
    for name in names:
        section = manual.split(f"\n## A packed atlas in {WEB_ENGINES[name].heading}\n")[1].split("\n## ")[0]
        code = re.findall("```js\n(.*?)```", section, re.DOTALL)[0]
        command = re.findall(r"^shotglass (export .*) -o art$", section, re.MULTILINE)[0]
        atlas, sheet = work / name / "atlas", work / name / "paged-sheet"
        if command in exported:
            shutil.copytree(exported[command], atlas / "art")
        else:
            export_atlas(shotglass, command.split(), exported.setdefault(command, atlas / "art"))
        failures += check_game(name, atlas, code, expected)

        export_paged_sheet(shotglass, "pixi" if name == "pixi" else "aseprite", sheet / "art")
        of_sheet = re.sub(r".*explosion.*\n", "", re.sub(r"packed(-0)?\.json", "hull.shield.sheet.json", code))
        failures += check_game(name, sheet, of_sheet, expected)
    return failures
