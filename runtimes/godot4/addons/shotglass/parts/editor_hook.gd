@tool
class_name ShotglassEditorHook
extends ResourceFormatLoader
## Godot makes every loader by itself, so this one can add to Godot's exports with no plug-in to enable.


func _init() -> void:
	if Engine.is_editor_hint() and not Engine.has_meta(&"shotglass_ships"):
		Engine.set_meta(&"shotglass_ships", true)
		var shipper: GDScript = load("res://addons/shotglass/parts/shipper.gd")
		# At first there is no editor yet. Later, an export may follow at once.
		if Engine.get_main_loop() and Engine.get_main_loop().root.get_child_count() > 0:
			shipper.new()
		else:
			(func() -> void: shipper.new()).call_deferred()
