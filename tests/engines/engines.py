"""Starts each engine on an exported folder."""

import os
import shutil
import subprocess
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Callable

HERE = Path(__file__).parent
GODOT4 = HERE.resolve().parents[1] / "tools" / "godot4"


def run_program(command: list[str | Path], home: Path, variables: dict[str, str]) -> None:
    """An engine's own files go under `home`."""
    places = {f"XDG_{kind}_HOME": str(home) for kind in ("DATA", "CONFIG", "CACHE")}
    environment = {**os.environ, **places, **variables, "LANG": "en_US.UTF-8", "LC_ALL": "en_US.UTF-8"}
    printed = ""
    limited = ["timeout", "300", *command]
    with subprocess.Popen(
        limited, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace"
    ) as program:
        for line in program.stdout or ():
            printed += line
            # Godot goes on after an error in a script or a shader. The line after the error says where it is.
            if "ERROR" in printed.removesuffix(line):
                program.terminate()
    if program.returncode != 0 or "ERROR" in printed:
        raise RuntimeError(f"{command[0]} ended with status {program.returncode}:\n{printed}")


def run_love(folder: Path, script: str, output: Path, opengl_es: bool = False) -> None:
    game = folder / "game.lua"
    if not game.exists():
        (folder / "main.lua").rename(game)
    shutil.copy(HERE / "love" / f"{script}.lua", folder / "main.lua")
    shutil.copy(HERE / "love" / "harness.lua", folder)
    run_program(["love", folder, output], output, {"LOVE_GRAPHICS_USE_OPENGLES": "1" if opengl_es else "0"})


def run_godot4(folder: Path, script: str, output: Path, driver: str = "opengl3") -> None:
    for name in (script, "harness", "suite"):
        shutil.copy(HERE / "godot4" / f"{name}.gd", folder)
    renderer = "forward_plus" if driver == "vulkan" else "gl_compatibility"
    options = ["--audio-driver", "Dummy", "--fixed-fps", "60", "--rendering-method", renderer,
               "--rendering-driver", driver]
    # As on iPhones, where Godot makes half floats of a texture's floats.
    variables = {"MESA_EXTENSION_OVERRIDE": "-GL_OES_texture_float_linear"} if driver == "opengl3_es" else {}
    run_program([GODOT4, *options, "--path", folder, "-s", f"{script}.gd", "--", output, driver], output, variables)


def make_godot4_game(folder: Path, code: str) -> None:
    (folder / "game.gd").write_text(code, encoding="utf-8")
    for name in ("project.godot", "game.tscn"):
        shutil.copy(HERE / "godot4" / name, folder)


def make_love_game(folder: Path, code: str) -> None:
    (folder / "main.lua").write_text(code, encoding="utf-8")


@dataclass(frozen=True)
class Engine:
    name: str
    target: str
    language: str
    run: Callable[[Path, str, Path], None]
    make_game: Callable[[Path, str], None]
    manual: str
    precision: float = 1e-6
    """Of the state of a lens."""
    untold: tuple[str, ...] = ()
    """The keys of states for which it has no call."""


LOVE = Engine(
    name="love",
    target="love",
    language="lua",
    run=run_love,
    make_game=make_love_game,
    manual="love.md",
)
# As phones run it.
LOVE_ES = replace(LOVE, name="love-es", run=partial(run_love, opengl_es=True))
GODOT_4 = Engine(
    name="godot4",
    target="godot4",
    language="gdscript",
    run=run_godot4,
    make_game=make_godot4_game,
    manual="godot.md",
    # Its vectors have 32 bits.
    precision=0.002,
    untold=("rays",),
)
GODOT_4_FORWARD = replace(GODOT_4, name="godot4-forward", run=partial(run_godot4, driver="vulkan"))
GODOT_4_ES = replace(GODOT_4, name="godot4-es", run=partial(run_godot4, driver="opengl3_es"))
ENGINES = {engine.name: engine for engine in (GODOT_4, GODOT_4_FORWARD, GODOT_4_ES, LOVE, LOVE_ES)}
