@tool
@icon("icons/sprite.svg")
class_name ShotglassSprite
extends "res://addons/shotglass/parts/effect.gd"
## A Shotglass sprite, or text in a Shotglass font: squares, hexagons or triangles that can morph, fade and explode.

## An animation has reached its last state, which it holds.
signal animation_finished

const TILINGS: Array[String] = ["preset", "square", "hexagon", "triangle"]

## Left at "preset", it has the preset's.
@export_enum("preset", "square", "hexagon", "triangle") var tiling := "preset"
## The width of a polygon, or 0 for the preset's.
@export_range(0.0, 64.0, 0.1, "or_greater", "suffix:px") var cell := 0.0
## Plays the preset's animation when it enters the scene. In Godot's editor it then plays again and again.
@export var autoplay := true
## Turns it white, as when it is hit.
@export_range(0.0, 1.0, 0.01) var flash := 0.0
## Is shown in place of the preset's own image or text, unless it is empty.
@export_multiline var text := "":
	set(value):
		var was_shown := not text.is_empty()
		text = value
		if was_shown and text.is_empty():
			_renew()
		_adopt()
## Left quite clear, it is the preset's.
@export var text_color := Color(0, 0, 0, 0):
	set(value): text_color = value; _adopt()

var _rested := 0
var _last_place := Vector2.ZERO


func _notification(what: int) -> void:
	if what == NOTIFICATION_ENTER_TREE:
		_last_place = global_position
	if what == NOTIFICATION_READY and autoplay:
		play()


## Starts the preset's animation, or another: [code]play({"type": "explode", "reverse": true})[/code].
func play(changes: Dictionary = {}) -> void:
	_ask(&"sprite_animate", [JSON.stringify(changes)])


## Plays the frames of one of its image's tags in a loop, or by default all of them.
func play_frames(tag: String = "") -> void:
	_ask(&"sprite_play", [tag])


func finished() -> bool:
	return _ask(&"sprite_is_animating") == 0


func step() -> void:
	var was_finished := finished()
	super()
	if is_inside_tree() and global_position != _last_place and global_transform.determinant() != 0.0:
		var moved := global_transform.affine_inverse().basis_xform(global_position - _last_place)
		_ask(&"sprite_travel", [moved.x, moved.y])
		_last_place = global_position
	_ask(&"step")
	_rested = _rested + 1 if was_finished else 0
	if not was_finished and finished():
		animation_finished.emit()
	if Engine.is_editor_hint() and autoplay and _rested % 60 == 59:
		play()


func _kinds() -> Array[String]: return ["sprite", "font"]
func _renew() -> void: _create(&"sprite_create")
func _present() -> void: _ask(&"sprite_set_look", [maxi(TILINGS.find(tiling), 0), cell, flash])


func _adopt() -> void:
	if text:
		_ask(&"sprite_set_text", [text, text_color.to_rgba32()])
