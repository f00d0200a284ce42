@tool
@icon("icons/trail.svg")
class_name ShotglassTrail
extends "res://addons/shotglass/parts/effect.gd"
## A Shotglass trail of bands or cloud. Make it a child of what leaves it: the trail stays behind in the world.

## Fills the view with the preset's ground colour and clouds, under the trail.
@export var shows_background := false
## Goes along the preset's own path, around the node. In Godot's editor it always does, since a still one leaves nothing.
@export var follows_path := false:
	set(value):
		if value != follows_path:
			restart()
		follows_path = value

## The ground's speed. It starts as the preset's.
var scroll := Vector2.ZERO
## The global position that it has come to.
var head: Vector2:
	get: return _origin() + Core.pair(_ask(&"trail_get_place", [], PackedFloat64Array([0, 0]).to_byte_array()), 0)

var _preset_scroll := Vector2.ZERO
# The share of the next tick that it has gone already.
var _ahead := 0.0


func _init() -> void:
	_painters.append(Painter.new(self, Painter.Part.SKY))


# In slow motion, it moves between the ticks too.
func _physics_process(delta: float) -> void:
	super(delta)
	if _spare_ticks > _ahead + 0.001:
		_travel(_spare_ticks - _ahead)
		_ahead = _spare_ticks


## Forgets the trail, as after a jump to another place.
func restart() -> void:
	_create(&"trail_create")


func step() -> void:
	super()
	_travel(1.0 - _ahead)
	_ahead = 0.0


func _kinds() -> Array[String]: return ["trail"]
func _renew() -> void: restart()


func _adopt() -> void:
	if data and _preset_scroll != Vector2(data.scroll[0], data.scroll[1]):
		_preset_scroll = Vector2(data.scroll[0], data.scroll[1])
		scroll = _preset_scroll


func _present() -> void:
	_painters[1].is_shown = shows_background
	for painter in _painters:
		painter.anchor = _origin()


func _origin() -> Vector2:
	var is_on_path := (follows_path or Engine.is_editor_hint()) and not data.is_empty()
	return global_position - Vector2(data.screen[0], data.screen[1]) / 2.0 if is_on_path else Vector2.ZERO


func _travel(ticks: float) -> void:
	_ask(&"trail_set_scroll", [scroll.x, scroll.y])
	if not follows_path and not Engine.is_editor_hint():
		_ask(&"trail_move", [global_position.x, global_position.y, ticks / 60.0])
	elif _ask(&"trail_follow_path", [ticks / 60.0]) == 1 and Engine.is_editor_hint() and tick % 240 == 0:
		restart()
