"""The presets that the engines run, and how near each must come to the editor."""

import json
import sys
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from PIL import Image

sys.path.append(str(Path(__file__).parents[1] / "systems"))
from replays import Replay, record_all  # noqa: E402

Json = dict[str, Any]

ODD_NAME = 'say "]]" \\ <b>%s\n弾 é'
ODD_META: Json = {"end": ODD_NAME, '"]] = os.exit()': [1.5, "\t\u202e"]}


@dataclass(frozen=True)
class Tolerance:
    """In 255ths of a channel. The share `outliers` of the pixels that are drawn may pass `most`."""

    most: int
    outliers: float = 0


TOLERANCES = {
    "bullet": Tolerance(4),
    # Rounding to 8 bits adds up where bullets overlap, and the editor moves them in single precision.
    "pattern": Tolerance(8, 0.002),
    "burst": Tolerance(8, 0.002),
    "laser": Tolerance(8, 0.002),
    "shield": Tolerance(4),
    "bloom": Tolerance(4, 0.001),
    # Rounding decides which polygon a sample on an edge belongs to, and which band a value on a threshold.
    "sprite": Tolerance(2, 0.005),
    "trail": Tolerance(2, 0.005),
    "palette": Tolerance(0),
    "ramp": Tolerance(2),
    "font": Tolerance(2),
    "lens": Tolerance(4, 0.002),
    "arena": Tolerance(8, 0.002),
}


@dataclass(frozen=True)
class Case:
    name: str
    kind: str
    fields: Json
    tick: int = 0
    size: tuple[int, int] = (320, 240)
    zoom: int = 1
    phase: int = 0
    rank: float = 0.5
    probe: str = ""
    """What plays it: "preview", "fight", "game", or by default the engine's own object for its kind."""
    replay: Path | None = None
    """Of a game, which plays the stock arena of this name itself."""
    browsers: tuple[str, ...] = ()
    """The JavaScript engines that draw it, if that is not left to chance."""

    @property
    def preset(self) -> str:
        return f"{self.name}.{self.kind}"

    def source(self, folder: Path) -> str:
        return f"stock:{self.name}" if self.replay else str(folder / f"{self.preset}.json")


def write_art(folder: Path) -> None:
    """Art with colour, soft alpha and unequal sides, and a picture with colours from all over the cube."""
    art = Image.new("RGBA", (24, 16))
    art.putdata(
        [
            (x * 11, y * 16, 255 - x * y // 2, max(0, min(255, 700 - 4 * (x - 12) ** 2 - 9 * (y - 8) ** 2)))
            for y in range(16)
            for x in range(24)
        ]
    )
    art.save(folder / "art.png")
    colours = Image.new("RGB", (320, 240))
    colours.putdata(
        [(x * 255 // 319, y * 255 // 239, (x * 37 + y * 101) % 256) for y in range(240) for x in range(320)]
    )
    colours.save(folder / "colours.png")


def stock_cases(stock: Path) -> list[Case]:
    """`stock` holds the stock presets with every field written out."""
    ticks = {"bullet": 45, "burst": 7, "laser": 56, "pattern": 150, "shield": 50, "sprite": 0, "trail": 130}
    cases = []
    for path in sorted(stock.glob("*.json")):
        name, kind, _ = path.name.split(".")
        fields = json.loads(path.read_text(encoding="utf-8"))
        size = fields.get("screen") or fields.get("area") or (320, 240)
        case = Case(name, kind, fields, ticks.get(kind, 0), tuple(size))
        alone = {**fields, "sprite": None}
        if fields.get("bloom"):
            cases.append(replace(case, name=f"{name}-unbloomed", fields={**alone, "bloom": 0}))
        if kind == "arena":
            cases += fight_cases(name, fields)
        elif kind in ("ramp", "font") or (kind == "bullet" and has_bursts_in_flight(fields)):
            cases.append(replace(case, probe="preview"))
        elif kind == "sprite" and fields["tiling"] == "square" and fields["cell"] % 1:
            # A game's own sprite starts on a whole pixel, wherever it ends.
            cases.append(replace(case, probe="preview"))
        elif kind in ("shield", "trail") and fields["sprite"]:
            # A game's own sprite keeps to whole pixels, and the one that the editor adds here does not.
            cases += [replace(case, probe="preview"), replace(case, name=f"{name}-alone", fields=alone)]
        else:
            cases.append(case)
        if kind == "lens":
            cases.append(replace(case, size=(640, 480), probe="preview"))
    return cases


def has_bursts_in_flight(bullet: Json) -> bool:
    """The editor shows a bullet without them, and its trail as in flight."""
    bursts = (burst for moment, burst in bullet["bursts"].items() if moment not in ("impact", "cancel", "scale"))
    return bool(bullet["trail"]) or any(bursts)


def fight_cases(name: str, arena: Json) -> list[Case]:
    """A fight's player has no health to lose, so that of `simulate` must last."""
    fields = {**arena, "player": {**arena["player"], "health": 1e6}}
    whole = Case(f"{name}-fight", "arena", fields, 500, (480, 640), probe="fight")
    phases = range(1, len(arena["boss"]["phases"]) + 1) if arena["boss"]["enabled"] else []
    return [whole, replace(whole, tick=2900, rank=0)] + [
        replace(whole, tick=240, phase=phase, rank=1) for phase in phases
    ]


def game_cases(replays: list[Replay]) -> list[Case]:
    """Early, halfway, and at the end, which is soon after a bomb."""
    return [
        Case(replay.arena, "arena", {}, tick, probe="game", replay=replay.path)
        for replay in replays
        for tick in (150, replay.ticks // 2, replay.ticks)
    ]


def chance_cases() -> list[Case]:
    """Random numbers in later cycles, for each member of a wave, and for a boss with a seed of its own."""
    layer = {"type": "fan", "count": 3, "angle_jitter": 40, "speed_jitter": 0.3, "interval": 0.25, "speed": 60}
    pattern = {"duration": 0.5, "area": [320, 240], "layers": [layer]}
    wave = {"start": 0, "count": 3, "path": [[-200, -100], [200, -100]], "speed": 60, "pattern": pattern}
    boss = {"enabled": True, "waits": False, "aims": True, "from_rim": True, "seed": -7, "sprite": "stock:urn",
            "phases": [{"pattern": pattern}]}
    arena = {"camera": "top_down", "size": [480, 640], "seed": 3, "waves": [wave], "boss": boss,
             "player": {"health": 1e6}}
    return [Case("recurring", "pattern", pattern, 150),
            Case("repeating", "pattern", {**pattern, "repeats_exactly": True}, 150),
            Case("chance", "arena", arena, 150, (480, 640), probe="fight")]


def script_cases(folder: Path) -> list[Case]:
    """Every twelfth BulletML file of Debian's games and one with forms that they lack, at one rank after the other."""
    games = ("noiz2sa", "rrootage", "parsec47", "tumiki-fighters", "torus-trooper")
    scripts = [path for game in games for path in sorted(Path("/usr/share/games", game).glob("**/*.xml"))]
    assert len(scripts) > 300, "the games' data is not installed"
    cases = []
    unusual = Path(__file__).parents[1] / "fixtures/faults/bulletml/beyond-the-grammar.xml"
    for number, script in enumerate([*scripts[5::12], unusual]):
        name = f"script-{number}-{script.stem}"
        (folder / f"{name}.xml").write_bytes(script.read_bytes())
        layer = {"type": "script", "source": f"{name}.xml", "speed": 90, "bullet": "stock:seed"}
        fields = {"area": [400, 400], "emitter": [0, -90], "target": [31, 250], "layers": [layer]}
        cases.append(Case(name, "pattern", fields, 130, (400, 400), rank=number % 3 / 2))
    return cases


def bullet_cases() -> list[Case]:
    art = {"image": "art.png", "ramp": "stock:banded"}
    frames = {**art, "grid": [8, 8], "play": True, "fps": 7, "size": 64, "own_colors": True, "pixelated": True}
    life = {"way_in": "flash", "in_time": 0.5, "pulse": 0.2, "stretch": 0.5, "ramp_cycle": 1.3, "ramp_shift": 0.3}
    return [
        Case("shaded", "bullet", {**art, "size": 96, "alpha_shades": True}),
        Case("frames", "bullet", {**frames, "hue": 50}, 20),
        Case("living", "bullet", {**art, "size": 70, "spin": 77, "life": life}, 20,
             # The other canvases are multisampled, and so smooth the border of a turned picture by themselves.
             browsers=("pixi",)),
        Case("own-size", "bullet", {**art, "size": 24, "hue": 77.7}),
        Case("magnified", "bullet", {**art, "size": 300, "hue": -133, "pivot": [20, -9], "facing": 30}),
        Case("covering", "bullet", {"shape": "star", "ramp": "stock:inked", "size": 200, "blend": "alpha", "hue": 201}),
        Case("zoomed", "bullet", {"shape": "ring", "ramp": "stock:ripple", "size": 20, "hue": 290}, zoom=8),
        Case(ODD_NAME, "bullet", {"name": ODD_NAME, "meta": ODD_META}),
    ]


def pattern_cases() -> list[Case]:
    arrow = {"shape": "arrow", "size": 20, "blend": "alpha", "pivot": [4, 1], "facing": 15}
    layers = [
        {"type": "spiral", "count": 5, "spread": 17, "interval": 0.2, "hue_step": 23, "turn_rate": 40, "lifetime": 1.5},
        {"type": "aimed", "bullet": arrow, "count": 3, "burst": 2, "rest": 0.4, "acceleration": -130, "start": 0.3},
        {"type": "fan", "count": 7, "spin": 50, "angle_jitter": 9, "speed_jitter": 0.4, "speed": 171},
    ]
    flashing = [{"count": 3, "interval": 0.1, "bullet": {"bursts": {"muzzle": "stock:sparks", "scale": 1.5}}}]
    returning = [
        {"count": 7, "interval": 0.7, "speed": 330, "acceleration": -290},
        {"count": 5, "interval": 0.9, "speed": 310, "turn_rate": 140},
    ]
    steps = [{"do": "wait", "time": 0.9}, {"do": "aim"}]
    entering = [
        {"type": "line", "count": 9, "offset": [0, -250], "speed": 95, "interval": 1},
        {"count": 5, "speed": 290, "interval": 0.4, "steps": steps},
        {"count": 3, "speed": 2900, "interval": 0.5, "laser": "stock:eel"},
    ]
    return [
        Case("returning", "pattern", {"area": [320, 240], "layers": returning}, 170),
        Case("entering", "pattern", {"area": [320, 240], "layers": entering}, 130),
        Case("mixed", "pattern", {"seed": -7, "duration": 2, "area": [320, 240], "layers": layers}, 200),
        Case("flashing", "pattern", {"area": [320, 240], "layers": flashing}, 40),
    ]


def shield_cases() -> list[Case]:
    hits = [{"tick": 9, "at": [-70, 31], "damage": 3}, {"tick": 0, "at": [500, 3]}, {"tick": 4, "at": [0, 0]}]
    lit = {"radius": 90, "hits": hits}
    return [
        Case("plain", "shield", {**lit, "rings": 5, "spokes": 12, "damage_scale": 0.5}, 20),
        Case("protecting", "shield", {**lit, "sprite": {"image": "art.png", "cell": 3}}, 20),
        Case("one-point", "shield", {**lit, "rings": 1, "spokes": 1, "strength": 2}, 20),
        Case("weak", "shield", {**lit, "health": 0.2, "seed": -3, "stretch": [1.5, 1], "offset": [9, -6]}, 25),
        Case("bursting", "shield", {"radius": 60, "health": 0, "burst": 0.5, "color": "#ff8040c0"}, 12),
        Case("painted", "shield", {**lit, "texture": "art.png", "ramp": "stock:hole", "blend": "alpha", "hue": 40}, 15),
    ]


def sprite_cases() -> list[Case]:
    ship = {"image": "stock:ship", "cell": 4}
    cases = [
        Case(f"{motion}-{tiling}", "sprite", {**ship, "tiling": tiling, "animation": animation}, 14)
        for motion, tiling, animation in [
            ("morph", "hexagon", {"type": "morph", "to": "triangle"}),
            ("fade", "triangle", {"type": "fade", "easing": "in"}),
            ("teleport", "square", {"type": "teleport", "easing": "linear"}),
            ("explode", "hexagon", {"type": "explode", "easing": "out", "reverse": True}),
        ]
    ]
    text = {"text": "Odd\nglyphs", "cell": 6, "tiling": "hexagon", "color": "#ffcc66", "gap": 0.2, "outline": "#ff0000"}
    frames = {"image": "art.png", "grid": [8, 8], "play": True, "fps": 10, "tiling": "triangle", "offset": [1, 0]}
    return [*cases, Case("text", "sprite", text), Case("frames", "sprite", {**frames, "cell": 20}, 26)]


def trail_cases() -> list[Case]:
    stamps = [
        {"mode": "add", "image": "art.png", "size": 60, "offset": [20, 5], "turns": True},
        {"mode": "mask", "image": "art.png", "size": 24},
        {"mode": "mask", "size": 20, "offset": [-30, 0]},
    ]
    bands = [{"from": 0.1, "to": 0.6, "texture": "art.png"}, {"from": 0.5, "to": 1, "color": "#40ff8090"}]
    emitter = {"image": "art.png", "jitter": 5, "drift": 6, "size_variation": 0.4, "intensity": 2}
    return [
        Case("stamped", "trail", {"stamps": stamps, "emitter": emitter, "seed": -2}, 100),
        Case("textured", "trail", {"bands": bands, "finish": {"palette": "stock:dusk"}, "noise": {"sticks": True}},
             100),
        Case("parked", "trail", {"path": {"points": [[200, 100]], "loop": True}, "scroll": [-50, 21]}, 150),
        Case("ended", "trail", {"path": {"speed": 900}, "emitter": {"spacing": 0.5}, "downscale": 3}, 60),
    ]


def emitter_cases() -> list[Case]:
    """The finish on each soft effect, streams, what is carried, and a wave over bullets that the engine has drawn."""
    finish = {"pixel": 2, "palette": "stock:arcade-16", "alpha": "dither", "outline": "#120c1c", "fps": 20}
    ribbon = {"width": 30, "texture": "art.png", "texture_speed": 70, "blend": "alpha"}
    wave = {"style": "shock_wave", "count": 1, "speed": 0, "size": 150, "size_curve": [[0, 0.5], [1, 1]], "lifetime": 1}
    trailing = [{"count": 3, "interval": 0.7, "turn_rate": 80, "angle": 40 * i, "bullet": f"stock:{name}"}
                for i, name in enumerate(("missile", "pixel-missile", "tracer"))]
    bent = [{"count": 24, "interval": 0.2, "speed": 90, "bullet": "stock:pearl"},
            {"count": 1, "start": 1, "interval": 9, "bullet": {"bursts": {"muzzle": {"layers": [wave]}}}}]
    imaged = {"count": 0, "rate": 200, "speed": 20, "size": 9,
              "birth": {"shape": "image", "image": "art.png", "width": 200}}
    return [
        Case("finished", "bullet", {"size": 90, "form": {"softness": 1}, "spin": 90, "shape": "star",
                                    "finish": finish}, 20),
        Case("finished", "laser", {"finish": finish}, 70),
        Case("finished", "shield", {"rim": 1, "hits": [{"tick": 3, "at": [30, 9]}], "finish": finish}, 14),
        Case("finished", "trail", {"finish": finish}, 100),
        Case("ribbon", "trail", {"style": "ribbon", "ribbon": ribbon}, 100),
        Case("imaged", "burst", {"loop": 0.5, "layers": [imaged]}, 100),
        Case("blazing", "burst", {"layers": [{"count": 2, "lifetime": 0.2, "child": "stock:fire"}]}, 60),
        Case("flying", "sprite", {"image": "stock:falcon", "cell": 2, "sockets": [
            {"at": [0, 12], "direction": -90, "carries": "stock:exhaust"}]}, 50),
        Case("trailing", "pattern", {"area": [320, 240], "layers": trailing}, 70),
        Case("bent", "pattern", {"area": [320, 240], "layers": bent}, 75,
             browsers=("canvas", "pixi", "phaser3", "phaser4")),
    ]


def lens_cases() -> list[Case]:
    lenses = [
        {"at": [0, 0], "focal": 100, "aperture": 300, "gain": 2},
        {"at": [0, 0], "focal": -250, "aperture": 300, "gain": 1.5},
        {"at": [90, 10], "angle": 160, "focal": 60, "aperture": 80, "gain": 3},
    ]
    rays = [{"from": [-150, 50], "count": 9, "spread": 50}, {"from": [200, 0], "angle": 180, "count": 4, "width": 70}]
    return [Case("stacked", "lens", {"lenses": lenses, "rays": [*rays, {"from": [0, -200], "angle": 90}]})]


def fault_cases() -> list[Case]:
    """A bullet that homes for ten seconds, and a boss that sleeps until a turret is dead."""
    layer = {"type": "fan", "bullet": "stock:missile", "count": 1, "interval": 100, "speed": 100,
             "steps": [{"do": "home", "turn_rate": 180, "time": 10}]}
    homer = {"duration": 200, "target": [100, 300], "area": [4000, 4000], "layers": [layer]}
    phase = {"pattern": "stock:potshot", "path": [[0, -190]]}
    held = {"size": [480, 640], "camera": "top_down", "edges": "open", "player": {"at": [0, 240], "health": 1e6},
            "enemies": [{"at": [200, -200], "sprite": "stock:turret"}],
            "boss": {"enabled": True, "at": [0, -190], "sprite": "stock:leviathan", "phases": [phase]}}
    return [Case("homer", "pattern", homer, 590, (480, 800)), Case("held", "arena", held, 400, probe="fight")]


def write_cases(folder: Path, stock: Path, program: Path) -> list[Case]:
    folder.mkdir(parents=True)
    write_art(folder)
    cases = stock_cases(stock) + bullet_cases() + pattern_cases() + shield_cases() + sprite_cases() + trail_cases()
    cases += emitter_cases() + lens_cases() + chance_cases() + fault_cases() + script_cases(folder)
    cases.append(Case("pixelated", "palette", {"metric": "rgb", "table_size": 17}, zoom=4))
    close = [f"#{x * 255 // 319:02x}00{x * 37 % 256:02x}" for x in range(120, 200)]
    cases.append(Case("crowded", "palette", {"colors": close, "table_size": 3}))
    cases.append(Case("strip", "ramp", {}, probe="preview"))
    for case in cases:
        # A bloom has a tolerance of its own.
        plain = {"bloom": 0} if case.kind == "shield" else {}
        preset = {"shotglass": 2, "kind": case.kind, **plain, **case.fields}
        Path(case.source(folder)).write_text(json.dumps(preset), encoding="utf-8")
    return cases + game_cases(record_all(program, folder.with_name("replays")))
