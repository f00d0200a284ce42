@tool
@icon("icons/sprite.svg")
class_name ShotglassSprite
extends "res://addons/shotglass/parts/effect.gd"
## A Shotglass sprite: pixel art as squares, hexagons or triangles, which can morph, fade, teleport and explode.

## An animation has reached its last state, which it holds.
signal animation_finished

const Painter := preload("parts/painter.gd")

# Six corners and the centre in twelfths of the pitch, then the same for a high hexagon or a downward triangle.
const CORNERS := {
	"square": [-6, -6, 6, -6, 6, 0, 6, 6, -6, 6, -6, 0, 0, 0, -6, -6, 6, -6, 6, 0, 6, 6, -6, 6, -6, 0, 0, 0],
	"hexagon": [-4, -3, 4, -3, 8, 3, 4, 9, -4, 9, -8, 3, 0, 3, -4, -9, 4, -9, 8, -3, 4, 3, -4, 3, -8, -3, 0, -3],
	"triangle": [0, -6, 0, -6, 6, 0, 12, 6, -12, 6, -6, 0, 0, 2, -12, -6, 12, -6, 6, 0, 0, 6, 0, 6, -6, 0, 0, -2],
}
const PITCHES := {"square": Vector2.ONE, "hexagon": Vector2(0.75, sqrt(0.75)), "triangle": Vector2(0.5, sqrt(0.75))}
const MOTIONS: Array[String] = ["none", "morph", "fade", "teleport", "explode"]
const EASINGS := {"linear": 1.0, "in": 2.0, "out": 0.5}

## Left at "preset", it has the preset's.
@export_enum("preset", "square", "hexagon", "triangle") var tiling := "preset"
## Plays the preset's animation when it enters the scene. In Godot's editor it then plays again and again.
@export var autoplay := true
## Turns it white, as when it is hit.
@export_range(0.0, 1.0, 0.01) var flash := 0.0

var _painter: Painter
var _animation := {}
var _started := 0


func _init() -> void:
	# A polygon is six triangles, and a vertex's x is the number of its corner.
	var corners := PackedVector2Array()
	for side in 6:
		corners.append_array([Vector2(side, 0), Vector2((side + 1) % 6, 0), Vector2(6, 1)])
	_painter = Painter.new(preload("shaders/sprite.gdshader"), corners)
	_add_layer(_painter)


func _notification(what: int) -> void:
	if what == NOTIFICATION_READY and autoplay:
		play()


## Starts the preset's animation, or another: [code]play({"type": "explode", "reverse": true})[/code].
func play(changes: Dictionary = {}) -> void:
	_animation = {} if data.is_empty() else data.animation.merged(changes, true)
	_started = tick


func finished() -> bool:
	return _animation.is_empty() or (tick - _started) / 60.0 >= _animation.duration - 1e-9


func step() -> void:
	var was_finished := finished()
	super()
	if finished() and not was_finished:
		animation_finished.emit()
	if Engine.is_editor_hint() and autoplay and (tick - _started) / 60.0 > _animation.get("duration", 0.0) + 1.0:
		play()


func _kind() -> String:
	return "sprite"


func _adopt() -> void:
	if data.is_empty():
		_painter.show_instances(0)
		return
	_painter.set_uniforms({
		"picture": Library.texture(data.image),
		"variants": Library.texture(data.variants),
		"art_size": Numbers.pair(data.size),
		"cell_gap": data.gap,
		"outline_color": Numbers.four(data.outline),
	})


func _present(back: float) -> void:
	if data.is_empty():
		return
	var animation: Dictionary = data.animation if _animation.is_empty() else _animation
	var motion := 0 if _animation.is_empty() else MOTIONS.find(animation.type)
	var own_tiling: String = data.tiling if tiling == "preset" else tiling
	var progress := _progress(back) if motion > 0 else 0.0
	# Plain squares at rest are one polygon, however many they are.
	var is_plain: bool = progress == 0.0 and own_tiling == "square" and data.gap == 0.0 and data.outline[3] == 0.0
	_painter.show_instances(1 if is_plain else int(data.size[0] * data.size[1]))
	_set_lattice("from", own_tiling)
	_set_lattice("to", animation.to)
	_painter.set_uniforms({
		"is_plain": is_plain,
		"frame_corner": _frame_corner(),
		"motion_number": motion,
		"motion_progress": progress,
		"motion_blast": Vector4(1.0 + 2.0 * animation.speed, animation.scatter, animation.chunk, animation.linger),
		"whiteness": flash,
	})


func _progress(back: float) -> float:
	var forwards := 1.0 if finished() else maxf(tick - back - _started, 0.0) / 60.0 / float(_animation.duration)
	var along := 1.0 - forwards if _animation.reverse else forwards
	return ease(along, EASINGS[_animation.easing]) if _animation.easing in EASINGS else smoothstep(0.0, 1.0, along)


func _frame_corner() -> Vector2:
	var time := fmod(tick / 60.0 + 1e-9, data.frames[-1][2])
	for frame: Array in data.frames:
		if time < frame[2]:
			return Numbers.pair(frame)
	return Vector2.ZERO


func _set_lattice(which: String, of_tiling: String) -> void:
	var unit: Vector2 = (Vector2.ONE if data.keep_aspect else PITCHES[of_tiling]) * data.cell / 12.0
	_painter.set_uniforms({
		which + "_lattice": Vector3(unit.x, unit.y, float(of_tiling == "hexagon")),
		which + "_corners": PackedFloat32Array(CORNERS[of_tiling]),
	})
