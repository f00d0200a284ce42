"""Prints the figures of docs/speed.md. `./dev bench` runs it on a virtual display.

Shotglass and LÖVE take turns, so that a busy machine slows both alike.
"""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

HERE = Path(__file__).resolve().parent
BIN = HERE.parent / "build/release/bin"
ORB = HERE / "orb"
ROUNDS = 7

Figures = dict[str, float]
Rows = Iterator[tuple[str, str]]


def start(*command: object) -> "subprocess.Popen[str]":
    return subprocess.Popen([str(word) for word in command], stdout=subprocess.PIPE, text=True)


def finish(process: "subprocess.Popen[str]") -> Figures:
    """The JSON on a program's last line, and its peak memory."""
    assert process.stdout
    lines = process.stdout.read().splitlines()
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        raise SystemExit(f"{process.args!r} failed")
    return {**(json.loads(lines[-1]) if lines else {}), "peak_bytes": usage.ru_maxrss * 1024}


def bench(bullets: int, frames: int, *options: str, bullet: Path = ORB / "orb.bullet.json") -> Figures:
    return finish(start(BIN / "shotglass", "bench", bullet, "--bullets", bullets, "--frames", frames, *options))


@contextmanager
def ideal_gpu(wanted: bool = True) -> Iterator[None]:
    """Mesa then takes what it is given, and draws nothing."""
    os.environ["GALLIUM_NOOP"] = str(int(wanted))
    yield
    del os.environ["GALLIUM_NOOP"]


def copy_ms() -> float:
    source, target = bytearray(b"x" * 32_000_000), memoryview(bytearray(b"y" * 32_000_000))
    times = []
    for _ in range(15):
        began = time.perf_counter()
        target[:] = source
        times.append((time.perf_counter() - began) * 1000)
    return statistics.median(times)


def million(scratch: Path) -> Rows:
    shutil.copytree(ORB, scratch, dirs_exist_ok=True)
    orb = json.loads((ORB / "orb.bullet.json").read_text())
    kinds: dict[str, dict[str, object]] = {
        "additive": {}, "alpha": {"blend": "alpha"},
        "animated": {"spin": 180, "life": {"pulse": 0.2, "way_in": "fade"}}}
    times: dict[str, list[tuple[float, float]]] = {name: [] for name in kinds}
    for name, fields in list(kinds.items()) * ROUNDS:
        (scratch / "b.json").write_text(json.dumps(orb | fields))
        with ideal_gpu():
            # By the middle frame, removals have shuffled the bullets.
            figures = bench(1_000_000, 400, bullet=scratch / "b.json")
        times[name].append((figures["step_ms"] + figures["frame_ms"], copy_ms()))
    for name, pairs in times.items():
        against_still = statistics.median(own[0] / still[0] for own, still in zip(pairs, times["additive"]))
        yield f"A tick and a frame of 1,000,000 {name} bullets", (
            f"{statistics.median(own for own, _ in pairs):.2f} ms; "
            f"{statistics.median(a / b for a, b in pairs):.2f} copies; "
            f"{against_still:.2f}× the additive")


def scripts(_: Path) -> Rows:
    for script in sorted((HERE / "scripts").glob("*.xml")):
        runs = [finish(start(BIN / "script_bench", script)) for _ in range(ROUNDS)]
        yield f"A tick of 20,000 {script.stem} bullets", race([(run["ours_ms"], run["reference_ms"]) for run in runs],
                                                              "libbulletml")


def race(pairs: list[tuple[float, float]], peer_name: str) -> str:
    ours, theirs = (statistics.median(times) for times in zip(*pairs))
    ratio = statistics.median(other / own for own, other in pairs)
    return f"{ours:.3g} ms; {peer_name} {theirs:.3g} ms; {ratio:.2f}× as fast"


def peer(scratch: Path) -> Rows:
    ramp = scratch / "ramp.png"
    finish(start(BIN / "shotglass", "render", ORB / "ember.ramp.json", "--size", "256x1", "-o", ramp))
    measures: list[tuple[str, str, int, list[str]]] = [
        ("A frame of 20,000 bullets", "frame_ms", 20_000, []),
        ("A tick of 100,000 bullets", "step_ms", 100_000, []),
        ("The same in the demo arena, against LÖVE's bare tick", "step_ms", 100_000, ["--arena", "stock:demo"]),
    ]
    for title, key, bullets, options in measures:
        # A software rasteriser would empty the cache between ticks.
        frames = 200 if key == "step_ms" else 15
        with ideal_gpu(key == "step_ms"):
            pairs = [(bench(bullets, frames, *options)[key],
                      finish(start("love", HERE / "love", ORB / "orb.png", ramp, bullets, frames))[key])
                     for _ in range(ROUNDS)]
        yield title, race(pairs, "LÖVE")


def particles(scratch: Path) -> Rows:
    stream = HERE / "stream.burst.json"
    game = game_with(HERE / "love/particles", scratch / "love", stream)
    ribboned = scratch / "ribboned.json"
    ribboned.write_text(json.dumps({"shotglass": 2, "kind": "bullet", "size": 16, "trail": {"style": "ribbon"}}))
    with ideal_gpu():
        for title, command in [("in the editor's renderer", [BIN / "shotglass", "bench", stream, "--frames", 200]),
                               ("in LÖVE", ["love", game, 200, "shotglass"])]:
            pairs = [(finish(start(*command))["frame_ms"], finish(start("love", game, 200))["frame_ms"])
                     for _ in range(ROUNDS)]
            yield f"A frame of 50,000 particles {title}", race(pairs, "LÖVE's ParticleSystem")
        runs = [bench(1000, 400, bullet=ribboned) for _ in range(ROUNDS)]
    yield "A tick and a frame of 1,000 bullets with ribbons", (
        f"{statistics.median(run['step_ms'] + run['frame_ms'] for run in runs):.2f} ms")


def turns(ours: list[object], theirs: list[object], key: str) -> str:
    return race([(finish(start(*ours))[key], finish(start(*theirs))[key]) for _ in range(ROUNDS)], "by hand")


def game_with(source: Path, game: Path, *presets: Path) -> Path:
    shutil.copytree(source, game)
    subprocess.run([BIN / "shotglass", "export", ORB / "orb.bullet.json", *presets, "--to", game.name, "-o", game],
                   check=True, capture_output=True)
    return game


def godot(scratch: Path) -> Rows:
    game = game_with(HERE / "godot4", scratch / "godot4", HERE / "godot4/homing.pattern.json")
    run: list[object] = [HERE.parent / "tools/godot4", "--headless", "--fixed-fps", 60, "--path", game, "--script"]
    for bullets, frames, way in ((10_000, 600, "straight"), (100_000, 100, "straight"), (5_000, 600, "homing")):
        yield f"A frame's script for {bullets:,} {way} bullets in Godot 4", turns(
            [*run, "addon.gd", "--", bullets, frames, way], [*run, "peer.gd", "--", bullets, frames], "frame_ms")


def love(scratch: Path) -> Rows:
    game, ramp = game_with(HERE / "love/module", scratch / "love"), scratch / "ramp.png"
    finish(start(BIN / "shotglass", "render", ORB / "ember.ramp.json", "--size", "256x1", "-o", ramp))
    ways: dict[str, list[str]] = {"Updating and batching 20,000 bullets in LÖVE": [], "With our JIT off": ["no-jit"]}
    for title, options in ways.items():
        yield title, turns(["love", game, 20_000, 300, *options],
                           ["love", HERE / "love", ORB / "orb.png", ramp, 20_000, 20], "script_ms")


def pixi(_: Path) -> Rows:
    for bullets in (10_000, 100_000):
        runs = [finish(start(sys.executable, HERE / "pixi/measure.py", BIN / "shotglass", bullets))
                for _ in range(ROUNDS)]
        yield f"A frame of {bullets:,} bullets in PixiJS", race([(run["module_ms"], run["peer_ms"]) for run in runs],
                                                                "by hand")


def scaling(_: Path) -> Rows:
    runs = [bench(bullets, 5) for bullets in (10_000, 100_000, 1_000_000)]
    yield "A frame of 10,000, 100,000 and 1,000,000", ", ".join(f"{run['frame_ms']:.0f} ms" for run in runs)
    yield "Memory for each further bullet", f"{(runs[2]['peak_bytes'] - runs[1]['peak_bytes']) / 900_000:.0f} bytes"


def send_keys(process: "subprocess.Popen[str]", *commands: str) -> None:
    subprocess.run(["xdotool", "search", "--sync", "--all", "--onlyvisible", "--pid", str(process.pid), "--name",
                    "Shotglass", "windowfocus", "--sync", "sleep", "1", *commands], check=True)


def play(scratch: Path) -> Rows:
    for path in sorted((HERE.parent / "resources/stock").glob("*.arena.json")):
        arena = "stock:" + path.name.split(".")[0]
        replay = scratch / f"{path.stem}.replay.json"
        finish(start(BIN / "shotglass", "simulate", arena, "--ticks", 1200, "--autopilot", replay))
        game = start(BIN / "shotglass", "play", arena, "--replay", replay, "--stats")
        send_keys(game, "sleep", "17", "key", "Escape")
        frames = finish(game)
        yield (f"A frame of {arena} at 1280×720",
               f"{frames['median_ms']:.1f} ms; 95th percentile {frames['p95_ms']:.1f} ms")


def fairness(_: Path) -> Rows:
    def seconds(name: str) -> float:
        began = time.perf_counter()
        subprocess.run([BIN / "shotglass", "analyze", f"stock:{name}", "--ticks", "600"],
                       check=True, capture_output=True)
        return time.perf_counter() - began

    times = [seconds(path.name.split(".")[0]) for path in (HERE.parent / "resources/stock").glob("*.pattern.json")]
    yield "The search for a way through ten seconds of a stock pattern", \
        f"{statistics.median(times):.1f} s; the slowest {max(times):.1f} s"


def packed(scratch: Path) -> Rows:
    presets = [f"stock:{path.name.split('.')[0]}" for kind in ("bullet", "burst", "shield")
               for path in (HERE.parent / "resources/stock").glob(f"*.{kind}.json")]
    times = []
    for run in range(3):
        began = time.perf_counter()
        figures = finish(start(BIN / "shotglass", "export", *presets, "--to", "packed", "-o", scratch / str(run)))
        times.append(time.perf_counter() - began)
    pages = json.loads((scratch / "0/packed.json").read_text())["textures"]
    # Equal frames share one place.
    places = {(page["image"], *(each["frame"][key] for key in "xywh")) for page in pages for each in page["frames"]}
    filled = sum(w * h for *_, w, h in places) / sum(page["size"]["w"] * page["size"]["h"] for page in pages)
    yield "The share of its pages that the packed atlas of all stock bullets, bursts and shields fills", f"{filled:.1%}"
    yield (f"Exporting its {sum(len(page['frames']) for page in pages):,} frames",
           f"{statistics.median(times):.1f} s; {figures['peak_bytes'] / 2**20:.0f} MiB")


def seconds_to_first_frame(project: object) -> float:
    began = time.perf_counter()
    with start(BIN / "editor_bench", "start", project) as editor:
        assert editor.stdout
        editor.stdout.readline()
        return time.perf_counter() - began


def window(scratch: Path) -> Rows:
    large = scratch / "large"
    for index in range(2000):
        file = large / f"region {index // 100}" / f"{index}.bullet.json"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps({"shotglass": 2, "kind": "bullet", "ramp": "stock:molten", "hue": index % 360}))
    figures = finish(start(BIN / "editor_bench"))
    for title, project in [("Start to first frame", ""), ("The same with 2,000 presets", large)]:
        yield title, f"{statistics.median(seconds_to_first_frame(project) for _ in range(3)):.2f} s"
    yield "An edit to its picture", f"{figures['edit_ms']:.0f} ms"
    yield "A swatch of 64 to its picture", f"{figures['swatch_ms']:.0f} ms"
    yield "The slowest scrub back in a minute of a stock preset", f"{figures['scrub_ms']:.0f} ms"


def heavy_presets() -> dict[str, dict[str, object]]:
    """Presets at the limits of what loads, by their names."""
    dense = {"layers": [{"count": 10_000, "interval": 0.1, "speed": 10}]}
    return {
        "crowd.arena": {"enemies": [{"at": [x, 0], "cone": 360, "sight": 8192, "pattern": dense} for x in range(256)]},
        "maze.arena": {"size": [4096, 4096],
                       "walls": [{"at": [i % 32 * 120 - 1900, i // 32 * 200 - 1600]} for i in range(512)],
                       "enemies": [{"at": [i * 7, 90], "speed": 60, "radius": 5 + i / 10, "shield": "stock:hull",
                                    "sprite": "stock:wasp", "trail": "stock:ion"} for i in range(256)]},
        "dense.pattern": {"layers": [{"count": 3000, "interval": 0.02, "bullet": {"size": 512}}]},
        "fine.pattern": {"layers": [{"count": 3000, "interval": 0.02, "speed": 20, "bullet": {"size": 2}}]},
        "rays.lens": {"bullet": "stock:ember", "rays": [{"from": [-50, 0], "count": 256, "width": 100}] * 39,
                      "lenses": [{"at": [x * 3, 0], "focal": 1000, "aperture": 1e6} for x in range(1024)]},
        "thick.trail": {"downscale": 1, "emitter": {"spacing": 0.01, "size": 200}},
        "wide.trail": {"downscale": 1, "screen": [8192, 8192],
                       "path": {"points": [[i % 100 * 80, i // 100 * 80] for i in range(10_000)]}},
        "fine.shield": {"rings": 256, "spokes": 1024, "spread": 1, "hits": [{"tick": i} for i in range(50_000)]},
        "many.palette": {"table_size": 90, "colors": [f"#{i * 4093:06x}" for i in range(4096)]},
        "large.bullet": {"image": "large.png"},
        "large.sprite": {"image": "large.png", "grid": [512, 512], "cell": 1},
        "large.font": {"image": "large.png", "grid": [128, 128],
                       "characters": "".join(chr(0x4E00 + i) for i in range(1024))},
    }


def stalls(scratch: Path) -> Rows:
    project = scratch / "heavy"
    project.mkdir()
    finish(start(BIN / "shotglass", "render", "stock:halo", "--size", "4096x4096", "-o", project / "large.png"))
    for name, fields in heavy_presets().items():
        (project / f"{name}.json").write_text(json.dumps({"shotglass": 2, "kind": name.split(".")[1], **fields}))
    runs = [finish(start(BIN / "editor_bench", "stalls", project)) for _ in range(3)]
    for name in heavy_presets():
        least, median, most = sorted(run[name + ".json"] for run in runs)
        yield f"The longest stall with {name}", f"{median:.0f} ms ({least:.0f} to {most:.0f})"


def idle(_: Path) -> Rows:
    def used() -> tuple[float, float]:
        fields = Path(f"/proc/{editor.pid}/stat").read_text().split()
        return ((int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK"),
                int(fields[23]) * os.sysconf("SC_PAGESIZE"))

    with start(BIN / "shotglass") as editor:
        send_keys(editor, "sleep", "3", "key", "shift+F5", "sleep", "3")
        before = used()[0]
        time.sleep(10)
        after, memory = used()
        editor.kill()
    yield "The editor, paused", f"{(after - before) * 10:.1f}% of a core; {memory / 2**20:.0f} MiB"


def main() -> None:
    parts: dict[str, Callable[[Path], Rows]] = {part.__name__: part for part in
                                                (million, peer, particles, scripts, godot, love, pixi, scaling, play,
                                                 fairness, packed, window, stalls, idle)}
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(parts)}; all by default")
    chosen = parser.parse_args().parts or list(parts)
    if not set(chosen) <= set(parts):
        parser.error(f"a part is one of {', '.join(parts)}")
    for name in chosen:
        with tempfile.TemporaryDirectory() as scratch:
            os.environ.update(XDG_DATA_HOME=scratch, XDG_CONFIG_HOME=scratch)
            for title, figure in parts[name](Path(scratch)):
                print(f"| {title} | {figure} |", flush=True)


if __name__ == "__main__":
    main()
