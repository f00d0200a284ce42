"""The presets for each engine's behaviour script, and the exports that it puts in place while it runs."""

import json
import shutil
from pathlib import Path
from typing import Callable

from PIL import Image

from cases import Json
from engines import Engine

Shotglass = Callable[..., str]

# It runs away later than an export tries it.
RUNAWAY = """<bulletml><action label="top"><wait>4000</wait>
<repeat><times>1000000*$rand+1000000</times><action><fire><bullet/></fire></action></repeat></action></bulletml>"""


def presets(colour: str, boss_radius: int) -> dict[str, Json]:
    ramp = {"stops": [{"at": 0, "color": colour}, {"at": 1, "color": colour}]}
    first = {"pattern": {"layers": [{"count": 4, "angle": 45, "interval": 5}]}, "cancels": True}
    boss = {"enabled": True, "at": [0, 0], "health": 100, "radius": boss_radius, "aims": False, "from_rim": False}
    return {
        "dot.bullet": {"image": "white.png", "size": 8, "ramp": ramp, "blend": "alpha", "hit_radius": 4},
        "aimed.pattern": {"layers": [{"type": "aimed", "count": 1, "speed": 120}]},
        "beam.laser": {"warning": 0.5},
        "glass.lens": {"lenses": [{"at": [0, 0], "focal": 100}]},
        "block.sprite": {"image": "white.png"},
        "runaway.pattern": {"duration": 100, "layers": [{"type": "script", "source": "runaway.xml"}]},
        "camp.arena": {
            "camera": "top_down",
            "player": {"at": [0, 100], "bullet": "dot.bullet.json", "bullet_speed": 600, "fires": "up"},
            "enemies": [{"at": [100, -100], "sprite": "block.sprite.json", "speed": 0, "health": 5, "score": 70}],
            "items": [{"at": [-100, 100], "sprite": "block.sprite.json"}],
            "boss": {**boss, "sprite": "block.sprite.json", "waits": True, "phases": [first]},
            "look": {"background": "#0000ff"},
        },
        "duel.arena": {
            "camera": "top_down",
            "boss": {**boss, "sprite": "block.sprite.json", "phases": [first, {"name": "Second", "below": 0.5}]},
        },
    }


def export(engine: Engine, shotglass: Shotglass, project: Path, folder: Path, wanted: dict[str, Json]) -> Path:
    """Gives the bundle."""
    project.mkdir(exist_ok=True)
    Image.new("RGB", (8, 8), "white").save(project / "white.png")
    (project / "runaway.xml").write_text(RUNAWAY)
    for name, fields in wanted.items():
        (project / f"{name}.json").write_text(json.dumps({"shotglass": 2, "kind": name.split(".")[1], **fields}))
    shotglass("export", project, "stock:hull", "stock:impact", "--to", engine.target, "-o", folder)
    return next(folder.glob("**/shotglass/presets.shotglass"))


def check_behaviour(engine: Engine, shotglass: Shotglass, work: Path) -> None:
    game, project = work / "behaviour", work / "behaviour-presets"
    exports = game / "exports"
    first = export(engine, shotglass, project, game, presets("#ff0080", 30))
    green = export(engine, shotglass, project, work / "behaviour-green", presets("#00ff80", 33))
    exports.mkdir()
    whole = green.read_bytes()
    shutil.copy(first, exports / "first")
    flipped = whole[:-30] + bytes([whole[-30] ^ 1]) + whole[-29:]
    for name, content in {"green": whole, "cut": whole[:-9], "flipped": flipped, "garbage": b"{("}.items():
        (exports / name).write_bytes(content)
    engine.run(game, "behaviour", exports)
