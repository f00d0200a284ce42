"""What only the Godot add-on has: bodies, tiles and a game's input, its messages, and its way into a browser."""

import json
import os
import shutil
import subprocess
from pathlib import Path

from PIL import Image

from behaviour import Shotglass, presets
from cases import Json
from compare import picture_difference
from engines import GODOT4, HERE, Engine
from probing import BACKGROUND


def feature_presets() -> dict[str, Json]:
    shared = presets("#ff0080", 30)
    block = "block.sprite.json"
    return {
        "dot.bullet": shared["dot.bullet"],
        "light.bullet": {**shared["dot.bullet"], "blend": "additive"},
        "block.sprite": shared["block.sprite"],
        "drip.pattern": {"layers": [{"count": 1, "interval": 1 / 6, "speed": 10}]},
        "quiet.arena": {
            "camera": "top_down", "size": [400, 400], "look": {"background": "#406020"},
            "player": {"at": [0, 100], "speed": 120, "fire_interval": 0.1, "bullet": "dot.bullet.json"},
            "enemies": [{"at": [100, -100], "sprite": block, "health": 3, "radius": 40, "pattern": None}],
            "items": [{"at": [-100, 0], "sprite": block}],
        },
        # Its boss sleeps until the turret is dead.
        "held.arena": {
            "size": [480, 640], "camera": "top_down", "edges": "open", "player": {"at": [0, 240], "radius": 3},
            "enemies": [{"at": [200, -200], "sprite": "stock:turret", "pattern": "stock:potshot"}],
            "boss": {"enabled": True, "at": [0, -190], "sprite": "stock:leviathan",
                     "phases": [{"pattern": "stock:potshot", "path": [[0, -190]]}]},
        },
    }


def check_godot_features(engine: Engine, shotglass: Shotglass, work: Path) -> Path:
    """Gives the game's folder."""
    project, game = work / "feature-presets", work / "features"
    project.mkdir(parents=True)
    Image.new("RGB", (8, 8), "white").save(project / "white.png")
    for name, fields in feature_presets().items():
        (project / f"{name}.json").write_text(json.dumps({"shotglass": 2, "kind": name.split(".")[1], **fields}))
    stock = [f"stock:{name}" for name in ("pixel", "halo", "sand", "burning-glass")]
    shotglass("export", project, *stock, "--to", "godot4", "-o", game)
    shotglass("analyze", project / "held.arena.json", "--ticks", 600, "--proof", game / "proof.replay.json")
    engine.run(game, "features", work)
    return game


def errors_of_mistakes(game: Path) -> list[str]:
    shutil.copy(HERE / "godot4" / "mistakes.gd", game)
    done = subprocess.run([GODOT4, "--headless", "--path", game, "-s", "mistakes.gd"], capture_output=True,
                          encoding="utf-8", timeout=120, check=True,
                          env={**os.environ, "XDG_DATA_HOME": str(game.parent)})
    assert "Ended with 0 bullets" in done.stdout, done.stdout + done.stderr
    return [line for line in done.stderr.splitlines() if "ERROR" in line or "WARNING" in line]


def check_godot_messages(features: Path) -> list[str]:
    game = shutil.copytree(features, features.with_name("mistakes"))
    home = game / "addons" / "shotglass"
    failures = []

    def expect(*wanted: str) -> None:
        errors = errors_of_mistakes(game)
        if len(errors) != len(wanted) or any(words not in error for words, error in zip(wanted, errors)):
            failures.append(f"{game} should say {wanted}, and says {errors}")

    expect('did you mean "dot"?', "sg_fire: place", "the replay")
    (home / "presets.shotglass").write_bytes((home / "presets.shotglass").read_bytes()[:-9])
    expect("export the presets again")
    shutil.rmtree(home / "bin")
    expect("Export your presets again from a Shotglass package")
    return failures


def check_godot_in_browser(engine: Engine, features: Path) -> list[str]:
    game = shutil.copytree(features, features.with_name("browser"))
    native, web = game.with_name("through-extension"), game.with_name("through-webassembly")
    for output in (native, web):
        output.mkdir()
        engine.run(game, "in_browser", output)
        shutil.copy(HERE / "godot4" / "page.mjs", game)
        for library in (game / "addons" / "shotglass" / "bin").glob("linux*/*"):
            library.unlink()
    # The two compilers' sines differ in their last bits.
    difference = picture_difference(web / "0.png", native / "0.png", 2, BACKGROUND)
    if difference.outliers > 0 or (web / "state.txt").read_bytes() != (native / "state.txt").read_bytes():
        return [f"{web} differs from {native}"]
    return []
