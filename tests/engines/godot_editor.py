"""Opens a project in Godot 4's editor, exports it, and plays the exported game."""

import re
import shutil
from pathlib import Path
from zipfile import ZipFile

from PIL import Image

from compare import pixels_changed
from engines import GODOT4, HERE, run_program

NODES = {"Bullets", "Pattern", "Fight", "Game", "Laser", "Burst", "Shield", "Trail", "Sprite", "Lens", "Palette",
         "Preview"}
DEBIAN = GODOT4.parents[1] / "build" / "godot4" / "usr"
LIBRARIES = DEBIAN / "lib" / "x86_64-linux-gnu"
# A missing type in the add-on or the example is then an error.
STRICT = """
[debug]
gdscript/warnings/untyped_declaration=2
gdscript/warnings/directory_rules={"res://addons": 1}
"""
SCENE = """[gd_scene format=3]
[ext_resource type="Script" path="res://in_editor.gd" id="root"]
[ext_resource type="Script" path="res://addons/shotglass/fight.gd" id="fight"]
[node name="Root" type="Node2D"]
script = ExtResource("root")
[node name="Wall" type="StaticBody2D" parent="."]
[node name="Fight" type="Node2D" parent="." node_paths=PackedStringArray("wall_bodies")]
position = Vector2(240, 320)
script = ExtResource("fight")
preset = "raid"
wall_bodies = [NodePath("../Wall")]
"""


def check_shipping(project: Path, played: Path) -> list[str]:
    """Debian has no export templates. The system's loader stands in for one, and then runs Godot as the game."""
    shipped, packed, web = (project.with_name(name) for name in ("shipped", "packed", "packed-for-web"))
    template = str(LIBRARIES / "ld-linux-x86-64.so.2")
    settings = (HERE / "godot4" / "export_presets.cfg").read_text(encoding="utf-8")
    (project / "export_presets.cfg").write_text(settings.replace("TEMPLATE", template), encoding="utf-8")
    game, pack, archive = shipped / "game.x86_64", packed / "game.pck", web / "game.zip"
    for how, preset, file in (("release", "Game", game), ("pack", "Filtered", pack), ("pack", "Web", archive)):
        file.parent.mkdir()
        run_program([GODOT4, "--headless", "--path", project, f"--export-{how}", preset, file], project.parent, {})

    failures = []
    starts: dict[Path, list[str | Path]] = {
        shipped: [game, "--library-path", f"{LIBRARIES}:{LIBRARIES}/pulseaudio", DEBIAN / "bin" / "godot"],
        packed: [GODOT4, "--path", packed, "--main-pack", pack],
    }
    for folder, start in starts.items():
        options = ["--audio-driver", "Dummy", "--fixed-fps", "60", "-s", "res://play.gd", "--"]
        run_program([*start, *options, folder, "opengl3"], folder, {"LIBGL_DRIVERS_PATH": str(LIBRARIES / "dri")})
        if pixels_changed(Image.open(folder / "0.png"), Image.open(played.with_name("example-clicked") / "0.png")) > 0:
            failures.append(f"the game in {folder} does not show what its project does")
    with ZipFile(archive) as files:
        held = {Path(name).name for name in files.namelist() if "/bin/" in name or name.endswith(".shotglass")}
    if held != {"presets.shotglass", "shotglass.wasm", "shotglass-core.mjs"}:
        failures.append(f"{archive} has {held}")
    return failures


def check_preview(project: Path) -> list[str]:
    home = project.with_name("editor-home")
    shutil.copy(HERE / "godot4" / "in_editor.gd", project)
    (project / "shown.tscn").write_text(SCENE, encoding="utf-8")
    run_program([GODOT4, "--audio-driver", "Dummy", "--path", project, "--editor", "shown.tscn"], home, {})
    first, second = (Image.open(next(home.glob(f"**/app_userdata/*/{number}.png"))) for number in range(2))
    return [] if pixels_changed(first, second) > 1000 else [f"the fight does not play in Godot's editor; see {home}"]


def check_godot_editor(played: Path) -> list[str]:
    """`played` has been played from its folder, and the exported game must show the same."""
    project = shutil.copytree(played, played.with_name("in-editor"))
    failures = check_shipping(project, played) + check_preview(project)

    classes = (project / ".godot" / "global_script_class_cache.cfg").read_text(encoding="utf-8")
    listed = set(re.findall(r'"base": &"(?:Node2D|ShotglassBullets)",\n"class": &"Shotglass(\w+)",\n'
                            r'"icon": "res://addons/shotglass/icons/', classes))
    if listed != NODES:
        failures.append(f"the Add Node dialog has {sorted(listed)}")

    scripts = [project / "raid.gd", *(project / "addons").glob("**/*.gd")]
    loads = "".join(f'\tpreload("{script.relative_to(project)}")\n' for script in scripts)
    (project / "all.gd").write_text(f"extends Node\nfunc _init() -> void:\n{loads}", encoding="utf-8")
    with (project / "project.godot").open("a", encoding="utf-8") as settings:
        settings.write(STRICT)
    run_program([GODOT4, "--headless", "--path", project, "--check-only", "-s", "all.gd"], project.parent, {})
    return failures
