@tool
@icon("icons/pattern.svg")
class_name ShotglassPattern
extends "res://addons/shotglass/parts/gun.gd"
## Fires a Shotglass pattern from where it stands. Unturned, it faces down.

## What aimed layers fire at, and what bullets home in on.
@export var target: Node2D
## From 0, easy, to 1, hard.
@export_range(0.0, 1.0, 0.01) var rank := 0.5
## Turned on again, the pattern starts from its beginning.
@export var firing := true

var _emitter: Bullets.Emitter


func _notification(what: int) -> void:
	if what == NOTIFICATION_EXIT_TREE:
		restart()


## Starts the pattern from its beginning. Bullets in flight stay.
func restart() -> void:
	if _emitter:
		_emitter.stopped = true
	_emitter = null


func step() -> void:
	super()
	if not data.has(Library.HANDLE) or not firing:
		restart()
		return
	var placing := _placing()
	if not _emitter:
		_emitter = get_bullets().start(data, placing.origin)
	_emitter.position = placing.origin
	_emitter.facing = rad_to_deg(placing.y.angle())
	_emitter.rank = rank
	if is_instance_valid(target):
		_emitter.target = get_bullets().to_local(target.global_position)
	else:
		_emitter.target = placing * Vector2(data.target[0], data.target[1])


func _kinds() -> Array[String]: return ["pattern"]
func _renew() -> void: restart()
