"""Usage: main.py SHOTGLASS FOLDER [ENGINE...]. Needs a display; tools/engines gives it one."""

import json
import re
import shutil
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from PIL import Image

from behaviour import check_behaviour
from cases import ODD_META, ODD_NAME, TOLERANCES, Case, Json, write_cases
from compare import average, magnified, picture_difference, pixels_changed, shots_difference, snapped, state_difference
from engines import ENGINES, Engine
from godot_editor import check_godot_editor
from web_games import WEB_ENGINES, check_web_games

ROOT = Path(__file__).parents[2]
PROGRAM, WORK = Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve()
PRESETS, EXPECTED = WORK / "presets", WORK / "expected"
# Not black, so that additive and alpha blending differ.
BACKGROUND = "#182030"
# In pixels. The editor adds up each bullet's moves in single precision.
PLACE_TOLERANCE = 0.05
SHEET_KINDS = {"ramp", "font"}
# Those come last, since they answer no click.
GALLERY = ["hull", "bloom", "ember", "dusk", "sand", "ship", "burning-glass", "lance", "explosion", "bare",
           "halo", "pixel"]


def shotglass(*arguments: object) -> str:
    done = subprocess.run([PROGRAM, *map(str, arguments)], capture_output=True, encoding="utf-8")
    if done.returncode != 0:
        raise RuntimeError(done.stderr)
    return done.stdout


def expect(number: int, case: Case) -> Json:
    """Saves the editor's picture of a case, and gives its state."""
    preset, picture = PRESETS / case.file, EXPECTED / f"{number}.png"
    if case.name == "crowded":
        # No look-up table of its size tells its swatches apart.
        shotglass("snap", PRESETS / "colours.png", "--palette", preset, "-o", picture)
    elif case.kind == "palette":
        shotglass("export", preset, "--to", "lut", "-o", EXPECTED)
        colours = magnified(Image.open(PRESETS / "colours.png"), case.zoom)
        snapped(colours, Image.open(EXPECTED / f"{preset.stem}.png")).save(picture)
    options = ["--rank", case.rank] if case.kind in ("pattern", "arena") else []
    options += ["--phase", case.phase] if case.phase else []
    if case.kind not in ("palette", "lens", "arena"):
        view = ["--size", "{}x{}".format(*case.size), "--zoom", case.zoom, "--background", BACKGROUND]
        shotglass("render", preset, "-o", picture, "--tick", case.tick, *view, *options)
    if case.kind not in ("shield", "trail", "lens", "pattern", "arena"):
        return {}
    options += ["--shots"] if options else []
    state: Json = json.loads(shotglass("simulate", preset, "--ticks", case.tick, *options))
    if case.kind == "lens":
        # A lens is also checked by flying a bullet along each ray.
        state["flown"] = [{"angle": ray["angle"], "damage": ray["damage"]} for ray in state["rays"]]
    return {key: state[key] for key in ("bullets", "shots", "boss", "grid", "particles", "rays", "flown")
            if key in state}


def state_gap(engine: Engine, got: Json, wanted: Json) -> float:
    """Godot 4 traces no rays."""
    untold = "rays" if engine.target == "godot4" else None
    gaps = [0.0]
    for key, value in wanted.items():
        if key != untold:
            gaps.append((shots_difference if key == "shots" else state_difference)(got[key], value))
    return max(gaps)


def probe(engine: Engine, cases: dict[int, Case]) -> Path:
    """Has the engine draw each case, and gives the folder of its pictures and states."""
    folder, output = WORK / engine.name / "probe", WORK / engine.name / "probed"
    output.mkdir(parents=True)
    shotglass("export", *(PRESETS / case.file for case in cases.values()), "--to", engine.target, "-o", folder)
    shutil.copy(PRESETS / "colours.png", folder)
    lines = [
        f"{number} {case.tick} {case.size[0]} {case.size[1]} {case.zoom} {case.phase} {case.rank * 100:.0f}\n"
        for number, case in cases.items()
    ]
    (folder / "cases.txt").write_text("".join(lines))
    engine.run(folder, "probe", output)
    for number in cases:
        if samples := sorted(output.glob(f"{number}.?.png")):
            average(samples).save(output / f"{number}.png")
    return output


def check_effects(engine: Engine, all_cases: list[Case], states: list[Json]) -> list[str]:
    cases = {
        number: case
        for number, case in enumerate(all_cases)
        # Without multisampling, the probe shifts a sprite four times, which blurs its outline.
        if not (engine.name == "godot4" and case.kind == "sprite" and case.name == "text")
        # A few scripts have nothing on the screen at that moment.
        and not (case.name.startswith("script-") and states[number]["bullets"] == 0)
    }
    output = probe(engine, cases)
    failures = []
    pictures, numbers = defaultdict(list), defaultdict(list)
    for number, case in cases.items():
        module = "bloom" if case.fields.get("bloom") else "sheet" if case.kind in SHEET_KINDS else case.kind
        state = json.loads((output / f"{number}.json").read_text(encoding="utf-8"))
        if case.name == ODD_NAME and state != {"name": f"{ODD_NAME}.bullet", "title": ODD_NAME, "meta": ODD_META}:
            failures.append(f"a name or its meta came back as {state}")
        if states[number] and module != "sheet":
            numbers[module].append(state_gap(engine, state, states[number]))
            if not numbers[module][-1] <= (PLACE_TOLERANCE if "shots" in states[number] else engine.precision):
                failures.append(f"{case.file}: {output}/{number}.json is {numbers[module][-1]} from simulate")
        if module not in ("lens", "arena"):
            tolerance, picture = TOLERANCES[module], f"{number}.png"
            difference = picture_difference(output / picture, EXPECTED / picture, tolerance.most, BACKGROUND)
            pictures[module].append(difference)
            if difference.outliers > tolerance.outliers:
                failures.append(f"{case.file}: {output / picture}: {difference} is past {tolerance}")
    for module, found in pictures.items():
        print(
            f"{engine.name}: {len(found)} {module} pictures: largest difference {max(d.largest for d in found)}/255,",
            f"at most {max(d.outliers for d in found):.2%} of the drawn pixels past {TOLERANCES[module].most}",
        )
    for module, differences in numbers.items():
        print(f"{engine.name}: {len(differences)} {module} states: largest difference {max(differences):.1g}")
    return failures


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


def check_gallery(engine: Engine) -> list[str]:
    folder = WORK / engine.name / "gallery"
    # A stock arena would bring its presets along.
    bare = folder.with_name("bare.arena.json")
    bare.write_text(json.dumps({"shotglass": 2, "kind": "arena", "camera": "top_down"}))
    presets = [bare if name == "bare" else f"stock:{name}" for name in GALLERY]
    shotglass("export", *presets, "--to", engine.target, "-o", folder, "--fps", 6)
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
    shotglass(*(PRESETS / word if word.endswith(".json") else word for word in command), "-o", folder)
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
    names = GALLERY[:7] + ["explosion"]
    shotglass("export", *(f"stock:{name}" for name in names), "--to", engine.target, "-o", folder, "--fps", 6)
    older = ROOT / "tests" / "fixtures" / "exported-0.1.0" / engine.target
    shutil.copytree(older, folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("shotglass"))
    pages = play(engine, folder, len(names))
    if any(is_blank(untouched.crop((260, 80, *untouched.size))) for untouched, _ in pages):
        return [f"a page of the older game in {folder} is blank"]
    return []


def check(engine: Engine, cases: list[Case], states: list[Json]) -> list[str]:
    failures = check_effects(engine, cases, states) + check_gallery(engine) + check_manual(engine)
    check_behaviour(engine, shotglass, WORK / engine.name)
    failures += check_example(engine)
    if engine.target == "love":
        failures += check_older_game(engine)
    if engine.name == "godot4":
        failures += check_godot_editor(WORK / engine.name / "example")
    return [f"{engine.name}: {failure}" for failure in failures]


def check_projects(engines: list[Engine]) -> list[str]:
    stock = shutil.copytree(ROOT / "resources" / "stock", WORK / "stock")
    shotglass("format", stock)
    cases = write_cases(PRESETS, stock)
    EXPECTED.mkdir()
    with ThreadPoolExecutor(2) as pool:
        states = list(pool.map(expect, range(len(cases)), cases))
        return [line for lines in pool.map(lambda engine: check(engine, cases, states), engines) for line in lines]


def main() -> int:
    names = sys.argv[3:] or [*ENGINES, *WEB_ENGINES]
    engines = [ENGINES[name] for name in names if name not in WEB_ENGINES]
    web_names = [name for name in names if name in WEB_ENGINES]
    if WORK.exists():
        shutil.rmtree(WORK)
    failures = check_projects(engines) if engines else []
    failures += check_web_games(web_names, shotglass, WORK) if web_names else []
    print(*(f"FAILED {failure}" for failure in failures), f"{len(failures)} failed", sep="\n")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
