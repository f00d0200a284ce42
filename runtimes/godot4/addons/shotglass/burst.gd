@tool
@icon("icons/burst.svg")
class_name ShotglassBurst
extends "res://addons/shotglass/parts/effect.gd"
## A Shotglass burst: a muzzle flash, an impact or an explosion. It points to the node's right.

## The last burst has ended.
signal finished

const Bursts := preload("parts/bursts.gd")
const REST_TICKS := 30

## Plays once when it enters the scene. In Godot's editor it plays again and again.
@export var autoplay := true
## Degrees that are added to its hue.
@export_range(-180.0, 180.0, 1.0) var hue := 0.0

var _bursts := Bursts.new()
var _plays := 0
var _ended_at := -REST_TICKS


func _init() -> void:
	_add_layer(_bursts)


func _notification(what: int) -> void:
	if what == NOTIFICATION_READY and autoplay:
		play()


## The first time it looks as in the editor, and each time after that a little different.
func play() -> void:
	if not data.is_empty():
		_bursts.start(data, Vector2.ZERO, Vector2.RIGHT, 1.0, hue, _plays)
		_plays += 1


func is_playing() -> bool:
	return not _bursts.playing.is_empty()


func step() -> void:
	super()
	var was_playing := is_playing()
	_bursts.step_to(tick)
	if was_playing and not is_playing():
		_ended_at = tick
		finished.emit()
	if Engine.is_editor_hint() and not is_playing() and tick - _ended_at >= REST_TICKS:
		play()


func _kind() -> String:
	return "burst"


func _adopt() -> void:
	if is_playing():
		_bursts.clear()
		play()


func _present(back: float) -> void:
	_bursts.present(back)
