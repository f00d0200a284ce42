"""Makes docs/pictures from the real editor and the real renderer. `./dev pictures` runs it on a virtual display."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageColor, ImageGrab

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = ROOT / "build/release/bin/shotglass"
PICTURES = ROOT / "docs/pictures"


def run(*command: object) -> str:
    return subprocess.run([str(word) for word in command], check=True, stdout=subprocess.PIPE, text=True).stdout


@dataclass
class Screenshot:
    """The editor on a preset of the demo project, after commands given through the command palette."""

    commands: list[str]
    wait: float = 1.5
    size: tuple[int, int] = (1280, 720)
    fill_project: Callable[[Path], None] | None = None  # In place of the demo.

    def __call__(self, name: str, scratch: Path) -> None:
        environment = {**os.environ, "XDG_DATA_HOME": str(scratch), "XDG_CONFIG_HOME": str(scratch)}
        program = [PROGRAM]
        if self.fill_project:
            program.append(scratch / "project")
            program[1].mkdir()
            self.fill_project(program[1])
        with subprocess.Popen(program, env=environment) as editor:
            try:
                window = run("xdotool", "search", "--sync", "--all", "--onlyvisible", "--pid", editor.pid,
                             "--name", "Shotglass").split()[0]
                run("xdotool", "mousemove", 1919, 1199, "windowmove", window, 0, 0,
                    "windowsize", "--sync", window, *self.size,
                    "sleep", 1)
                for command in ["reset layout", *self.commands]:
                    run("xdotool", "windowfocus", "--sync", window, "sleep", 0.3, "key", "ctrl+k", "sleep", 0.5,
                        "search", "--sync", "--onlyvisible", "--name", "Find a Command", "windowfocus", "--sync")
                    run("xdotool", "sleep", 0.3, "type", command + "\r")
                    time.sleep(0.5)
                time.sleep(self.wait)
                ImageGrab.grab((0, 0, *self.size)).save(PICTURES / f"{name}.png", optimize=True)
            finally:
                editor.kill()


def panel(preset: str, view: str = "") -> Screenshot:
    return Screenshot(["pause everything", f"show {preset}", "enlarge", *([f"this panel {view}"] if view else [])])


def cut_sheet(project: Path) -> None:
    run(PROGRAM, "export", "stock:hull", "--to", "sheet", "--frames", 12, "--columns", 4, "--scale", 0.5, "-o", project)
    sprite = {"shotglass": 2, "kind": "sprite", "image": "hull.shield.png", "cell": 2, "frame": 4, "frame_count": 4,
              "play": True, "grid_margin": [2, 2], "grid_spacing": [4, 4]}
    cell = json.loads((project / "hull.shield.sheet.json").read_text())["frames"][0]["frame"]
    (project / "guarded.sprite.json").write_text(json.dumps({**sprite, "grid": [cell["w"], cell["h"]]}))


def fight_gif(arena: str, size: str, first: int) -> Callable[[str, Path], None]:
    """At the arena's own resolution, from a run of the scripted player."""

    def make(name: str, scratch: Path) -> None:
        replay, frame = scratch / "run.replay.json", scratch / "frame.png"
        ticks = range(first, first + 240, 3)
        run(PROGRAM, "simulate", arena, "--ticks", ticks.stop, "--autopilot", replay)
        frames = []
        for tick in ticks:
            run(PROGRAM, "render", arena, "--replay", replay, "--tick", tick, "--size", size, "--zoom", 0.5,
                "-o", frame)
            frames.append(Image.open(frame).convert("RGB"))
        save_gif(name, frames, 50)

    return make


def save_gif(name: str, frames: list[Image.Image], milliseconds: int) -> None:
    # One palette for all frames, so that what stands still does not flicker and is stored once.
    samples = Image.new("RGB", (frames[0].width, frames[0].height * 8))
    for index in range(8):
        samples.paste(frames[index * len(frames) // 8], (0, index * frames[0].height))
    palette = samples.quantize(255, Image.MAXCOVERAGE, kmeans=2)
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in frames)
    first.save(PICTURES / f"{name}.gif", save_all=True, append_images=rest, duration=milliseconds, loop=0)


def film(preset: object, size: tuple[int, int], scale: float, frames: int, scratch: Path,
         *options: object) -> list[Image.Image]:
    """At 50 frames a second, which a GIF can hold exactly."""
    folder = tempfile.mkdtemp(dir=scratch)
    run(PROGRAM, "export", preset, "--to", "frames", "--size", "{}x{}".format(*size), "--scale", scale, "--fps", 50,
        "--frames", frames, "--background", "#0b0d1a", *options, "-o", folder)
    return [Image.open(path).convert("RGB") for path in sorted(Path(folder).glob("*.png"))]


def grid_gif(scales: dict[str, float], cell: tuple[int, int], across: int, count: int = 60,
             first: int = 0, start: int = 0) -> Callable[[str, Path], None]:
    """Stock presets, or those of EXAMPLES, side by side. They run from the tick `start`, and open on `first`."""

    def make(name: str, scratch: Path) -> None:
        rows = -(-len(scales) // across)
        frames = [Image.new("RGB", (cell[0] * across, cell[1] * rows), "#0b0d1a") for _ in range(count)]
        for index, (preset, scale) in enumerate(scales.items()):
            source = f"stock:{preset}"
            if preset in EXAMPLES:
                source = str(scratch / f"{preset}.json")
                Path(source).write_text(json.dumps({"shotglass": 2, **EXAMPLES[preset]}))
            for frame, picture in zip(frames, film(source, cell, scale, count, scratch, "--start", start)):
                frame.paste(picture, (index % across * cell[0], index // across * cell[1]))
        save_gif(name, frames[first:] + frames[:first], 20)

    return make


def packed_gif(name: str, scratch: Path) -> None:
    """A page, and beside it its three animations as a game would put them together."""
    run(PROGRAM, "export", "stock:pixel-explosion", "stock:interceptor", "stock:pixel-missile", "--to", "packed",
        "--fps", 15, "--prewarm", "-o", scratch)
    atlas = json.loads((scratch / "packed.json").read_text())
    page = Image.open(scratch / "packed-0.png").convert("RGBA")
    cells = {cell["filename"]: cell for cell in atlas["textures"][0]["frames"]}
    frames = []
    for index in range(24):
        frame = Image.new("RGBA", (page.width + 300, page.height), "#0b0d1a")
        frame.paste("#23273c", (0, 0, *page.size))
        frame.alpha_composite(page)
        for row, (animation, order) in enumerate(atlas["animations"].items()):
            loops = atlas["playback"][animation]["loop"]
            cell = cells[order[index % len(order) if loops else min(index, len(order) - 1)]]
            x, y, width, height = (cell["frame"][key] for key in "xywh")
            left = page.width + 170 + cell["spriteSourceSize"]["x"] - cell["sourceSize"]["w"] // 2
            top = page.height * (2 * row + 1) // 6 + cell["spriteSourceSize"]["y"] - cell["sourceSize"]["h"] // 2
            picture = page.crop((x, y, x + width, y + height))
            frame.paste(picture, (left, top), picture)
        frames.append(frame.convert("RGB"))
    save_gif(name, frames[4:] + frames[:4], 70)


def stock_with(file: str, **changes: object) -> dict[str, object]:
    return {**json.loads((ROOT / "resources/stock" / f"{file}.json").read_text()), **changes}


def swirl_of(bullet: str) -> dict[str, object]:
    layer = {"bullet": f"stock:{bullet}", "count": 3, "interval": 0.6, "speed": 150, "turn_rate": 80, "lifetime": 1.4}
    return {"kind": "pattern", "duration": 0.6, "area": [280, 280], "emitter": [0, 0], "layers": [layer]}


SIXTEEN: dict[str, object] = {"pixel": 2, "palette": "stock:arcade-16"}
EXAMPLES: dict[str, dict[str, object]] = {
    "cut": stock_with("explosion.burst", finish=SIXTEEN | {"alpha": "cut"}),
    "dithered": stock_with("explosion.burst", finish=SIXTEEN | {"alpha": "dither", "palette": "stock:dusk"}),
    "outlined": stock_with("explosion.burst",
                           finish=SIXTEEN | {"pixel": 4, "alpha": "cut", "outline": "#ffffff", "fps": 12}),
    "textured": stock_with("streak.trail", ribbon={"lifetime": 0.9, "width": 34, "ramp": "stock:inferno",
                                                   "texture": "stock:grain", "texture_speed": 160}),
    **{f"{bullet}s": swirl_of(bullet) for bullet in ("missile", "pixel-missile", "tracer")},
}


def spinning_gem() -> Image.Image:
    """A strip of four frames of pixel art."""
    strip = Image.new("RGBA", (64, 16))
    for frame, half_height in enumerate((6, 4.5, 2.5, 4.5)):
        for x in range(16):
            for y in range(16):
                depth = 1 - abs(x - 7.5) / 7.5 - abs(y - 7.5) / half_height
                lit = (y < 8) == (frame < 3)
                if depth >= 0:
                    shade = "#0f7a4a" if depth < 0.2 else "#f0ffe0" if depth > 0.62 else "#8cf57a" if lit else "#2cc95a"
                    strip.putpixel((frame * 16 + x, y), ImageColor.getrgb(shade))
    return strip


def living_bullet_gif(name: str, scratch: Path) -> None:
    strip, bullet, arena = scratch / "gem.png", scratch / "gem.bullet.json", scratch / "range.arena.json"
    spinning_gem().save(strip)
    run(PROGRAM, "import", strip, "--as", "bullet", "-o", bullet)
    bursts = {"muzzle": "stock:muzzle", "impact": "stock:impact", "scale": 0.8}
    bullet.write_text(json.dumps({**json.loads(bullet.read_text()), "fps": 15, "bursts": bursts}))
    layer = {"type": "aimed", "bullet": bullet.name, "count": 1, "interval": 0.6, "speed": 190}
    gun = {"at": [-105, 0], "from_rim": True, "sprite": "stock:turret", "pattern": {"layers": [layer]}}
    arena.write_text(json.dumps({"shotglass": 2, "kind": "arena", "camera": "top_down", "size": [600, 400],
                                 "enemies": [gun],
                                 "player": {"at": [110, 0], "health": 1000, "sprite": "stock:ship", "radius": 16},
                                 "wobble": {"amount": 0}}))
    frames = film(arena, (1240, 840), 2, 30, scratch, "--start", 144)
    save_gif(name, [frame.crop((300, 310, 940, 530)) for frame in frames], 20)


def recipe(pattern: str, tick: int) -> Callable[[str, Path], None]:
    def make(name: str, _scratch: Path) -> None:
        run(PROGRAM, "render", f"stock:{pattern}", "--tick", tick, "--scale", 0.5, "--background", "#0b0d1a",
            "-o", PICTURES / f"{name}.png")

    return make


RECIPES = {"blossom": 160, "ambush": 310, "seekers": 190, "floodgate": 420, "river": 320, "lighthouse": 160,
           "satellites": 290, "ordeal": 290}

MAKERS: dict[str, Callable[[str, Path], None]] = {
    "editor": Screenshot(["show raid arena", "show blossom pattern"], 7, (1600, 900)),
    "arena-play": fight_gif("stock:teahouse", "640x360", 400),
    "raid": fight_gif("stock:raid", "240x320", 1980),
    "fairness": Screenshot(["show blossom pattern", "enlarge", "this panel fairness"], 9),
    "bullets": panel("pinstar bullet"),
    "living-bullet": living_bullet_gif,
    "bursts": grid_gif({"muzzle": 2, "impact": 1.8, "sparks": 1, "twinkle": 2.6, "explosion-small": 1,
                        "explosion": 0.9, "explosion-large": 0.55, "shock-wave": 0.75}, (200, 200), 4, 70, 8),
    "pixel-bursts": grid_gif({"pixel-explosion-small": 1, "pixel-explosion": 1, "pixel-explosion-large": 0.5,
                              "pixel-sparkle": 1}, (200, 200), 4, 80, 12),
    "loops": grid_gif({"fire": 0.9, "smoke": 0.6, "exhaust": 1.5, "aura": 1, "pixel-fire": 1, "pixel-smoke": 1,
                       "pixel-exhaust": 1.5, "pixel-aura": 1}, (200, 220), 4, 100, start=240),
    "finishes": grid_gif(dict.fromkeys(["explosion", "cut", "dithered", "outlined"], 1), (200, 200), 4, 60, 12),
    "bullet-trails": grid_gif(dict.fromkeys(["missiles", "pixel-missiles", "tracers"], 1), (280, 280), 3, 30,
                              start=156),
    "sockets": grid_gif({"interceptor": 2}, (240, 300), 1, 20, start=24),
    "ribbons": grid_gif({"streak": 1, "textured": 1}, (320, 200), 2, 140, start=60),
    "packed": packed_gif,
    "contact-sheet": panel("wisp bullet", "contact"),
    "readability": panel("ember bullet", "readability"),
    "patterns": panel("blossom pattern"),
    "lasers": panel("lance laser", "optics"),
    **{f"cookbook-{pattern}": recipe(pattern, tick) for pattern, tick in RECIPES.items()},
    "sprites": panel("wasp sprite"),
    "sheet": Screenshot(["pause everything", "show guarded sprite", "enlarge", "this panel sheet"],
                        fill_project=cut_sheet),
    "shields": panel("hull shield"),
    "trails": panel("dunes trail", "stages"),
    "palettes": panel("resurrect palette"),
    "lenses": panel("gauss lens"),
    "arena": panel("demo arena", "arrange"),
}

if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    for chosen in sys.argv[1:] or MAKERS:
        with tempfile.TemporaryDirectory() as folder:
            MAKERS[chosen](chosen, Path(folder))
