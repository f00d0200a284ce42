@tool
@icon("icons/shield.svg")
class_name ShotglassShield
extends "res://addons/shotglass/parts/effect.gd"
## A Shotglass shield: a dome that lights up where it is hit. Make it a child of what it protects.

## It flickers more as this falls, and at 0 it flies apart if its preset has a burst time.
@export_range(0.0, 1.0, 0.01) var health := 1.0:
	set(value): health = value; _adopt()


## Lights the shield at the point nearest to a global position.
func hit(at: Vector2, damage: float = 1.0) -> void:
	_ask(&"shield_hit", [to_local(at).x, to_local(at).y, damage, 0])


## Lights its rim on the side of a global position, however near that is.
func hit_from(at: Vector2, damage: float = 1.0) -> void:
	_ask(&"shield_hit", [to_local(at).x, to_local(at).y, damage, 1])


func step() -> void:
	super()
	_ask(&"step")
	if Engine.is_editor_hint() and tick % 45 == 1:
		hit_from(to_global(Vector2.from_angle(tick) * 1000.0))


func _kinds() -> Array[String]: return ["shield"]
func _renew() -> void: _create(&"shield_create")
func _adopt() -> void: _ask(&"shield_set_health", [health])
