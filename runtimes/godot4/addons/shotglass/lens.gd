@tool
@icon("icons/lens.svg")
class_name ShotglassLens
extends "res://addons/shotglass/parts/gun.gd"
## Thin lenses that bend bullets and lasers, and multiply the damage of the player's.

const GLASS_COLOR := Color(0.81, 0.92, 1.0)

## Shows the one lens that the preset gives the player, with its axis to the right, in place of the diagram's lenses.
@export var is_players := false:
	set(value):
		is_players = value
		queue_redraw()
## Fires the preset's bullet along its rays. In Godot's editor it always does.
@export var demonstrates := false

var _joined: Bullets


func _notification(what: int) -> void:
	if what == NOTIFICATION_EXIT_TREE and is_instance_valid(_joined):
		_joined.glasses.erase(self)


func _draw() -> void:
	for glass in glasses_in(Transform2D.IDENTITY):
		# A glass bulges if it converges, and is hollow if it diverges.
		var outline := PackedVector2Array()
		for face: float in [1.0, -1.0]:
			for i in 17:
				var along := face * (i / 8.0 - 1.0)
				var thickness := 1.05 - along ** 2 if glass.focal > 0.0 else 0.2 + 0.8 * along ** 2
				var point := Vector2(face * minf(9.0, glass.aperture * 0.07) * thickness, along * glass.aperture / 2.0)
				outline.append(glass.at + Numbers.turned(point, glass.axis))
		draw_colored_polygon(outline, Color(GLASS_COLOR, 0.14))
		draw_polyline(outline + outline.slice(0, 1), GLASS_COLOR, 1.0, true)


func glasses_in(space: Transform2D) -> Array[Bullets.Glass]:
	var glasses: Array[Bullets.Glass] = []
	for lens: Dictionary in [] if data.is_empty() else ([data.play] if is_players else data.lenses):
		var glass := Bullets.Glass.new()
		glass.at = space * Numbers.pair(lens.get("at", [0, 0]))
		glass.axis = space.basis_xform(Numbers.direction(lens.get("angle", 0.0))).normalized()
		glass.focal = lens.focal * space.x.length()
		glass.aperture = lens.aperture * space.x.length()
		glass.gain = lens.gain
		glass.lens = data
		glasses.append(glass)
	return glasses


## Fires a bullet along each of the preset's rays, and gives them.
func fire_rays(bullet: Variant, speed: float) -> Array[Bullets.Shot]:
	var shots: Array[Bullets.Shot] = []
	for ray: Dictionary in data.rays:
		for i in int(ray.count):
			var place: float = 0.0 if ray.count == 1 else i / (ray.count - 1.0) - 0.5
			var from: Vector2 = Numbers.pair(ray.from) - Numbers.direction(ray.angle).orthogonal() * place * ray.width
			var angle: float = Numbers.degrees_of(_placing().x) + ray.angle + place * ray.spread
			shots.append(get_bullets().fire(bullet, _placing() * from, angle, speed, {"hostile": false}))
	return shots


func step() -> void:
	super()
	_joined = get_bullets()
	_joined.glasses[self] = glasses_in(_placing())
	if (demonstrates or Engine.is_editor_hint()) and data.get("bullet") and tick % 20 == 1:
		fire_rays(data.bullet, 200.0)


func _kind() -> String:
	return "lens"


func _adopt() -> void:
	queue_redraw()
