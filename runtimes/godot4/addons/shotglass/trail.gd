@tool
@icon("icons/trail.svg")
class_name ShotglassTrail
extends "res://addons/shotglass/parts/effect.gd"
## A Shotglass trail of bands or cloud. Make it a child of what leaves it: the trail stays behind in the world.

const Painter := preload("parts/painter.gd")
const Wake := preload("parts/wake.gd")
const WakeBuffer := preload("parts/wake_buffer.gd")
const SHADER := preload("shaders/trail.gdshader")

const VORONOI_CELLS := 32.0

## Fills the view with the preset's ground colour and clouds, under the trail.
@export var shows_background := false
## Goes along the preset's own path, around the node. In Godot's editor it always does, since a still one leaves nothing.
@export var follows_path := false

## The ground's speed. It starts as the preset's.
var scroll := Vector2.ZERO
var wake: Wake

var _sky := Painter.new(SHADER)
var _trail := Painter.new(SHADER)
var _buffer := WakeBuffer.new()
var _preset_scroll := Vector2.ZERO
var _goal := 1
var _along_leg := 0.0


func _init() -> void:
	_add_layer(_sky)
	_add_layer(_trail)
	add_child(_buffer, false, INTERNAL_MODE_FRONT)


## Forgets the trail, as after a jump to another place.
func restart() -> void:
	wake = null
	_goal = 1
	_along_leg = 0.0


func step() -> void:
	super()
	if data.is_empty():
		return
	var is_on_path := follows_path or Engine.is_editor_hint()
	if not wake:
		wake = Wake.new(data, _path_point(0) if is_on_path else global_position)
	if is_on_path:
		_follow_path()
	else:
		wake.travel(global_position, Numbers.TICK, scroll)


func _kind() -> String:
	return "trail"


func _adopt() -> void:
	if data.is_empty():
		restart()
		return
	if wake:
		wake.preset = data
	if _preset_scroll != Numbers.pair(data.scroll):
		_preset_scroll = Numbers.pair(data.scroll)
		scroll = _preset_scroll
	_buffer.adopt(data)
	var stream := Numbers.stream(int(data.seed))
	for painter: Painter in [_sky, _trail]:
		painter.set_uniforms({
			"is_sky": painter == _sky,
			"is_cloud": painter == _sky or data.style == "cloud",
			"voronoi_tile": Library.texture("voronoi.png.json"),
			"noise_start": Vector2(Numbers.chance(stream, 1), Numbers.chance(stream, 2)),
			"noise_span": (data.clouds if painter == _sky else data.noise).scale * VORONOI_CELLS,
			"cloud_edges": Vector2(data.cloud.edge, data.cloud.edge + data.cloud.outline_width),
			"cloud_colors": [data.cloud.outline, data.cloud.outer, data.cloud.inner].map(Numbers.four),
		})
	_sky.set_uniforms({"ground_color": Numbers.four(data.ground), "sky_cover": data.clouds.cover, "sky_octaves": data.clouds.octaves})
	_adopt_bands()


func _adopt_bands() -> void:
	var bands: Array = data.bands
	_trail.set_uniforms({
		"noise_amount": data.noise.amount,
		"band_count": bands.size(),
		"ranges": bands.map(func(band: Dictionary) -> Vector2: return Vector2(band.from, band.to)),
		"colors": bands.map(func(band: Dictionary) -> Vector4: return Numbers.four(band.color)),
		"rectangles": bands.map(func(band: Dictionary) -> Vector4: return Numbers.four(band.texture) if data.has("textures") else Vector4.ZERO),
		"textures": Library.texture(data.textures) if data.has("textures") else null,
		"palette_side": int(data.palette.table_size) if data.palette else 0,
		"palette_table": Library.texture(data.palette.table) if data.palette else null,
	})


func _present(_back: float) -> void:
	_sky.show_instances(1 if wake and shows_background else 0)
	_trail.show_instances(1 if wake else 0)
	if not wake or not is_visible_in_tree():
		return
	var view := _visible_area()
	var wind := (Numbers.pair(data.clouds.wind) * wake.time).round()
	_sky.set_uniforms({"corner": view.position, "extent": view.size, "noise_shift": wind})
	_buffer.fill(wake, view)
	_trail.set_uniforms({
		"values": _buffer.get_texture(),
		"corner": _buffer.area.position,
		"extent": _buffer.area.size,
		"texels": _buffer.texels,
		"ground": wake.ground.round(),
		"noise_shift": wake.ground.round() if data.noise.sticks else Vector2.ZERO,
	})


func _path_point(number: int) -> Vector2:
	return global_position + Numbers.pair(data.path.points[number]) - Numbers.pair(data.screen) / 2.0


func _follow_path() -> void:
	var count: int = data.path.points.size()
	var speed: float = data.path.speed
	var seconds := Numbers.TICK
	for i in count + 1:
		if speed == 0.0 or _goal >= count:
			break
		var from := _path_point(posmod(_goal - 1, count))
		var leg := from.distance_to(_path_point(_goal))
		var takes := minf(maxf(leg - _along_leg, 0.0) / speed, seconds)
		_along_leg += takes * speed
		wake.travel(from.move_toward(_path_point(_goal), _along_leg), takes, scroll, -1.0 if scroll else takes * speed)
		seconds -= takes
		if seconds <= 0.0:
			return
		_goal = (_goal + 1) % count if data.path.loop else _goal + 1
		_along_leg = 0.0
	wake.travel(wake.at, seconds, scroll)
	if Engine.is_editor_hint() and wake.particles.is_empty():
		restart()
