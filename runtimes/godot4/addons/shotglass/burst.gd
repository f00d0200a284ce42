@tool
@icon("icons/burst.svg")
class_name ShotglassBurst
extends "res://addons/shotglass/parts/effect.gd"
## A Shotglass burst: a muzzle flash, an explosion, or a fire that loops. It points to the node's right.

## The last burst has ended.
signal finished

const REST_TICKS := 30

## Plays when it enters the scene. In Godot's editor it plays again and again.
@export var autoplay := true
## Degrees that are added to its hue.
@export_range(-180.0, 180.0, 1.0) var hue := 0.0

var _plays := 0
var _ended_at := -REST_TICKS


func _init() -> void:
	_handle = Core.ask(&"bullets_create")


func _notification(what: int) -> void:
	if what == NOTIFICATION_READY and autoplay:
		play()


## The first time it looks as in the editor, and each time after that a little different.
func play() -> void:
	if data:
		_ask(&"set_off", [data.get(Library.HANDLE, 0), 0, 0, 0, 1, hue, _plays])
		_plays += 1


## Ends a burst that loops. Its particles live out their lives.
func stop() -> void:
	_ask(&"stop_bursts")


func is_playing() -> bool:
	return _ask(&"burst_count") > 0


func step() -> void:
	super()
	var was_playing := is_playing()
	_ask(&"step")
	if was_playing and not is_playing():
		_ended_at = tick
		finished.emit()
	if Engine.is_editor_hint() and not is_playing() and tick - _ended_at >= REST_TICKS:
		play()


func _kinds() -> Array[String]: return ["burst"]
