@tool
class_name ShotglassLibrary
extends RefCounted
## The presets and images that were exported from Shotglass.

const Core := preload("parts/core.gd")

const BUNDLE := Core.FOLDER + "presets.shotglass"
const MILLISECONDS_BETWEEN_LOOKS := 200
## The key by which the library knows a preset's dictionary.
const HANDLE := "$preset"

## Grows by one each time that a new export has been taken up.
static var generation := 0

static var _bundle := 0
static var _read: Variant = null
static var _known := {}
static var _looked_at := -MILLISECONDS_BETWEEN_LOOKS


## Each preset's [code]name[/code], [code]title[/code] and [code]kind[/code].
static func index() -> Array:
	return JSON.parse_string(Core.ask(&"bundle_index", [_bundle], "[]")) if _is_open() else []


## A preset's fields and its [code]meta[/code], by a name such as "hull" or "ships/hull.shield". Empty if there is none.
static func preset(wanted: String, kind: String) -> Dictionary:
	var key := kind + ":" + wanted
	if not _known.has(key):
		var handle: Variant = Core.try(&"preset_find", [_bundle, wanted, kind]) if _is_open() else null
		_known[key] = part(handle) if handle else {}
	return _known[key]


## The same, with an error if there is none. A dictionary is taken to be the preset itself.
static func require(wanted: Variant, kind: String) -> Dictionary:
	var found: Dictionary = wanted if wanted is Dictionary else preset(wanted, kind)
	if not found.has(HANDLE) and _bundle:
		Core.ask(&"preset_find", [_bundle, "" if wanted is Dictionary else str(wanted), kind])
	return found if found.has(HANDLE) else {}


## The latest version of a preset, by its handle.
static func part(handle: int) -> Dictionary:
	if handle and not _known.has(handle):
		var fields: Dictionary = _with_parts(JSON.parse_string(Core.ask(&"preset_json", [handle], "{}")))
		fields.merge({HANDLE: handle, "preset_name": Core.ask(&"preset_name", [handle], "")}, true)
		if fields.has("picture"):
			fields.image = fields.picture
		_known[handle] = fields
	return _known.get(handle, {})


## An image that a preset names. A ramp or a font is the picture that its [code]image[/code] names.
static func texture(file: String) -> ImageTexture:
	if not _known.has([file]):
		_known[[file]] = ImageTexture.create_from_image(image(file))
	return _known[[file]]


static func image(file: String) -> Image:
	var decoded := Image.create_empty(1, 1, false, Image.FORMAT_RGBA8)
	var png: Variant = Core.ask(&"bundle_file", [_bundle, file], null) if _is_open() else null
	if png and decoded.load_png_from_buffer(png) == OK:
		decoded.convert(Image.FORMAT_RGBA8)
	return decoded


## Takes up a new export if it is sound. Nodes with Live Reload call it by themselves.
static func refresh() -> void:
	if Time.get_ticks_msec() - _looked_at < MILLISECONDS_BETWEEN_LOOKS:
		return
	_looked_at = Time.get_ticks_msec()
	var bytes := FileAccess.get_file_as_bytes(BUNDLE)
	if _read != null and bytes == _read:
		return
	var is_news := _read != null
	_read = bytes
	if not _bundle:
		_bundle = Core.ask(&"bundle_open", [bytes])
	elif Core.try(&"bundle_reload", [_bundle, bytes]) == null:
		push_warning("Shotglass keeps the last good presets: %s" % Core.try(&"error", []))
		return
	_known.clear()
	generation += int(is_news)


static func _is_open() -> bool:
	if _read == null:
		refresh()
	return _bundle != 0


# Puts each preset that is used in the place of its handle.
static func _with_parts(value: Variant) -> Variant:
	if value is Dictionary and value.has(HANDLE):
		return part(value[HANDLE])
	for key: Variant in value if value is Dictionary else []:
		value[key] = value[key] if key == "meta" else _with_parts(value[key])
	return value.map(_with_parts) if value is Array else value
