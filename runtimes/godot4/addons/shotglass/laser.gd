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

var _next_at := 0


func _notification(what: int) -> void:
	if what == NOTIFICATION_EXIT_TREE:
		stop()


## Fires once, now.
func fire() -> void:
	if not data.has(Library.HANDLE):
		return
	var from := _placing().origin
	var angle := rad_to_deg(_placing().get_rotation())
	_next_at = tick + maxi(roundi((duration + rest) * 60.0), 1)
	if data.path == "curved":
		get_bullets().fire(data, from, angle, speed, {"lifetime": duration})
		return
	_next_at += roundi(data.warning * 60.0)
	_ask(&"destroy")
	_handle = get_bullets()._ask(&"beam_create", [data[Library.HANDLE], from.x, from.y, angle, duration, 0, 0])


## Lets a straight laser fade now.
func stop() -> void:
	_ask(&"beam_stop")


func step() -> void:
	super()
	if firing and tick >= _next_at:
		fire()
	if _handle:
		_ask(&"place", [_placing().origin.x, _placing().origin.y, rad_to_deg(_placing().get_rotation())])


func _kinds() -> Array[String]: return ["laser"]
func _adopt() -> void: _next_at = _next_at if _ask(&"beam_is_on") else 0
