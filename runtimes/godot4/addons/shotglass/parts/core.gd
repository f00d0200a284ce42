@tool
# The one way into Shotglass's library. Its calls are those of shotglass.h, as library/godot/extension.cpp offers them.

const FOLDER := "res://addons/shotglass/"
const EXTENSION := FOLDER + "gdextension.cfg"
const CURE := "Export your presets again from a Shotglass package, which fills addons/shotglass/bin/."
const INTERFACE := 1

static var _library: Object
static var _call: Callable


# Reports a failure, and then gives `failed`.
static func ask(call_name: StringName, arguments: Array = [], failed: Variant = 0) -> Variant:
	var result: Variant = try(call_name, arguments)
	if result == null and _library:
		push_error("Shotglass: %s" % try(&"error", []))
	return failed if result == null else result


# Gives null for a failure.
static func try(call_name: StringName, arguments: Array) -> Variant:
	if not _call:
		use(preload("browser.gd").new(JavaScriptBridge) if OS.has_feature("web") else _load_extension())
	return _call.call(call_name, arguments)


static func use(library: Object) -> void:
	_call = Callable(library, "relay" if library.has_method("relay") else "callv") if library else Callable()
	_library = library if library and _call.call(&"interface", []) == INTERFACE else null
	if not _library:
		_call = func(_name: StringName, _arguments: Array) -> Variant: return null
		push_error("Shotglass: its library for %s on %s is missing or of another release, so no effect will run. %s" % [
				OS.get_name(), Engine.get_architecture_name(), CURE if FileAccess.file_exists(FOLDER + "library.gd")
				else "Export the game again, and keep the file libshotglass beside its program."])


static func sides(area: Rect2) -> Array:
	return [area.position.x, area.position.y, area.end.x, area.end.y]


static func pair(bytes: PackedByteArray, offset: int) -> Vector2:
	return Vector2(bytes.decode_double(offset), bytes.decode_double(offset + 8))


static func systems_in(settings: ConfigFile, has_tag: Callable) -> PackedStringArray:
	var all := Array(settings.get_section_keys("libraries")) if settings.has_section("libraries") else []
	return all.filter(func(system: String) -> bool: return Array(system.split(".")).all(has_tag))


static func _load_extension() -> Object:
	var settings := ConfigFile.new()
	settings.load(EXTENSION)
	for system in systems_in(settings, OS.has_feature):
		var file: String = settings.get_value("libraries", system)
		# No library can be loaded from within a pack. It gets its name only once it is whole.
		if file.begins_with("user://") and not FileAccess.file_exists(file):
			DirAccess.copy_absolute(FOLDER + file.get_file(), file + ".part")
			DirAccess.rename_absolute(file + ".part", file)
		# Only Godot knows where an app for a Mac or a phone keeps it.
		var is_in_app := OS.has_feature("template") and OS.get_name() not in ["Linux", "Windows"]
		var beside_program := OS.get_executable_path().get_base_dir().path_join(file)
		if is_in_app or [file, FOLDER + file, beside_program].any(FileAccess.file_exists):
			GDExtensionManager.load_extension(EXTENSION)
	return ClassDB.instantiate(&"ShotglassCore") if ClassDB.class_exists(&"ShotglassCore") else null
