"""Opens a project in Godot 4's editor, exports it, and plays the pack."""

import re
import shutil
from pathlib import Path

from PIL import Image

from compare import pixels_changed
from engines import GODOT4, HERE, run_program

NODES = {"Bullets", "Pattern", "Fight", "Laser", "Burst", "Shield", "Trail", "Sprite", "Lens", "Palette"}
# A missing type in the add-on or the example is then an error.
STRICT = """
[debug]
gdscript/warnings/untyped_declaration=2
gdscript/warnings/directory_rules={"res://addons": 1}
"""


def check_godot_editor(played: Path) -> list[str]:
    """`played` has been played from its folder, and the pack must show the same."""
    project, shipped = played.with_name("in-editor"), played.with_name("shipped")
    shutil.copytree(played, project)
    shipped.mkdir()
    shutil.copy(HERE / "godot4" / "export_presets.cfg", project)
    pack = shipped / "game.pck"
    run_program([GODOT4, "--headless", "--path", project, "--export-pack", "Game", pack], shipped, {})
    options = ["--audio-driver", "Dummy", "--fixed-fps", "60", "-s", "res://play.gd", "--"]
    run_program([GODOT4, "--path", shipped, "--main-pack", pack, *options, shipped, "gl_compatibility"], shipped, {})
    failures = []
    if pixels_changed(Image.open(shipped / "0.png"), Image.open(played.with_name("example-clicked") / "0.png")) > 0:
        failures.append(f"{pack} does not show what its folder does")

    classes = (project / ".godot" / "global_script_class_cache.cfg").read_text(encoding="utf-8")
    listed = set(re.findall(r'"base": &"(?:Node2D|ShotglassBullets)",\n"class": &"Shotglass(\w+)",\n'
                            r'"icon": "res://addons/shotglass/icons/', classes))
    if listed != NODES:
        failures.append(f"the Add Node dialog has {sorted(listed)}")

    for name in ("play.gd", "harness.gd"):
        (project / name).unlink()
    with (project / "project.godot").open("a", encoding="utf-8") as settings:
        settings.write(STRICT)
    for script in ("raid", "addons/shotglass/trail", "addons/shotglass/burst", "addons/shotglass/palette",
                   "addons/shotglass/pattern", "addons/shotglass/laser", "addons/shotglass/lens"):
        run_program([GODOT4, "--headless", "--path", project, "--check-only", "-s", f"{script}.gd"], shipped, {})
    return failures
