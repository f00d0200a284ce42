@tool
class_name ShotglassLibrary
extends RefCounted
## The presets and images that were exported from Shotglass.

const FOLDER := "res://addons/shotglass/data/"
const MILLISECONDS_BETWEEN_LOOKS := 200

## Grows by one each time that a new export has been taken up.
static var generation := 0

static var _documents := {}
static var _parts := {}
static var _textures := {}
static var _checksums := {}
static var _looked_at := -MILLISECONDS_BETWEEN_LOOKS


## Each preset's [code]name[/code], [code]title[/code] and [code]kind[/code].
static func index() -> Array:
	return _document("index.json")


## A preset's fields and its [code]meta[/code], by a name such as "hull" or "ships/hull.shield". Empty if there is none.
static func preset(wanted: String, kind: String) -> Dictionary:
	for by_alias: bool in [false, true]:
		for entry: Dictionary in index():
			var names: Array = entry.aliases if by_alias else [entry.name]
			if entry.kind == kind and (wanted in names or wanted + "." + kind in names):
				return _document(entry.file)
	return {}


## The same, with an error if there is none. A dictionary is taken to be the preset itself.
static func require(wanted: Variant, kind: String) -> Dictionary:
	var found: Dictionary = wanted if wanted is Dictionary else preset(wanted, kind)
	if found.is_empty():
		push_error('Shotglass: no %s named "%s" was exported; see %sindex.json' % [kind, wanted, FOLDER])
	return found


## The latest version of a bullet, a laser or a burst's layer within a preset. Empty if it is gone.
static func part(id: String) -> Dictionary:
	return _parts.get(id, {})


## An image that a preset names. A ramp or a font is the picture that its [code]image[/code] names.
static func texture(file: String) -> ImageTexture:
	if not _textures.has(file):
		_textures[file] = ImageTexture.create_from_image(image(file))
	return _textures[file]


static func image(file: String) -> Image:
	var decoded := Image.new()
	decoded.load_png_from_buffer(Marshalls.base64_to_raw(_document(file).png))
	decoded.convert(Image.FORMAT_RGBA8)
	return decoded


## Takes up a new export once all of it is there and sound. Nodes with Live Reload call it by themselves.
static func refresh() -> void:
	if Time.get_ticks_msec() - _looked_at < MILLISECONDS_BETWEEN_LOOKS:
		return
	_looked_at = Time.get_ticks_msec()
	var listed: Variant = _parse(_read("checksums.json"))
	if listed is not Array:
		return
	# The index is whole if it can be read, and lists only files that are.
	listed.append({"file": "index.json", "checksum": _checksum_of(_read("index.json"))})
	var checksums := {}
	var changed := {}
	for entry: Variant in listed:
		if entry is not Dictionary or not entry.has_all(["file", "checksum"]):
			return
		checksums[entry.file] = entry.checksum
		if _checksums.get(entry.file) != entry.checksum:
			var text := _read(entry.file)
			changed[entry.file] = _parse(text)
			if _checksum_of(text) != entry.checksum or changed[entry.file] == null:
				return
	var is_listed := func(entry: Dictionary) -> bool: return checksums.has(entry.file)
	if changed.is_empty() or not changed.get("index.json", index()).all(is_listed):
		return
	_documents.merge(changed, true)
	_parts.clear()
	for file: String in checksums:
		_name_parts(_documents[file], file)
	for file: String in changed:
		_textures.erase(file)
	_checksums = checksums
	generation += 1


static func _read(file: String) -> String:
	# Git may have changed the line ends.
	return FileAccess.get_file_as_string(FOLDER + file).replace("\r", "")


# Of the text with spaces after it, up to whole blocks of 64 bytes.
static func _checksum_of(text: String) -> String:
	return (text + " ".repeat(posmod(-text.to_utf8_buffer().size(), 64))).sha1_text()


static func _parse(text: String) -> Variant:
	var json := JSON.new()
	return json.data if json.parse(text) == OK else null


static func _document(file: String) -> Variant:
	if not _documents.has(file):
		_documents[file] = _parse(_read(file))
		_name_parts(_documents[file], file)
	return _documents[file]


# A part's id is its place in its file, by which it is found again after a reload.
static func _name_parts(value: Variant, id: String) -> void:
	if value is Dictionary and value.has("look"):
		value["id"] = id
		_parts[id] = value
	if value is Dictionary:
		for key: String in value:
			if key != "meta":
				_name_parts(value[key], id + "/" + key)
	elif value is Array and not value.is_empty() and value[0] is Dictionary:
		for i: int in value.size():
			_name_parts(value[i], "%s/%d" % [id, i])
