@tool
@icon("icons/palette.svg")
class_name ShotglassPalette
extends "res://addons/shotglass/parts/effect.gd"
## Snaps all that has been drawn before it to a Shotglass palette. Put it last in the scene, or in a CanvasLayer.

const Painter := preload("parts/painter.gd")

## The part that is snapped, local to the node. With no size, it is the whole view.
@export var area := Rect2()

var _painter := Painter.new(preload("shaders/palette.gdshader"))


func _init() -> void:
	# An earlier shader that reads the screen would leave this one a stale copy.
	var copy := BackBufferCopy.new()
	copy.copy_mode = BackBufferCopy.COPY_MODE_VIEWPORT
	_add_layer(copy)
	_add_layer(_painter)


func _kind() -> String:
	return "palette"


func _adopt() -> void:
	_painter.show_instances(0 if data.is_empty() else 1)
	if not data.is_empty():
		_painter.set_uniforms({"table": Library.texture(data.table), "side": int(data.table_size)})


func _present(_back: float) -> void:
	var covered := area if area.has_area() else global_transform.affine_inverse() * _visible_area()
	_painter.set_uniforms({"corner": covered.position, "extent": covered.size})
