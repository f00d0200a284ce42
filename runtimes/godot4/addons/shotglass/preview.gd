@tool
@icon("icons/preview.svg")
class_name ShotglassPreview
extends "res://addons/shotglass/parts/effect.gd"
## Shows any preset as the Shotglass editor does, centred on the node. Name it with its kind: "hull.shield".

## Starts again when it has ended.
@export var repeats := true

## In pixels.
var size: Vector2:
	get: return Vector2(_info()[0], _info()[1])


func seek(to_tick: int) -> void:
	tick = to_tick
	_ask(&"preview_seek", [tick])


func step() -> void:
	var info := _info()
	var is_over := tick >= 60 * 3600 or (info[3] == 0 and tick > info[2])
	seek(0 if repeats and is_over else mini(tick + 1, 60 * 3600))


func _renew() -> void:
	_create(&"preview_create")
	tick = 0


# The width, the height, the ticks, and whether it loops.
func _info() -> PackedInt32Array:
	return _ask(&"preview_get", [], PackedInt32Array([0, 0, 0, 0]).to_byte_array()).to_int32_array()
