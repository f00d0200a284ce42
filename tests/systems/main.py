"""Checks the libraries that an export carries, and plays each stock arena through those that can run here.

Usage: main.py SHOTGLASS SCRATCH [SYSTEM=ZIG_TARGET...]
With no system, it takes the library that was built with the editor, and this machine's compiler.
"""

import platform
import re
import shutil
import subprocess
import sys
from pathlib import Path

import binaries
import replays

SHOTGLASS = Path(sys.argv[1]).resolve()
SCRATCH = Path(sys.argv[2]).resolve()
GAME = SCRATCH / "game"
SOURCE = Path(__file__).resolve().with_name("replay_hash.c")
HERE = "linux-" + platform.machine().replace("aarch64", "arm64")
EMULATORS = {"linux-arm64": ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"]}

Command = list[Path | str]


def link(compiler: Command, program: Path, *libraries: Path | str) -> Path:
    subprocess.run([*compiler, "-Os", "-s", "-Wall", "-Wextra", "-Wpedantic", "-Werror", "-std=c99", "-I", GAME, SOURCE,
                    *libraries, "-o", program], check=True)
    return program


def link_beside(compiler: Command, library: Path, name: str = "replay_hash") -> Path:
    search = ["-Wl,-rpath,$ORIGIN"] if library.suffix == ".so" else []
    return link(compiler, library.with_name(name), library, *search)


def play(title: str, program: Command) -> None:
    for replay in recorded:
        printed = binaries.output(*program, GAME / "presets.shotglass", replay.arena, replay.path)
        assert printed.split() == [str(replay.ticks), replay.hash], f"{title}, {replay.arena}: {printed}"
    # A refusal is an exception inside the library, so this tries its unwinder.
    refused = subprocess.run([*program, SOURCE, "raid", SOURCE], capture_output=True, text=True)
    assert refused.returncode == 1 and "not a Shotglass bundle" in refused.stderr, f"{title}: {refused}"
    print(f"{title}: {len(recorded)} replays end as in simulate", flush=True)


def check_choice_of_loops(program: Path) -> None:
    play("linux-x86_64 without AVX", ["qemu-x86_64", "-cpu", "Nehalem", program])
    log = SCRATCH / "instructions.log"
    binaries.output("qemu-x86_64", "-cpu", "max", "-d", "in_asm", "-D", log, program, GAME / "presets.shotglass",
                    recorded[0].arena, recorded[0].path)
    assert re.search(r"\bvmulps\s.*%ymm", log.read_text()), "the loops for AVX2 are not chosen where they could be"


def check_cross_built(system: str, target: str) -> None:
    folder = GAME / "bin" / system
    compiler: Command = ["zig", "cc", "-target", target]
    if system == "web":
        binaries.check_web(SHOTGLASS.parents[1] / "libexec/shotglass/libraries/web")
    elif system.startswith("macos"):
        binaries.check_macos(folder / "libshotglass.dylib", system.removeprefix("macos-"))
        link_beside(compiler, folder / "libshotglass.dylib")
    elif system.startswith("windows"):
        binaries.check_windows(folder / "shotglass.dll")
        play(system, ["wine", link_beside(compiler, folder / "shotglass.dll", "replay_hash.exe")])
    else:
        binaries.check_linux(folder / "libshotglass.so", target.partition("gnu.")[2])
        program = link_beside(compiler, folder / "libshotglass.so")
        emulator = [] if system == HERE else EMULATORS[system]
        play(system, [*emulator, program])
        if system == "linux-x86_64":
            check_choice_of_loops(program)
        else:
            archive = SHOTGLASS.parents[2] / "library" / system / "lib/libshotglass_static.a"
            # With the options of cmake/Zig.cmake, so that zig need not compile its C++ library again.
            options = ["-fPIC", "-fomit-frame-pointer"]
            play(f"{system}, static", [*emulator, link([*compiler, *options], SCRATCH / "static", archive, "-lc++")])
    print(f"{system}: the library is in order", flush=True)


shutil.rmtree(SCRATCH, ignore_errors=True)
recorded = replays.record_all(SHOTGLASS, SCRATCH / "replays")
assert len(recorded) >= 6 and len({replay.hash for replay in recorded}) == len(recorded)
assert all(replay.state["boss"]["phase"] > 1 for replay in recorded if "boss" in replay.state)
binaries.output(SHOTGLASS, "export", *(f"stock:{arena}" for arena in replays.ARENAS), "--to", "c", "-o", GAME)
assert {"shotglass.txt", "zlib.txt", "libpng.txt", "pugixml.txt"} <= {file.name for file in GAME.glob("licences/*")}

for argument in sys.argv[3:]:
    check_cross_built(*argument.split("="))
if not sys.argv[3:]:
    own = GAME / "bin" / HERE / "libshotglass.so"
    binaries.check_linux(own)
    play(HERE, [link_beside(["cc"], own)])
