@tool
extends RefCounted
# A bullet, a laser or a burst's layer, with its place in the table of looks that the shaders read.

const Library := preload("../library.gd")
const Style := preload("style.gd")
const Table := preload("table.gd")

# The widest hit radius of all.
static var widest := 0.0

static var _known := {}
static var _generation := 0
static var _looks := PackedColorArray()
static var _table: Table

var preset: Dictionary
var look: int
var hue: float
var hit_radius: float
var damage: float
var is_hostile: bool
var is_alpha: bool
var is_laser: bool
# Neither of those.
var is_additive: bool
var has_bursts: bool
# A reload has removed it.
var is_retired := false


static func of(part: Dictionary) -> Style:
	follow_library()
	if not _known.has(part.id):
		_known[part.id] = new()
		_known[part.id].adopt(part)
	return _known[part.id]


static func any() -> bool:
	return not _known.is_empty()


static func follow_library() -> void:
	if _generation == Library.generation:
		return
	_generation = Library.generation
	_looks.clear()
	for id: String in _known.keys():
		var style: Style = _known[id]
		var latest := Library.part(id)
		style.is_retired = latest.is_empty() or latest.has("path") != style.is_laser
		if style.is_retired:
			_known.erase(id)
		else:
			style.adopt(latest)


static func looks_texture() -> ImageTexture:
	if not _table:
		_table = Table.new()
		_table.upload(_looks)
	return _table.texture


func adopt(part: Dictionary) -> void:
	preset = part
	hue = part.hue
	hit_radius = part.get("hit_radius", 0.0)
	damage = part.get("damage", 0.0)
	is_hostile = part.get("side") == "enemy"
	is_alpha = part.blend == "alpha"
	is_laser = part.has("path")
	is_additive = not is_alpha and not is_laser
	has_bursts = ["muzzle", "impact", "cancel"].any(func(which: String) -> bool: return not burst(which).is_empty())
	widest = maxf(widest, hit_radius)
	look = _looks.size()
	var numbers: Array = part.look
	for i in range(0, numbers.size(), 4):
		_looks.append(Color(numbers[i], numbers[i + 1], numbers[i + 2], numbers[i + 3]))
	_table = null


# Its "muzzle", "impact" or "cancel" burst. Empty if it has none.
func burst(which: String) -> Dictionary:
	return preset.bursts[which] if preset.has("bursts") and preset.bursts[which] else {}
