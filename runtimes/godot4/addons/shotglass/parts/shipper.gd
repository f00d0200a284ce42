@tool
extends EditorExportPlugin
# Puts the presets and the library into a game that Godot exports.

const Core := preload("core.gd")

const WEB_FILES := ["bin/web/shotglass.wasm", "bin/web/shotglass-core.mjs"]


func _init() -> void:
	var plugin := EditorPlugin.new()
	plugin.add_export_plugin(self)
	plugin.free()


func _get_name() -> String:
	return "Shotglass"


func _export_begin(features: PackedStringArray, _is_debug: bool, path: String, _flags: int) -> void:
	for file: String in ["presets.shotglass"] + (WEB_FILES if "web" in features else []):
		add_file(Core.FOLDER + file, _bytes_of(file), false)
	var settings := ConfigFile.new()
	settings.load(Core.EXTENSION)
	for system in Core.systems_in(settings, func(tag: String) -> bool: return tag in features):
		var file: String = settings.get_value("libraries", system)
		var bytes := _bytes_of(file)
		# One game may hold those of two processors, and several releases may share its user's folder.
		var own_name := "libshotglass-%s.%s" % [FileAccess.get_md5(Core.FOLDER + file).left(8), file.get_extension()]
		# A pack on its own has nothing beside it.
		var is_packed := path.get_extension() in (["pck"] if "macos" in features else ["pck", "zip"])
		settings.set_value("libraries", system, "user://" + own_name if is_packed else own_name)
		if bytes and is_packed:
			add_file(Core.FOLDER + own_name, bytes, false)
		elif bytes:
			DirAccess.copy_absolute(Core.FOLDER + file, "res://.godot/" + own_name)
			add_shared_object(ProjectSettings.globalize_path("res://.godot/" + own_name), system.split("."), "")
	add_file(Core.EXTENSION, settings.encode_to_text().to_utf8_buffer(), false)


# The preset's own filters may name them again.
func _export_file(path: String, _type: String, _features: PackedStringArray) -> void:
	if path.begins_with(Core.FOLDER + "bin/") or path in [Core.EXTENSION, Core.FOLDER + "presets.shotglass"]:
		skip()


func _bytes_of(file: String) -> PackedByteArray:
	if not FileAccess.file_exists(Core.FOLDER + file):
		push_error("Shotglass: the exported game will lack %s. %s" % [file, Core.CURE])
	return FileAccess.get_file_as_bytes(Core.FOLDER + file)
