"""Runs a LÖVE game that has no graphics in each form in which it may be shipped, and with spoiled exports."""

import json
import os
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from probing import Program

CONF = """function love.conf(settings)
  for _, name in ipairs({"window", "graphics", "audio", "sound", "joystick"}) do settings.modules[name] = false end
  settings.identity = "shipped"
end"""
GAME = """function love.errorhandler(message) print(message) os.exit(1) end
love.filesystem.setRequirePath("lib/?.lua;lib/?/init.lua")
local game = require("effects.shotglass").game("raid")
for _ = 1, 300 do game:step() end
print(game:stateHash())
love.event.quit()
"""
AT_ITS_LINE = "main.lua:3: Shotglass: "


def check_love_shipping(shotglass: Program, work: Path) -> list[str]:
    game, home = work / "jeu é 弾", work / "maison é 弾"
    shotglass("export", "stock:raid", "--to", "love", "-o", work / "export")
    exported = shutil.copytree(work / "export" / "shotglass", game / "lib" / "effects" / "shotglass")
    (game / "conf.lua").write_text(CONF)
    (game / "main.lua").write_text(GAME)
    wanted = json.loads(shotglass("simulate", "stock:raid", "--ticks", 300))["hash"]
    failures = []

    def expect(form: str, command: list[str | Path], *words: str, **variables: str) -> None:
        environment = {**os.environ, "XDG_DATA_HOME": str(home), **variables}
        done = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8", timeout=60)
        if done.returncode not in (0, 1) or not all(word in done.stdout for word in words):
            failures.append(f"{form} printed {done.stdout + done.stderr!r}, and not {words}")

    expect("a folder", ["love", game], wanted)
    archive = Path(shutil.make_archive(str(game), "zip", game)).rename(work / "jeu é 弾.love")
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: expect("one of four archives at once", ["love", archive], wanted), range(4)))
    [copy] = (home / "love" / "shipped").iterdir()
    copy.write_bytes(copy.read_bytes()[:5000])
    expect("an archive whose copy of the library is cut short", ["love", archive], wanted)
    fused = work / "fused"
    fused.write_bytes(Path(str(shutil.which("love"))).read_bytes() + archive.read_bytes())
    fused.chmod(0o755)
    expect("a fused game", [fused], wanted)
    outside = (game / "lib").rename(work / "outside")
    expect("a folder outside the game", ["love", game], wanted, LUA_PATH=f"{outside}/?.lua;{outside}/?/init.lua")
    outside.rename(game / "lib")

    bundle = exported / "presets.shotglass"
    whole = bundle.read_bytes()
    bundle.write_bytes(whole.replace(b"\n", b"\r\n"))
    expect("a bundle with Windows' line ends", ["love", game], wanted)
    bundle.write_bytes(whole[:-99])
    expect("a damaged bundle", ["love", game], AT_ITS_LINE, "presets.shotglass", "export the presets again")
    bundle.write_bytes(whole.replace(b"format 2", b"format 99", 1))
    expect("a newer bundle", ["love", game], AT_ITS_LINE, "newer release", "export again")
    for library in exported.glob("bin/linux-*/*.so"):
        library.write_text("no library")
    expect("a damaged library", ["love", game], AT_ITS_LINE, "cannot be loaded", "export the presets again")
    shutil.rmtree(exported / "bin")
    expect("a missing library", ["love", game], AT_ITS_LINE, "libshotglass.so is missing", "export again")
    return failures
