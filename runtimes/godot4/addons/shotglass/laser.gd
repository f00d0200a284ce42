@tool
@icon("icons/laser.svg")
class_name ShotglassLaser
extends "res://addons/shotglass/parts/gun.gd"
## Fires a Shotglass laser to the node's right. A straight one follows the node as it moves and turns.

## Fires again and again.
@export var firing := true
## For how many seconds a straight laser burns after its warning, or a curved one flies.
@export_range(0.0, 10.0, 0.01, "or_greater", "suffix:s") var duration := 2.0
## Seconds from the end of one to the start of the next.
@export_range(0.0, 10.0, 0.01, "or_greater", "suffix:s") var rest := 0.5
## Of a curved laser.
@export_range(0.0, 1000.0, 1.0, "or_greater", "suffix:px/s") var speed := 200.0

var _beam: Bullets.Beam
var _next_at := 0


func _notification(what: int) -> void:
	if what == NOTIFICATION_EXIT_TREE and _beam:
		_beam.stop()


## Fires once, now.
func fire() -> void:
	if data.is_empty():
		return
	stop()
	_next_at = tick + maxi(Numbers.to_ticks(duration + rest), 1)
	if data.path == "curved":
		get_bullets().fire(data, _placing().origin, Numbers.degrees_of(_placing().x), speed, {"lifetime": duration})
		return
	_next_at += Numbers.to_ticks(data.warning)
	_beam = Bullets.Beam.new(data, duration)
	_hold_beam()
	get_bullets().enlist(_beam)


## Lets a straight laser fade now.
func stop() -> void:
	if _beam:
		_beam.stop()


func step() -> void:
	super()
	if firing and tick >= _next_at:
		fire()
	if _beam:
		_hold_beam()


func _kind() -> String:
	return "laser"


func _adopt() -> void:
	_next_at = _next_at if _beam and not _beam.stopped else 0


func _hold_beam() -> void:
	_beam.position = _placing().origin
	_beam.facing = Numbers.degrees_of(_placing().x)
