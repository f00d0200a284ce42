@tool
@icon("icons/shield.svg")
class_name ShotglassShield
extends "res://addons/shotglass/parts/effect.gd"
## A Shotglass shield: a dome that lights up where it is hit. Make it a child of what it protects.

const Grid := preload("parts/shield_grid.gd")
const Painter := preload("parts/painter.gd")
const Quads := preload("parts/quads.gd")

const BURST_SCALE := 1.8
const BLOOM_QUADS := 48
const COPIED_UNIFORMS: Array[String] = ["rim", "resting", "pattern_scale", "line_width", "fill", "facets"]

## It flickers more as this falls, and at 0 it flies apart if its preset has a burst time.
@export_range(0.0, 1.0, 0.01) var health := 1.0

var grid := Grid.new()

var _dome := Painter.new(preload("shaders/shield.gdshader"))
var _bloom := Quads.new(preload("shaders/bloom.gdshader"))
var _values := ImageTexture.new()
var _ticks_down := 0


func _init() -> void:
	_add_layer(_dome)
	_add_layer(_bloom)


## Lights the shield at the point nearest to a global position.
func hit(at: Vector2, damage: float = 1.0) -> void:
	if not data.is_empty():
		var from_centre := to_local(at) - Numbers.pair(data.offset)
		grid.hit(from_centre.x, from_centre.y, damage)


## Lights its rim on the side of a global position, however near that is.
func hit_from(at: Vector2, damage: float = 1.0) -> void:
	if not data.is_empty():
		var on_rim: Vector2 = Numbers.unit_or(to_local(at), Vector2.UP) * Numbers.pair(data.stretch) * data.radius
		grid.hit(on_rim.x, on_rim.y, damage)


func step() -> void:
	super()
	grid.step()
	_ticks_down = _ticks_down + 1 if health <= 0.0 else 0
	if Engine.is_editor_hint() and tick % 45 == 1:
		hit_from(to_global(Vector2.from_angle(tick)))


func _kind() -> String:
	return "shield"


func _adopt() -> void:
	_dome.show_instances(0 if data.is_empty() else 1)
	_bloom.show_instances(0)
	if data.is_empty():
		return
	grid.fit(data)
	_values.set_image(_grid_image())
	for key in COPIED_UNIFORMS:
		_dome.set_uniforms({key: data[key]})
	_dome.set_uniforms({
		"values": _values,
		"centre": Numbers.pair(data.offset),
		"color": Numbers.four(data.color),
		"hue": data.hue / 360.0,
		"covers": float(data.blend == "alpha"),
		"has_ramp": data.ramp != null,
		"ramp": Library.texture(data.ramp) if data.ramp else null,
		"has_pattern": data.texture != null,
		"pattern": Library.texture(data.texture) if data.texture else null,
	})


func _present(_back: float) -> void:
	if data.is_empty():
		return
	_values.update(_grid_image())
	var uniforms := _condition()
	var burst: float = uniforms.burst
	var radii: Vector2 = Numbers.pair(data.stretch) * data.radius
	uniforms["radii"] = radii * (1.0 + (BURST_SCALE - 1.0) * burst * (2.0 - burst))
	_dome.set_uniforms(uniforms)
	var records := PackedColorArray()
	for number in BLOOM_QUADS if data.bloom > 0.0 and burst == 0.0 else 0:
		records.append(Color(data.offset[0], data.offset[1], radii.x, radii.y))
		records.append(Color(Numbers.color(data.bloom_color), data.bloom * uniforms.brightness))
		records.append_array([Color(data.radius, data.rim, data.strength), Color(grid.spokes, grid.rings, number)])
	if records != _bloom.records:
		_bloom.replace(records)
	_bloom.present(0, 0.0, _values)


func _grid_image() -> Image:
	var floats := PackedFloat32Array(Array(grid.values))
	return Image.create_from_data(grid.spokes, grid.rings, false, Image.FORMAT_RF, floats.to_byte_array())


# The brightness, the light all over, and how far it has flown apart.
func _condition() -> Dictionary:
	if health <= 0.0 and data.burst > 0.0:
		var burst := minf(_ticks_down / 60.0 / data.burst, 1.0)
		return {"brightness": 1.0 - burst * burst, "glow": 1.5 * (1.0 - burst), "burst": burst}
	var weakness: float = data.flicker * (1.0 - clampf(health, 0.0, 1.0))
	var stream := Numbers.stream(int(data.seed), floori(tick / 3.0))
	var brightness := 1.0 - 0.8 * weakness * Numbers.chance(stream, 1)
	return {"brightness": brightness, "glow": 0.6 * (weakness * Numbers.chance(stream, 2)) ** 2, "burst": 0.0}
