@tool
@icon("icons/lens.svg")
class_name ShotglassLens
extends "res://addons/shotglass/parts/gun.gd"
## Thin lenses that bend bullets and lasers, and multiply the damage of the player's.

## Shows the one lens that the preset gives the player, with its axis to the right, in place of the diagram's lenses.
@export var is_players := false
## Fires the preset's bullet along its rays. In Godot's editor it always does.
@export var demonstrates := false

var _joined: Bullets
# The same glasses, where its bullets see them.
var _placed := 0


func _notification(what: int) -> void:
	if what in [NOTIFICATION_EXIT_TREE, NOTIFICATION_PREDELETE]:
		_leave()


## Fires a bullet along each of the preset's rays, and gives them.
func fire_rays(bullet: Variant, speed: float) -> Array[Bullets.Shot]:
	var shots: Array[Bullets.Shot] = []
	for ray: Array in data.get("ray_starts", []):
		var angle: float = rad_to_deg(_placing().get_rotation()) + ray[2]
		shots.append(get_bullets().fire(bullet, _placing() * Vector2(ray[0], ray[1]), angle, speed, {"hostile": false}))
	return shots


func step() -> void:
	super()
	if _handle and _joined != get_bullets():
		_leave()
		_joined = get_bullets()
		_placed = Core.ask(&"lens_create", [data[Library.HANDLE]])
		_joined._lenses.append(_placed)
	if _placed:
		Core.ask(&"lens_set_glasses", [_placed, _glasses_in(_placing())])
	if (demonstrates or Engine.is_editor_hint()) and data.get("bullet") and tick % 20 == 1:
		fire_rays(data.bullet, 200.0)


func _kinds() -> Array[String]: return ["lens"]


func _renew() -> void:
	_leave()
	_create(&"lens_create")


func _present() -> void:
	super()
	_ask(&"lens_set_glasses", [_glasses_in(Transform2D.IDENTITY)])


func _leave() -> void:
	if is_instance_valid(_joined):
		_joined._lenses.remove_at(_joined._lenses.find(_placed))
	if _placed:
		Core.ask(&"destroy", [_placed])
	_joined = null
	_placed = 0


func _glasses_in(space: Transform2D) -> PackedByteArray:
	var glasses := PackedFloat64Array()
	for lens: Dictionary in [] if data.is_empty() else [data.play] if is_players else data.lenses:
		var at: Vector2 = space * (Vector2.ZERO if is_players else Vector2(lens.at[0], lens.at[1]))
		var axis := space.basis_xform(Vector2.from_angle(deg_to_rad(lens.get("angle", 0.0))))
		var size := maxf(space.x.length(), 0.001)
		glasses.append_array([at.x, at.y, rad_to_deg(axis.angle()), lens.focal * size, lens.aperture * size, lens.gain])
	return glasses.to_byte_array()
