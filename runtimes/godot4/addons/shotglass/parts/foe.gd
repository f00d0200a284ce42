@tool
extends Area2D
## The boss, a placed enemy or a member of a wave. As an area, it can also be hit by the game's own weapons.

const Core := preload("core.gd")

## The fields of the arena's boss, or of its enemy or its wave.
var preset: Dictionary
## Change it through the fight's [code]damage[/code].
var health: float
## What events call it.
var id: int

var _sort: int
var _circle := CircleShape2D.new()


func _init() -> void:
	shape_owner_add_shape(create_shape_owner(self), _circle)
	monitoring = false


func is_boss() -> bool:
	return _sort == 0


# Takes an sg_foe.
func _follow(state: PackedByteArray, arena: Dictionary) -> void:
	position = Core.pair(state, 0)
	_circle.radius = state.decode_double(16)
	health = maxf(state.decode_double(24), 0.0)
	id = state.decode_s32(40)
	_sort = state.decode_s32(44)
	var listed: Array = [[arena.boss], arena.enemies, arena.waves][_sort]
	preset = listed[state.decode_s32(48)] if state.decode_s32(48) < listed.size() else preset
	if is_shape_owner_disabled(0) != (health == 0.0):
		shape_owner_set_disabled.call_deferred(0, health == 0.0)
