"""Hands the cases to an engine's probe, and compares what it saves with `render` and `simulate`.

A probe reads cases.json beside its export. For each entry it saves NUMBER.png, over BACKGROUND, and NUMBER.json."""

import json
import math
import shutil
import subprocess
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Callable

from PIL import Image

from cases import ODD_META, ODD_NAME, TOLERANCES, Case, Json, write_cases
from compare import magnified, picture_difference, shots_difference, snapped, state_difference

ROOT = Path(__file__).parents[2]
# Not black, so that additive and alpha blending differ.
BACKGROUND = "#182030"
# In pixels. An engine's vectors may have 32 bits.
PLACE_TOLERANCE = 0.05
STATES = {
    "pattern": ("bullets", "shots"),
    "fight": ("bullets", "shots", "boss"),
    "game": ("hash",),
    "lens": ("rays", "flown"),
}


@dataclass(frozen=True)
class Program:
    path: Path

    def __call__(self, *arguments: object) -> str:
        done = subprocess.run([self.path, *map(str, arguments)], capture_output=True, encoding="utf-8")
        if done.returncode != 0:
            raise RuntimeError(done.stderr)
        return done.stdout


def probe_of(case: Case) -> str:
    return case.probe or case.kind


def has_picture(case: Case) -> bool:
    """The editor shows a fight with its player, and a lens with its rays."""
    return probe_of(case) not in ("fight", "lens")


def ray_starts(lens: Json) -> list[list[float]]:
    """As x, y and angle."""
    starts = []
    for source in lens["rays"]:
        count, angle, (x, y) = source.get("count", 1), source.get("angle", 0), source["from"]
        for i in range(count):
            share = i / (count - 1) - 0.5 if count > 1 else 0
            aside, turn = share * source.get("width", 0), math.radians(angle)
            starts.append([x - math.sin(turn) * aside, y + math.cos(turn) * aside,
                           angle + share * source.get("spread", 0)])
    return starts


class Probing:
    """The cases, and what the editor makes of them."""

    def __init__(self, shotglass: Program, work: Path) -> None:
        self.shotglass, self.work = shotglass, work
        self.presets, self.expected = work / "presets", work / "expected"
        stock = shutil.copytree(ROOT / "resources" / "stock", work / "stock")
        shotglass("format", stock)
        written = write_cases(self.presets, stock, shotglass.path)
        self.expected.mkdir()
        with ThreadPoolExecutor(2) as pool:
            cases = list(pool.map(self.framed, range(len(written)), written))
            self.states = list(pool.map(self.expect, range(len(cases)), cases))
        self.cases = {
            number: case
            for number, case in enumerate(cases)
            # A few scripts have nothing on the screen at that moment.
            if not (case.name.startswith("script-") and self.states[number]["bullets"] == 0)
        }

    def framed(self, number: int, case: Case) -> Case:
        """An arena and a ramp fill any picture, so theirs has their own size. A game's sprite keeps to whole pixels,
        so its picture has sides that are odd where its own are."""
        is_still = probe_of(case) == "sprite" and case.fields.get("animation", {}).get("type", "none") == "none"
        if not (is_still or case.replay or case.kind == "ramp"):
            return case
        picture = self.expected / f"{number}.png"
        self.shotglass("render", case.source(self.presets), "-o", picture)
        width, height = Image.open(picture).size
        if case.kind == "sprite":
            width, height = case.size[0] + width % 2, case.size[1] + height % 2
        return replace(case, size=(width, height))

    def expect(self, number: int, case: Case) -> Json:
        """Saves the editor's picture of a case, and gives its state."""
        shotglass, preset, picture = self.shotglass, case.source(self.presets), self.expected / f"{number}.png"
        if case.name == "crowded":
            # No look-up table of its size tells its swatches apart.
            shotglass("snap", self.presets / "colours.png", "--palette", preset, "-o", picture)
        elif case.kind == "palette":
            shotglass("export", preset, "--to", "lut", "-o", self.expected)
            colours = magnified(Image.open(self.presets / "colours.png"), case.zoom)
            snapped(colours, Image.open(self.expected / f"{case.preset}.png")).save(picture)
        options: list[object] = ["--rank", case.rank] if probe_of(case) in ("pattern", "fight") else []
        options += ["--phase", case.phase] if case.phase else []
        options += ["--replay", case.replay] if case.replay else []
        if has_picture(case) and case.kind != "palette":
            # A game fills its view.
            background = "#000000" if case.replay else BACKGROUND
            view = ["--size", "{}x{}".format(*case.size), "--zoom", case.zoom, "--background", background]
            shotglass("render", preset, "-o", picture, "--tick", case.tick, *view, *options)
        if probe_of(case) not in STATES:
            return {}
        options += ["--shots"] if "shots" in STATES[probe_of(case)] else []
        state: Json = json.loads(shotglass("simulate", preset, "--ticks", case.tick, *options))
        if case.kind == "lens":
            # A lens is also checked by flying a bullet along each ray.
            state["flown"] = [{"angle": ray["angle"], "damage": ray["damage"]} for ray in state["rays"]]
        return {key: state[key] for key in STATES[probe_of(case)] if key in state}

    def lay_out(self, target: str, folder: Path) -> None:
        """Exports the cases, and lists them for the probe."""
        sources = dict.fromkeys(case.source(self.presets) for case in self.cases.values())
        self.shotglass("export", *sources, "--to", target, "-o", folder)
        shutil.copy(self.presets / "colours.png", folder)
        entries = [
            {"number": number, "preset": case.preset, "kind": case.kind, "probe": probe_of(case), "tick": case.tick,
             "size": case.size, "zoom": case.zoom, "phase": case.phase, "rank": case.rank,
             "replay": case.replay.read_text(encoding="utf-8") if case.replay else "",
             "rays": ray_starts(case.fields) if case.kind == "lens" else []}
            for number, case in self.cases.items()
        ]
        (folder / "cases.json").write_text(json.dumps(entries), encoding="utf-8")

    def check(self, name: str, target: str, run: Callable[[Path, Path], None], precision: float = 1e-6,
              untold: tuple[str, ...] = ()) -> list[str]:
        """`run` takes the export's folder, and one for what the probe saves. `precision` is that of a lens's state.
        `untold` names the keys of states for which the engine has no call."""
        folder, output = self.work / name / "probe", self.work / name / "probed"
        output.mkdir(parents=True)
        self.lay_out(target, folder)
        run(folder, output)
        return self.check_states(name, output, precision, untold) + self.check_pictures(name, output)

    def check_states(self, name: str, output: Path, precision: float, untold: tuple[str, ...]) -> list[str]:
        failures, gaps = [], defaultdict(list)
        for number, case in self.cases.items():
            state, wanted = json.loads((output / f"{number}.json").read_text(encoding="utf-8")), self.states[number]
            if case.name == ODD_NAME and state != {"name": case.preset, "title": ODD_NAME, "meta": ODD_META}:
                failures.append(f"a name or its meta came back as {state}")
            if wanted:
                gap = max((shots_difference if key == "shots" else state_difference)(state[key], value)
                          for key, value in wanted.items() if key not in untold)
                gaps[probe_of(case)].append(gap)
                if not gap <= (PLACE_TOLERANCE if "shots" in wanted else precision):
                    failures.append(f"{case.preset}: {output}/{number}.json is {gap} from simulate")
        for probe, found in gaps.items():
            print(f"{name}: {len(found)} {probe} states: largest difference {max(found):.1g}")
        return failures

    def check_pictures(self, name: str, output: Path) -> list[str]:
        failures, differences = [], defaultdict(list)
        for number, case in self.cases.items():
            if has_picture(case):
                kind, picture = "bloom" if case.fields.get("bloom") else case.kind, f"{number}.png"
                tolerance = TOLERANCES[kind]
                difference = picture_difference(output / picture, self.expected / picture, tolerance.most, BACKGROUND)
                differences[kind].append(difference)
                if difference.outliers > tolerance.outliers:
                    failures.append(f"{case.preset}: {output / picture}: {difference} is past {tolerance}")
        for kind, found in differences.items():
            print(
                f"{name}: {len(found)} {kind} pictures: largest difference {max(d.largest for d in found)}/255,",
                f"at most {max(d.outliers for d in found):.2%} of the drawn pixels past {TOLERANCES[kind].most}",
            )
        return failures
