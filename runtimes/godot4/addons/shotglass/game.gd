@tool
@icon("icons/game.svg")
class_name ShotglassGame
extends "res://addons/shotglass/parts/effect.gd"
## A whole Shotglass arena, with its player and its display, as it plays in Shotglass.
##
## Each signal has an event, with [code]preset_name[/code], [code]position[/code], [code]amount[/code],
## [code]is_players[/code], [code]foe[/code] and [code]number[/code].

signal fired(event: Event)
signal hit(event: Event)
signal grazed(event: Event)
signal damaged(event: Event)
signal died(event: Event)
signal picked_up(event: Event)
signal phase_changed(event: Event)
signal arrived(event: Event)
signal left(event: Event)
signal bombed(event: Event)
signal won(event: Event)
signal lost(event: Event)
## Any of the others.
signal happened(event: Event)

## What [method steer] may hold.
enum Buttons { UP = 1, DOWN = 2, LEFT = 4, RIGHT = 8, FIRE = 16, LENS = 32, RESTART = 64, FOCUS = 512, BOMB = 1024 }

const Event := preload("parts/event.gd")

const KEYS := {KEY_UP: -100, KEY_DOWN: -99, KEY_LEFT: -98, KEY_RIGHT: -97, KEY_SHIFT: -94}
const MOUSE_BUTTONS := {MOUSE_BUTTON_LEFT: -96, MOUSE_BUTTON_RIGHT: -95}
const PAD_BUTTONS := {
	JOY_BUTTON_DPAD_UP: Buttons.UP, JOY_BUTTON_DPAD_DOWN: Buttons.DOWN, JOY_BUTTON_DPAD_LEFT: Buttons.LEFT,
	JOY_BUTTON_DPAD_RIGHT: Buttons.RIGHT, JOY_BUTTON_A: Buttons.FIRE, JOY_BUTTON_B: Buttons.BOMB, JOY_BUTTON_X: Buttons.LENS,
	JOY_BUTTON_LEFT_SHOULDER: Buttons.FOCUS, JOY_BUTTON_RIGHT_SHOULDER: Buttons.FOCUS, JOY_BUTTON_START: Buttons.RESTART}

## Where it is drawn, local to the node. With no size, it fills the view.
@export var area := Rect2()
## Follows the keys that its display names, the mouse and gamepads. Without it, call [method steer].
@export var takes_input := true
@export_flags("Display", "Keys", "Wobble", "Flicker") var shows := 15
## From 0, easy, to 1, hard. Below 0, it is the arena's. A change starts the game anew.
@export_range(-1.0, 1.0, 0.01) var rank := -1.0:
	set(value): rank = value; restart()
## The phase to start at, from 1. At 0 the game starts at its beginning.
@export_range(0, 16) var start_phase := 0:
	set(value): start_phase = value; restart()

var _held := {}
var _pad_buttons := 0
var _sticks := Vector4.ZERO


func _notification(what: int) -> void:
	# It would not hear of keys that are let go meanwhile.
	if what in [NOTIFICATION_APPLICATION_FOCUS_OUT, NOTIFICATION_PAUSED]:
		for key: int in _held.keys():
			_press(key, false)


func _unhandled_input(event: InputEvent) -> void:
	if not takes_input or Engine.is_editor_hint() or event.is_echo():
		return
	if event is InputEventKey:
		_press(KEYS.get(event.physical_keycode, event.physical_keycode), event.pressed)
	elif event is InputEventMouse:
		var at: Vector2 = make_input_local(event).position
		_ask(&"game_point", [at.x, at.y])
		if event is InputEventMouseButton and event.button_index in MOUSE_BUTTONS:
			_press(MOUSE_BUTTONS[event.button_index], event.pressed)
	elif event is InputEventJoypadButton or (event is InputEventJoypadMotion and event.axis <= JOY_AXIS_RIGHT_Y):
		if event is InputEventJoypadMotion:
			_sticks[event.axis] = event.axis_value
		else:
			var button: int = PAD_BUTTONS.get(event.button_index, 0)
			_pad_buttons = _pad_buttons | button if event.pressed else _pad_buttons & ~button
		steer(Vector2(_sticks.x, _sticks.y), Vector2(_sticks.z, _sticks.w), _pad_buttons)


## Starts anew, at tick 0.
func restart() -> void:
	_create(&"game_create", [start_phase, minf(rank, 1.0)])
	tick = 0


## Starts anew, and takes each tick's input from the text of a replay. Gives false if it is none of this arena.
func replay(text: String) -> bool:
	var is_taken: bool = _ask(&"game_replay", [text.to_utf8_buffer()], -1) == 0
	tick = 0 if is_taken else tick
	return is_taken


## The run so far, as the text of a replay.
func recording() -> String:
	return _ask(&"game_recording", [], "")


## What [code]shotglass simulate[/code] prints as its hash.
func state_hash() -> String:
	return _ask(&"game_hash", [], "")


## For controls of your own: two sticks, and the sum of the [enum Buttons] that are held. They hold until the next call.
func steer(move: Vector2, aim: Vector2 = Vector2.ZERO, buttons: int = 0) -> void:
	_ask(&"game_pad", [move.x, move.y, aim.x, aim.y, buttons])


## The player's "position", "health", "bombs" and "hits", the "score", the "phase", and the "outcome": "playing", "won"
## or "lost".
func status() -> Dictionary:
	var bytes: Variant = _ask(&"status_get", [], null)
	return {} if bytes == null else {
		"position": Core.pair(bytes, 0), "health": bytes.decode_double(16), "score": bytes.decode_s32(36),
		"phase": bytes.decode_s32(40), "outcome": ["playing", "won", "lost"][bytes.decode_s32(44)],
		"bombs": bytes.decode_s32(48), "hits": bytes.decode_s32(52)}


func step() -> void:
	super()
	_ask(&"step")
	Event.each(_handle, has_connections(&"fired") or has_connections(&"happened"), _tell)


func _kinds() -> Array[String]: return ["arena"]
func _renew() -> void: restart()


func _present() -> void:
	var shown := area
	# Godot's editor shows far more than the game's window.
	if Engine.is_editor_hint() and not area.has_area():
		shown.size.x = ProjectSettings.get_setting("display/window/size/viewport_width")
		shown.size.y = ProjectSettings.get_setting("display/window/size/viewport_height")
	_ask(&"game_set_area", Core.sides(shown))
	_ask(&"game_set_look", [shows])


func _press(key: int, is_down: bool) -> void:
	_held[key] = true
	_ask(&"game_key", [key, int(is_down)])


func _tell(event: Event) -> void:
	emit_signal(Event.Type.keys()[event.type].to_lower(), event)
	happened.emit(event)
