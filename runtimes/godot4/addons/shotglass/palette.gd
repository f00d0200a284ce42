@tool
@icon("icons/palette.svg")
class_name ShotglassPalette
extends "res://addons/shotglass/parts/effect.gd"
## Snaps all that has been drawn before it to a Shotglass palette. Put it last in the scene, or in a CanvasLayer.

## The part that is snapped, local to the node. With no size, it is the whole view.
@export var area := Rect2()


func _kinds() -> Array[String]: return ["palette"]
func _renew() -> void: _create(&"screen_create")
func _present() -> void: _ask(&"screen_set_area", Core.sides(area))
