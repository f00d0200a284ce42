@tool
extends "res://addons/shotglass/parts/effect.gd"
## What the nodes that need a ShotglassBullets share.

const Bullets := preload("../bullets.gd")

@export_category("Shotglass Bullets")
## The bullets to use. Left empty, it takes the nearest ShotglassBullets or ShotglassFight above it or beside it.
@export var bullets: Bullets

var _own_bullets: Bullets


## The bullets that it uses. Where the scene has none, it makes its own.
func get_bullets() -> Bullets:
	if is_instance_valid(bullets):
		return bullets
	var above := get_parent()
	while above and not _own_bullets:
		for node: Node in [above] + above.get_children():
			if node is Bullets:
				# Godot's editor would save it.
				bullets = null if Engine.is_editor_hint() else node
				return node
		above = null if above is Viewport else above.get_parent()
	if not _own_bullets:
		_own_bullets = Bullets.new()
		_own_bullets._painters[0].anchor = Vector2.ZERO
		add_child(_own_bullets, false, INTERNAL_MODE_FRONT)
	_own_bullets.global_transform = Transform2D.IDENTITY
	_own_bullets.plays_in_editor = plays_in_editor
	return _own_bullets


# This node's place and turn, as its bullets see them.
func _placing() -> Transform2D:
	return get_bullets().global_transform.affine_inverse() * global_transform


func _present() -> void:
	if _own_bullets:
		_own_bullets.modulate = self_modulate
