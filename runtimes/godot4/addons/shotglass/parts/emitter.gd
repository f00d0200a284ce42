@tool
extends RefCounted
## A pattern while it is being fired.

const Core := preload("core.gd")
const Library := preload("../library.gd")

## The pattern's fields and [code]meta[/code].
var preset: Dictionary:
	get: return Library.part(_preset)
## Local to its ShotglassBullets.
var position := Vector2.ZERO:
	set(value): position = value; _send()
## The direction of fans and beams, in degrees.
var facing := 90.0:
	set(value): facing = value; _send()
## The point that aimed layers fire at and that bullets home in on. Set to null, it starts again, and they fire as fans.
var target: Variant = null:
	set(value):
		var is_dropped: bool = target != null and value == null
		target = value
		if is_dropped:
			_fire_into(_bullets)
		_send()
## From 0, easy, to 1, hard.
var rank := 0.5:
	set(value): rank = value; _send()
## Set it to end the pattern. Its bullets fly on.
var stopped := false:
	set(value):
		stopped = stopped or value
		if stopped:
			_fire_into(0)

var _preset := 0
var _bullets := 0
var _handle := 0


func aim(at: Vector2) -> void:
	target = at


func _fire_into(bullets: int) -> void:
	if _handle:
		Core.ask(&"destroy", [_handle])
	_bullets = bullets
	_handle = Core.ask(&"pattern_create", [bullets, _preset, 0, 0]) if bullets and not stopped else 0
	_send()


func _send() -> void:
	if _handle:
		Core.ask(&"place", [_handle, position.x, position.y, facing])
		Core.ask(&"pattern_set_rank", [_handle, clampf(rank, 0.0, 1.0)])
	if _handle and target != null:
		Core.ask(&"pattern_aim", [_handle, target.x, target.y])
