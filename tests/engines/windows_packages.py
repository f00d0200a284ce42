"""Installs the packages for Windows under Wine, uses them, and compares what they write with Linux's.

Usage: windows_packages.py SHOTGLASS PACKAGE_WITHOUT_ENDING
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from compare import picture_difference
from packs import PROGRAM

PACKAGE = Path(sys.argv[2]).resolve()
DRIVE_C = Path(os.environ["WINEPREFIX"]) / "drive_c"
EXPORTS = {"sheet": "hull", "frames": "hull", "gif": "hull", "atlas": "ember", "lut": "dusk",
           "font": "pixel", "svg": "burning-glass",
           "love": "raid", "godot4": "raid", "js": "raid", "c": "raid", "web": "raid", "pack": "raid"}


def run(program, folder, *arguments):
    return subprocess.run([*program, *arguments], cwd=folder, check=True, stdout=subprocess.PIPE).stdout


def use(program, folder):
    """Gives the states that `simulate` printed."""
    folder.mkdir()
    for target, preset in EXPORTS.items():
        options = {"pack": ["--platform", "linux"], "sheet": ["--frames", "4"], "frames": ["--frames", "4"]}
        run(program, folder, "export", f"stock:{preset}", "--to", target, "-o", target, *options.get(target, []))
    run(program, folder, "export", "stock:raid", "--to", "pack", "--platform", "windows", "-o", "windows")
    states = []
    for arena in ("raid", "teahouse", "demo"):
        states.append(run(program, folder, "simulate", f"stock:{arena}", "--ticks", "3600",
                          "--autopilot", f"{arena}.json"))
        run(program, folder, "render", f"stock:{arena}", "--replay", f"{arena}.json", "--tick", "900",
            "-o", f"{arena}.png")
    return states


def files_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


def check(installed, name):
    sources = (installed / "share/doc/shotglass/sources.txt").read_text()
    assert re.search(r"^qt6-base 6\.\S+: https://\S+$", sources, re.MULTILINE)
    assert re.search(r"^    qt6-base_\S+\.orig\.tar\.\w+ SHA256:", sources, re.MULTILINE)
    assert (installed / "include/shotglass/shotglass.h").is_file()
    folder = DRIVE_C / f"Größe 弾 {name}"
    assert use(["wine", installed / "bin/shotglass.exe"], folder) == wanted_states
    assert files_in(folder) == files_in(wanted), files_in(folder) ^ files_in(wanted)
    for picture in wanted.glob("*.png"):
        difference = picture_difference(folder / picture.name, picture, 2, "black")
        print(f"{name}: {picture.name} differs by at most {difference.largest}/255")
        assert difference.outliers == 0


wanted = DRIVE_C / "from Linux"
wanted_states = use([PROGRAM], wanted)
shutil.unpack_archive(f"{PACKAGE}.zip", DRIVE_C)
check(DRIVE_C / PACKAGE.name, "zip")

installed = DRIVE_C / "Installed"
run(["wine", f"{PACKAGE}-setup.exe"], DRIVE_C, "/S", r"/D=C:\Installed")
check(installed, "installer")
assert any(DRIVE_C.glob("users/*/**/Shotglass.lnk"))
(installed / "bin/mine.json").write_text("{}")
# With _?= it runs where it lies and can be waited for, but cannot remove itself.
run(["wine", installed / "uninstall.exe"], DRIVE_C, "/S", r"_?=C:\Installed")
assert files_in(installed) - {Path("uninstall.exe")} == {Path("bin/mine.json")}, files_in(installed)
