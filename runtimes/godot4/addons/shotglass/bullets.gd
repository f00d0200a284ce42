@tool
@icon("icons/bullets.svg")
class_name ShotglassBullets
extends "res://addons/shotglass/parts/effect.gd"
## Any mix of Shotglass bullets and lasers, with the bursts that they set off.
##
## Fire with [method fire] and [method start], or add ShotglassPattern and ShotglassLaser nodes below it or beside it.
## Positions are local to this node, so keep it still. Its own preset is what [method fire] uses for an empty name.

## A bullet has appeared, or a beam has begun.
signal fired(shot: Shot)
## A bullet or a laser has hit one of the bodies. A laser does so in each tick. [code]shot.position[/code] is where.
signal hit(shot: Shot, body: Node2D)
## A bullet has come within [member graze_distance] of one of the player's bodies, for the first time.
signal grazed(shot: Shot, body: Node2D)
## Any event, with the name of its preset.
signal happened(event: Event)

## Whose bullets a call acts on.
enum Whose { ENEMY = 1, PLAYER = 2, BOTH = 3 }
enum _Sweep { COLLIDE, GRAZE, CANCEL, REFLECT }

const Bodies := preload("parts/bodies.gd")
const Emitter := preload("parts/emitter.gd")
const Event := preload("parts/event.gd")
const Shield := preload("shield.gd")
const Shot := preload("parts/shot.gd")

## Bullets that leave it for good are removed.
@export var bounds := Rect2(-1e6, -1e6, 2e6, 2e6):
	set(value): bounds = value; _send_bounds(bounds)
## What bullets that bounce bounce off. With no size, it is the bounds.
@export var edges := Rect2():
	set(value): edges = value; _send_bounds(bounds)
## Takes what the camera sees, and a margin around it, in place of the bounds.
@export var follows_camera := false:
	set(value): follows_camera = value; _send_bounds(bounds)
@export var camera_margin := 64.0
@export_group("Bodies")
## Areas and physics bodies that the enemy's bullets hit. A ShotglassShield directly below one lights up.
@export var player_bodies: Array[CollisionObject2D] = []
## Those that the player's bullets hit.
@export var enemy_bodies: Array[CollisionObject2D] = []
## Those that stop every bullet and beam. A TileMapLayer may be one.
@export_custom(PROPERTY_HINT_TYPE_STRING, "24/34:CollisionObject2D,TileMapLayer") var wall_bodies := []
## How near to a player's body a bullet grazes it. At 0 none does.
@export var graze_distance := 0.0

## The bullets in flight. It is made anew each time, so prefer [method collide] and the signals.
var live: Array[Shot]:
	get: return _shots_in(_ask(&"bullet_list", [], PackedByteArray()))
## Why the patterns have stopped, if a script has run away. A reload clears it.
var fault: String:
	get: return _ask(&"fault", [], "")

var _bodies := Bodies.new()
var _emitters: Array[Emitter] = []
# The handles that ShotglassLens nodes have put here.
var _lenses := PackedInt32Array()
# By id, so that a bullet always has the same shot.
var _shots: Dictionary[int, Shot] = {}
var _most_shots := 0


func _init() -> void:
	_take_up(Core.ask(&"bullets_create"))


func _notification(what: int) -> void:
	# It steps after the nodes that move the emitters and the bodies. In the editor, the scene would save that.
	if what == NOTIFICATION_ENTER_TREE and process_physics_priority == 0 and not Engine.is_editor_hint():
		process_physics_priority = 1
	elif what == NOTIFICATION_PREDELETE:
		_take_up(0)


## Fires one bullet, at an angle in degrees. [param options] may set "acceleration", "turn_rate", "hue", "hostile" and
## "lifetime", which is 10 seconds by default.
func fire(bullet: Variant, from: Vector2, angle: float, speed: float, options: Dictionary = {}) -> Shot:
	var found := Library.require(bullet if bullet else data, "bullet")
	var side: int = 0 if "hostile" not in options else Whose.ENEMY if options.hostile else Whose.PLAYER
	var id: int = _ask(&"fire", [found[Library.HANDLE], from.x, from.y, angle, speed, options.get("acceleration", 0),
			options.get("turn_rate", 0), options.get("lifetime", 10), options.get("hue", 0), side]) if found else 0
	if id == 0:
		return null
	var shot := _shot_of(_ask(&"bullet_get", [id]))
	if has_connections(&"fired"):
		_tell_events()
	return shot


## Fires a pattern from now on. What it gives has [code]position[/code], [code]facing[/code], [code]target[/code],
## [code]rank[/code] and [code]stopped[/code].
func start(pattern: Variant, from: Vector2) -> Emitter:
	var emitter := Emitter.new()
	emitter._preset = Library.require(pattern, "pattern").get(Library.HANDLE, 0)
	emitter.position = from
	if emitter._preset == 0:
		return null
	emitter._fire_into(_handle)
	_emitters = _emitters.filter(func(other: Emitter) -> bool: return not other.stopped)
	_emitters.append(emitter)
	return emitter


## Plays a burst once.
func set_off(burst: Variant, at: Vector2, angle: float = 0.0, size: float = 1.0, hue: float = 0.0) -> void:
	var found := Library.require(burst, "burst")
	if found:
		_ask(&"set_off", [found[Library.HANDLE], at.x, at.y, angle, size, hue, -1])


## Ends the bursts that loop. Their particles live out their lives.
func stop_bursts() -> void:
	_ask(&"stop_bursts")


## Removes the bullets that touched a circle in their last move, and gives them, and a shot for each laser there.
func collide(centre: Vector2, radius: float, whose: Whose = Whose.BOTH) -> Array[Shot]:
	return _sweep(_Sweep.COLLIDE, centre, radius, whose)


## Gives the bullets that have come within a circle for the first time.
func graze(centre: Vector2, radius: float, whose: Whose = Whose.ENEMY) -> Array[Shot]:
	return _sweep(_Sweep.GRAZE, centre, radius, whose)


## Removes the bullets in a circle, or by default everywhere, each with its cancel burst, and gives them.
func cancel(centre: Vector2 = Vector2.ZERO, radius: float = INF, whose: Whose = Whose.ENEMY) -> Array[Shot]:
	return _sweep(_Sweep.CANCEL, centre, radius, whose)


## Sends the enemy's bullets in a circle straight away from its centre, as the player's, and gives them.
func reflect(centre: Vector2, radius: float) -> Array[Shot]:
	return _sweep(_Sweep.REFLECT, centre, radius, Whose.ENEMY)


## Removes every bullet, laser and burst at once. Patterns go on firing.
func clear() -> void:
	_ask(&"clear")


## How many bullets are in flight.
func count() -> int:
	return _ask(&"bullet_count")


func positions() -> PackedVector2Array:
	var all: PackedByteArray = _ask(&"bullet_list", [], PackedByteArray())
	return range(0, all.size(), Shot.BYTES).map(func(offset: int) -> Vector2: return Core.pair(all, offset))


func step() -> void:
	super()
	if follows_camera and is_inside_tree() and not Engine.is_editor_hint():
		var seen := get_viewport().global_canvas_transform * get_global_transform_with_canvas()
		_send_bounds((seen.affine_inverse() * get_viewport_rect()).grow(camera_margin))
	if Engine.is_editor_hint() and data.get("kind") == "bullet" and tick % 40 == 1:
		for angle in range(0, 360, 30):
			fire(data, Vector2.ZERO, angle, 90.0, {"lifetime": 2.0})
	var has_place := is_inside_tree() and global_transform.determinant() != 0.0
	_locate_bodies(global_transform.affine_inverse() if has_place else Transform2D.IDENTITY)
	_ask(&"set_bodies", [_bodies.bodies.data_array, _bodies.points.to_byte_array()])
	_ask(&"set_lenses", [_lenses.to_byte_array()])
	_ask(&"step")
	_tell_events()


func _kinds() -> Array[String]:
	return ["bullet"]


# Goes on with another set of bullets in the library.
func _take_up(handle: int) -> void:
	for shot: Shot in _shots.values():
		shot._state[Shot.IS_GONE] = 1
	_shots.clear()
	_ask(&"destroy")
	_handle = handle
	_send_bounds(bounds)
	for emitter in _emitters:
		emitter._fire_into(handle)


func _send_bounds(area: Rect2) -> void:
	_ask(&"set_bounds", Core.sides(area))
	_ask(&"set_edges", Core.sides(edges))


func _locate_bodies(to_bullets: Transform2D) -> void:
	var walls := wall_bodies.filter(Bodies.is_solid)
	_bodies.begin(walls.filter(func(wall: Node) -> bool: return wall is TileMapLayer), to_bullets)
	var groups := {Bodies.Role.PLAYER: player_bodies, Bodies.Role.ENEMY: enemy_bodies, Bodies.Role.WALL: walls}
	for side: Bodies.Role in groups:
		for body: Variant in groups[side]:
			if Bodies.is_solid(body) and body is CollisionObject2D:
				_bodies.enter(body, side, graze_distance if side == Bodies.Role.PLAYER else 0.0)
				_bodies.add_shapes(body, to_bullets)


func _tell_events() -> void:
	Event.each(_handle, has_connections(&"fired") or has_connections(&"happened"), _tell.bind(_handle))


# An earlier listener may have freed the body, or restarted the fight.
func _tell(event: Event, source: int) -> void:
	if source != _handle:
		return
	var body: Variant = _body_of(event)
	var shot := _shot_of(event.bytes.slice(0, Shot.BYTES)) if event.type <= Event.Type.GRAZED else null
	if event.type == Event.Type.FIRED:
		fired.emit(shot)
	elif event.type == Event.Type.GRAZED and is_instance_valid(body):
		grazed.emit(shot, body)
	elif event.type == Event.Type.HIT and is_instance_valid(body):
		for child: Node in body.get_children():
			if child is Shield:
				child.hit_from(to_global(event.position), event.amount)
		hit.emit(shot, body)
	happened.emit(event)


func _body_of(event: Event) -> Variant:
	var id := event.bytes.decode_s32(100)
	return _bodies.nodes[id] if id >= 0 and id < _bodies.nodes.size() else null


func _sweep(action: _Sweep, centre: Vector2, radius: float, whose: Whose) -> Array[Shot]:
	return _shots_in(_ask(&"sweep", [action, centre.x, centre.y, radius, whose], PackedByteArray()))


func _shots_in(all: PackedByteArray) -> Array[Shot]:
	var shots: Array[Shot] = []
	for offset in range(0, all.size(), Shot.BYTES):
		shots.append(_shot_of(all.slice(offset, offset + Shot.BYTES)))
	return shots


func _shot_of(state: PackedByteArray) -> Shot:
	if _shots.size() > _most_shots:
		# Those go that the game neither holds nor has marked. This loop and the dictionary are two holders.
		for id: int in _shots.keys():
			var old := _shots[id]
			if old.get_reference_count() <= 2 and (old.get_meta_list().is_empty() or old.dead):
				_shots.erase(id)
		_most_shots = 2 * _shots.size() + 64
	var own_id := state.decode_u32(Shot.ID)
	var shot: Shot = _shots.get(own_id) if own_id in _shots else Shot.new()
	shot._bullets = _handle
	shot._state = state
	if own_id == 0:
		state[Shot.IS_GONE] = 1
	else:
		_shots[own_id] = shot
	return shot
