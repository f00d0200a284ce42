@tool
extends RefCounted
# What bullets can hit: the shapes of an area or a physics body, a circle, or a box.

enum Role { PLAYER, ENEMY, WALL }

const Numbers := preload("numbers.gd")

const FAR := Rect2(-1e6, -1e6, 2e6, 2e6)
const HALVINGS := 14

var node: Node2D
var role: Role
# How near a bullet must come to graze it.
var graze := 0.0
# Holds all of it.
var box: Rect2

var _circles: Array[Vector3] = []
var _shapes: Array[Shape2D] = []
var _transforms: Array[Transform2D] = []
var _is_box := false
var _probe: CircleShape2D


func _init(own_role: Role, own_node: Node2D = null) -> void:
	role = own_role
	node = own_node


func is_hit_by(hostile: bool) -> bool:
	return role != (Role.ENEMY if hostile else Role.PLAYER)


func be_circle(centre: Vector2, radius: float) -> void:
	_circles = [Vector3(centre.x, centre.y, radius)]
	box = Rect2(centre, Vector2.ZERO).grow(radius)


func be_box(area: Rect2) -> void:
	_is_box = true
	box = area


# Takes the node's shapes where they are now, and tells whether it has any.
func locate(to_bullets: Transform2D) -> bool:
	_circles.clear()
	_shapes.clear()
	_transforms.clear()
	var collider := node as CollisionObject2D
	for holder in collider.get_shape_owners():
		if collider.is_shape_owner_disabled(holder):
			continue
		var placed := to_bullets * collider.global_transform * collider.shape_owner_get_transform(holder)
		for i in collider.shape_owner_get_shape_count(holder):
			_add_shape(collider.shape_owner_get_shape(holder, i), placed)
	return not (_circles.is_empty() and _shapes.is_empty())


# The share of a step at which a circle first touches it, or MISSED.
func sweep(from: Vector2, step: Vector2, radius: float) -> float:
	if _is_box:
		return Numbers.enters_box(from, step, box.grow(radius))
	var first := INF
	for circle in _circles:
		var share := Numbers.enters_disc(from, step, Vector2(circle.x, circle.y), circle.z + radius)
		first = first if share == Numbers.MISSED else minf(first, share)
	for i in _shapes.size():
		first = minf(first, _sweep_shape(i, from, step, radius))
	return first if first <= 1.0 else Numbers.MISSED


func _add_shape(shape: Shape2D, placed: Transform2D) -> void:
	var around := FAR if shape is WorldBoundaryShape2D else placed * shape.get_rect()
	box = around if _circles.is_empty() and _shapes.is_empty() else box.merge(around)
	if shape is CircleShape2D and placed.is_conformal():
		_circles.append(Vector3(placed.origin.x, placed.origin.y, shape.radius * placed.x.length()))
	else:
		_shapes.append(shape)
		_transforms.append(placed)


# Godot tells only whether a moving shape touches, so the place is found by halving the move.
func _sweep_shape(index: int, from: Vector2, step: Vector2, radius: float) -> float:
	if not _probe:
		_probe = CircleShape2D.new()
	_probe.radius = maxf(radius, 0.01)
	var start := Transform2D(0.0, from)
	var clear := 0.0
	var touching := INF
	for halving in HALVINGS:
		var share := 1.0 if halving == 0 else (clear + touching) / 2.0
		if _probe.collide_with_motion(start, step * share, _shapes[index], _transforms[index], Vector2.ZERO):
			touching = share
		elif halving == 0:
			break
		else:
			clear = share
	return touching
