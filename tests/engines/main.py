"""Usage: main.py SHOTGLASS FOLDER [ENGINE...]. Needs a display; tools/engines gives it one."""

import json
import re
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from PIL import Image

from behaviour import check_behaviour
from compare import pixels_changed
from engines import ENGINES, Engine
from godot_editor import check_godot_editor
from godot_features import check_godot_features, check_godot_in_browser, check_godot_messages
from js import JS_ENGINES, check_js
from love_shipping import check_love_shipping
from probing import ROOT, Probing, Program

WORK = Path(sys.argv[2]).resolve()
SHEET_KINDS = {"ramp", "font"}
# Those come last, since they answer no click.
GALLERY = ["hull", "bloom", "ember", "dusk", "sand", "ship", "burning-glass", "lance", "explosion", "bare",
           "halo", "pixel"]

shotglass = Program(Path(sys.argv[1]).resolve())


def play(engine: Engine, folder: Path, pages: int) -> list[tuple[Image.Image, Image.Image]]:
    """Plays a folder twice alike but for a click on each page, and gives each page without and with it."""
    runs = []
    for clicks in (0, 1):
        output = folder.with_name(f"{folder.name}-{'clicked' if clicks else 'untouched'}")
        output.mkdir()
        (folder / "play.txt").write_text(f"{pages} {clicks}")
        engine.run(folder, "play", output)
        runs.append([Image.open(output / f"{page}.png") for page in range(pages)])
    return list(zip(*runs))


def is_blank(picture: Image.Image) -> bool:
    return picture.convert("RGB").getcolors(1) is not None


def export_gallery(engine: Engine, folder: Path, names: list[str]) -> None:
    # Any presets that an arena uses would come along, and have pages of their own.
    bare = folder.with_name("bare.arena.json")
    unused = {"debris": None, "cancel": None}
    bare.write_text(json.dumps({"shotglass": 2, "kind": "arena", "camera": "top_down", **unused}))
    presets = [bare if name == "bare" else f"stock:{name}" for name in names]
    shotglass("export", *presets, "--to", engine.target, "-o", folder)


def check_gallery(engine: Engine) -> list[str]:
    folder = WORK / engine.name / "gallery"
    export_gallery(engine, folder, GALLERY)
    failures = []
    for page, (untouched, clicked) in enumerate(play(engine, folder, len(GALLERY))):
        if is_blank(untouched.crop((260, 80, *untouched.size))):
            failures.append(f"page {page} of {folder} is blank")
        if page < len(GALLERY) - len(SHEET_KINDS) and pixels_changed(untouched, clicked) == 0:
            failures.append(f"page {page} of {folder} does not answer a click")
    return failures


def check_manual(engine: Engine) -> list[str]:
    """Runs the manual's export command and its first code, as a game of their own."""
    manual = (ROOT / "docs" / engine.manual).read_text(encoding="utf-8")
    folder = WORK / engine.name / "manual"
    folder.mkdir()
    engine.make_game(folder, re.findall(f"```{engine.language}\n(.*?)```", manual, re.DOTALL)[0])
    command = re.findall(r"^shotglass (export .*) -o \S+$", manual, re.MULTILINE)[0].split()
    shotglass(*(WORK / "presets" / word if word.endswith(".json") else word for word in command), "-o", folder)
    [(untouched, clicked)] = play(engine, folder, 1)
    if is_blank(untouched) or pixels_changed(untouched, clicked) == 0:
        return [f"the manual's game in {folder} is blank, or does not answer the player"]
    return []


def check_example(engine: Engine) -> list[str]:
    folder = WORK / engine.name / "example"
    shutil.copytree(ROOT / "examples" / engine.target, folder)
    shotglass("export", "stock:raid", "--to", engine.target, "-o", folder)
    [(untouched, firing)] = play(engine, folder, 1)
    if is_blank(untouched) or pixels_changed(untouched, firing) == 0:
        return [f"the example in {folder} is blank, or does not answer the fire key"]
    return []


def check_older_game(engine: Engine) -> list[str]:
    """The first release's gallery stands for a game that was written against it."""
    folder = WORK / engine.name / "older"
    names = GALLERY[:7] + ["halo", "bare"]
    export_gallery(engine, folder, names)
    older = ROOT / "tests" / "fixtures" / "exported-0.1.0" / engine.target
    shutil.copytree(older, folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("shotglass"))
    pages = play(engine, folder, len(names))
    if any(is_blank(untouched.crop((260, 80, *untouched.size))) for untouched, _ in pages):
        return [f"a page of the older game in {folder} is blank"]
    return []


def check(engine: Engine, probing: Probing) -> list[str]:
    failures = probing.check(engine.name, engine.target, lambda folder, output: engine.run(folder, "probe", output),
                             engine.precision, engine.untold)
    check_behaviour(engine, shotglass, WORK / engine.name)
    # Godot's other renderers would only run the same scripts again.
    if engine.name not in ("godot4-es", "godot4-forward"):
        failures += check_gallery(engine) + check_manual(engine)
    failures += check_example(engine)
    if engine.target == "love":
        failures += check_older_game(engine)
    if engine.name == "love":
        failures += check_love_shipping(shotglass, WORK / engine.name / "shipping")
    if engine.target == "godot4":
        features = check_godot_features(engine, shotglass, WORK / engine.name)
    if engine.name == "godot4":
        failures += check_godot_messages(features) + check_godot_in_browser(engine, features)
        failures += check_godot_editor(WORK / engine.name / "example")
    return [f"{engine.name}: {failure}" for failure in failures]


def main() -> int:
    names = sys.argv[3:] or [*ENGINES, *JS_ENGINES]
    engines = [ENGINES[name] for name in names if name not in JS_ENGINES]
    js_names = [name for name in names if name in JS_ENGINES]
    if WORK.exists():
        shutil.rmtree(WORK)
    probing = Probing(shotglass, WORK)
    with ThreadPoolExecutor(2) as pool:
        failures = [line for lines in pool.map(lambda engine: check(engine, probing), engines) for line in lines]
    failures += check_js(js_names, probing)
    print(*(f"FAILED {failure}" for failure in failures), f"{len(failures)} failed", sep="\n")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
