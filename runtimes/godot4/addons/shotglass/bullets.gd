@tool
@icon("icons/bullets.svg")
class_name ShotglassBullets
extends "res://addons/shotglass/parts/effect.gd"
## Any mix of Shotglass bullets and lasers, with the bursts that they set off.
##
## Fire with [method fire] and [method start], or add ShotglassPattern and ShotglassLaser nodes below it or beside it.
## Positions are local to this node, so keep it still. Its own preset is what [method fire] uses for an empty name.

## A bullet has appeared.
signal fired(shot: Shot)
## A bullet or a laser has hit one of the bodies. A laser does so in each tick. [code]shot.position[/code] is where.
signal hit(shot: Shot, body: Node2D)
## A bullet has come within [member graze_distance] of one of the player's bodies, for the first time.
signal grazed(shot: Shot, body: Node2D)

## Whose bullets a call acts on.
enum Whose { ENEMY = 1, PLAYER = 2, BOTH = 3 }

const Beam := preload("parts/beam.gd")
const Body := preload("parts/body.gd")
const Bursts := preload("parts/bursts.gd")
const Contacts := preload("parts/contacts.gd")
const Emitter := preload("parts/emitter.gd")
const Glass := preload("parts/glass.gd")
const Interpreter := preload("parts/interpreter.gd")
const Lasers := preload("parts/lasers.gd")
const Shield := preload("shield.gd")
const Shot := preload("parts/shot.gd")
const Source := preload("parts/source.gd")
const Steering := preload("parts/steering.gd")
const Style := preload("parts/style.gd")
const Swarm := preload("parts/swarm.gd")

## Bullets that leave it for good are removed.
@export var bounds := Rect2(-1e6, -1e6, 2e6, 2e6):
	set(value):
		bounds = value
		_swarm.bounds = value
## What bullets that bounce bounce off. With no size, it is the bounds.
@export var edges := Rect2()
## Takes what the camera sees, and a margin around it, in place of the bounds.
@export var follows_camera := false
@export var camera_margin := 64.0
@export_group("Bodies")
## Areas and physics bodies that the enemy's bullets hit. A ShotglassShield directly below one lights up.
@export var player_bodies: Array[CollisionObject2D] = []
## Those that the player's bullets hit.
@export var enemy_bodies: Array[CollisionObject2D] = []
## Those that stop every bullet and beam.
@export var wall_bodies: Array[CollisionObject2D] = []
## How near to a player's body a bullet grazes it. At 0 none does.
@export var graze_distance := 0.0

## The bullets in flight. It is made anew each time, so prefer [method collide] and the signals.
var live: Array[Shot]:
	get:
		_catch_up()
		return _swarm.all()
## Why the patterns have stopped, if a script has run away. A reload clears it.
var fault := ""
# What each ShotglassLens has put here, by its node.
var glasses := {}

var _lasers := Lasers.new()
var _swarm := Swarm.new()
var _bursts := Bursts.new()
var _interpreter := Interpreter.new()
var _steering := Steering.new()
var _sources: Array[Source] = []
var _starting: Array[Source] = []
var _named_styles := {}
var _bodies := {}
var _news: Array[Callable] = []
var _cancel_burst := {}


func _init() -> void:
	for layer: CanvasItem in [_lasers, _swarm.records, _bursts]:
		_add_layer(layer)


func _notification(what: int) -> void:
	# It steps after the nodes that move the emitters and the bodies. In the editor, the scene would save that.
	if what == NOTIFICATION_ENTER_TREE and process_physics_priority == 0 and not Engine.is_editor_hint():
		process_physics_priority = 1
	# The bullets and their swarm hold each other.
	if what == NOTIFICATION_PREDELETE:
		for shot in _swarm.all():
			shot.swarm = null


## Fires one bullet, at an angle in degrees. [param options] may set "acceleration", "turn_rate", "hue", "hostile" and
## "lifetime", which is 10 seconds by default.
func fire(bullet: Variant, from: Vector2, angle: float, speed: float, options: Dictionary = {}) -> Shot:
	var style: Style = _named_styles.get(bullet) if bullet is String else null
	if not style:
		var found := Library.require(bullet if bullet else data, "bullet")
		if found.is_empty():
			return null
		style = Style.of(found)
		if bullet is String:
			_named_styles[bullet] = style
	var shot := Shot.make(tick)
	shot.style = style
	shot.steer(tick, from, deg_to_rad(angle), speed, options.get("acceleration", 0.0) / 60.0,
			deg_to_rad(options.get("turn_rate", 0.0)) / 60.0)
	shot.expires = tick + roundi(options.get("lifetime", 10.0) * 60.0)
	shot.added_hue = options.get("hue", 0.0)
	shot.hostile = options.get("hostile", style.is_hostile)
	shot.damage = style.damage
	_add(shot)
	fired.emit(shot)
	return shot


## Fires a pattern from now on. What it gives has [code]position[/code], [code]facing[/code], [code]target[/code],
## [code]rank[/code] and [code]stopped[/code].
func start(pattern: Variant, from: Vector2) -> Emitter:
	var found := Library.require(pattern, "pattern")
	if found.is_empty():
		return null
	var emitter := Emitter.new()
	emitter.preset = found
	emitter.position = from
	if pattern is String:
		emitter.set_meta("name", pattern)
	enlist(emitter)
	return emitter


## Plays a burst once.
func set_off(burst: Variant, at: Vector2, angle: float = 0.0, size: float = 1.0, hue: float = 0.0) -> void:
	var found := Library.require(burst, "burst")
	if not found.is_empty():
		_bursts.start(found, at, Numbers.direction(angle), size, hue)


## Removes the bullets that touched a circle in their last move, and gives them, and a shot for each laser there.
func collide(centre: Vector2, radius: float, whose: Whose = Whose.BOTH) -> Array[Shot]:
	var shots: Array[Shot] = []
	var circles := _circles(centre, radius, whose)
	for contact in Contacts.hits(_swarm, circles) + _lasers.hits(circles):
		_land(contact)
		shots.append(contact.shot)
	return shots


## Gives the bullets that have come within a circle for the first time.
func graze(centre: Vector2, radius: float, whose: Whose = Whose.ENEMY) -> Array[Shot]:
	var shots: Array[Shot] = []
	for circle in _circles(centre, radius, whose):
		shots.append_array(Contacts.grazes(_swarm, circle, 0.0))
	return shots


## Removes the bullets in a circle, or by default everywhere, each with its cancel burst, and gives them.
func cancel(centre: Vector2 = Vector2.ZERO, radius: float = INF, whose: Whose = Whose.ENEMY) -> Array[Shot]:
	var shots: Array[Shot] = []
	for circle in _circles(centre, minf(radius, 1e7), whose):
		for contact in Contacts.touching(_swarm, circle, 0.0, true):
			contact.shot.remove()
			_bursts.start_for(contact.shot, "cancel", _cancel_burst)
			shots.append(contact.shot)
		if radius == INF:
			_lasers.drop(circle.is_hit_by(true))
	if radius == INF and whose & Whose.ENEMY:
		_steering.drop_unseen()
	return shots


## Sends the enemy's bullets in a circle straight away from its centre, as the player's, and gives them.
func reflect(centre: Vector2, radius: float) -> Array[Shot]:
	var shots: Array[Shot] = []
	for contact in Contacts.touching(_swarm, _circles(centre, radius, Whose.ENEMY)[0], 0.0, true):
		var shot := contact.shot
		var away := Numbers.unit_or(shot.position - centre, -shot.course())
		shot.steer(tick, shot.position, away.angle(), absf(shot.speed), 0.0, 0.0)
		_swarm.win_over(shot.id)
		shot.hostile = false
		shot.is_reflected = true
		shot.replan()
		shots.append(shot)
	return shots


## Removes every bullet, laser and burst at once. Patterns go on firing.
func clear() -> void:
	for shot in _swarm.all():
		shot.remove()
	_lasers.drop(true)
	_lasers.drop(false)
	_bursts.clear()
	_steering = Steering.new()


## How many bullets are in flight.
func count() -> int:
	_catch_up()
	return _swarm.count


func positions() -> PackedVector2Array:
	return PackedVector2Array(live.map(func(shot: Shot) -> Vector2: return shot.position))


## Has something fire in each tick, from this one on, until it is stopped.
func enlist(source: Source) -> void:
	_sources.append(source)
	_starting.append(source)


func step() -> void:
	_catch_up()
	super()
	if follows_camera and is_inside_tree() and not Engine.is_editor_hint():
		_swarm.bounds = (global_transform.affine_inverse() * _visible_area()).grow(camera_margin)
	if Engine.is_editor_hint() and _kind() == "bullet" and not data.is_empty() and tick % 40 == 1:
		for angle in range(0, 360, 30):
			fire(data, Vector2.ZERO, angle, 90.0, {"lifetime": 2.0})
	_swarm.tick = tick
	_bursts.step_to(tick)
	if _sources or _steering.count > 0:
		_sources = _sources.filter(func(source: Source) -> bool: return not source.stopped)
		_run_programs(_sources, true)
	var bodies := _locate_bodies()
	var ending := _swarm.wake()
	if bodies or glasses or _lasers.walls or _lasers.glasses:
		_meet(bodies)
	_end(ending)
	_lasers.step_to(tick)
	_deliver()
	_lay_beams()
	for contact in _lasers.hits(bodies):
		_land(contact)
	var news := _news
	_news = []
	for tell in news:
		tell.call()


func _kind() -> String:
	return "bullet"


func _adopt() -> void:
	Style.follow_library()
	_named_styles.clear()
	var shots := _swarm.all()
	shots.sort_custom(func(a: Shot, b: Shot) -> bool: return Vector2i(a.born, a.id) < Vector2i(b.born, b.id))
	for shot in shots:
		# Its look has another place now, and may have another blend.
		_swarm.hide(shot, shot.id)
		if shot.style.is_retired:
			shot.remove()
		else:
			shot.replan()
	_lasers.follow_styles()
	_bursts.clear()
	fault = ""
	for source in _sources:
		var latest := Library.preset(source.get_meta("name", ""), "pattern")
		if not latest.is_empty():
			source.preset = latest


func _present(back: float) -> void:
	_catch_up()
	_lasers.show_paths()
	_swarm.records.present(tick, back)
	_bursts.present(back)


# A pattern's first volley waits until the bullets are next used, so that it can be aimed first.
func _catch_up() -> void:
	if _starting.is_empty():
		return
	var starting := _starting
	_starting = []
	_run_programs(starting, false)
	_deliver()
	_lay_beams()


func _run_programs(sources: Array[Source], with_runners: bool) -> void:
	if fault:
		return
	_interpreter.tick = tick
	_interpreter.live = _swarm.count + _steering.count
	_interpreter.edges = edges if edges.has_area() else _swarm.bounds
	for source in sources:
		if not source.stopped:
			source.fire(_interpreter)
	if with_runners:
		_steering.run(_interpreter, tick)
	if _interpreter.fault:
		fault = _interpreter.fault
		push_error("Shotglass: " + fault)
		_interpreter = Interpreter.new()
		clear()


func _add(shot: Shot) -> void:
	shot.swarm = _swarm
	shot.replan()
	if shot.style.is_laser:
		_lasers.add_ribbon(shot)
	if shot.style.has_bursts:
		_bursts.start_for(shot, "muzzle")


# Lets the bullets that were just fired appear, where they are at a tick.
func _deliver() -> void:
	var is_heard := not _interpreter.shots.is_empty() and not fired.get_connections().is_empty()
	for shot in _interpreter.shots:
		shot.change.b = tick
		_add(shot)
		if is_heard:
			_news.append(fired.emit.bind(shot))
	for runner in _interpreter.runners:
		_steering.add(runner, tick + 1)
	_interpreter.shots.clear()
	_interpreter.runners.clear()


func _lay_beams() -> void:
	_lasers.bounds = _swarm.bounds
	for beam in _interpreter.beams:
		_lasers.add_beam(beam)
	_interpreter.beams.clear()


# All that bullets can hit in this tick.
func _locate_bodies() -> Array[Body]:
	var located: Array[Body] = []
	var known := _bodies
	_bodies = {}
	if not (player_bodies or enemy_bodies or wall_bodies):
		return located
	for role: Body.Role in Body.Role.values():
		for node: Variant in [player_bodies, enemy_bodies, wall_bodies][role]:
			if not is_instance_valid(node) or not node.is_inside_tree():
				continue
			var body: Body = known[node] if known.has(node) else Body.new(role, node)
			_bodies[node] = body
			body.role = role
			body.graze = graze_distance if role == Body.Role.PLAYER else 0.0
			if body.locate(global_transform.affine_inverse()):
				located.append(body)
	return located


func _meet(bodies: Array[Body]) -> void:
	_lasers.walls = bodies.filter(func(body: Body) -> bool: return body.role == Body.Role.WALL)
	_interpreter.walls.assign(_lasers.walls.map(func(wall: Body) -> Rect2: return wall.box))
	_lasers.glasses.clear()
	for placed: Array in glasses.values():
		_lasers.glasses.append_array(placed)
	Contacts.bend(_swarm, _lasers.glasses)
	for contact in Contacts.hits(_swarm, bodies):
		_land(contact)
	for body in bodies:
		for shot: Shot in Contacts.grazes(_swarm, body, body.graze) if body.graze > 0.0 else []:
			_news.append(_tell.bind(grazed, shot, body))


func _end(ending: Array[Shot]) -> void:
	for shot in ending:
		if not shot.swarm:
			continue
		if _swarm.holds(shot.position) or (not _lasers.is_fenced and _swarm.may_return(shot)):
			if shot.expires == tick + 1:
				_bursts.start_for(shot, "cancel")
			else:
				_swarm.rest_outside(shot.id)
			continue
		shot.remove()
		if _lasers.is_fenced:
			_bursts.start_for(shot, "impact")


func _land(contact: Contacts.Contact) -> void:
	var shot := contact.shot
	if not shot.dead:
		shot.remove()
		shot.steer(tick, contact.point, shot.heading.angle(), shot.speed, 0.0, 0.0)
		_bursts.start_for(shot, "impact")
	if not contact.body.node:
		return
	for child in contact.body.node.get_children():
		if child is Shield:
			child.hit_from(to_global(contact.point), shot.damage)
	_news.append(_tell.bind(hit, shot, contact.body))


# An earlier listener may have freed the body.
func _tell(news: Signal, shot: Shot, body: Body) -> void:
	if is_instance_valid(body.node):
		news.emit(shot, body.node)


# A circle as a body for the bullets of each side that is meant.
func _circles(centre: Vector2, radius: float, whose: Whose) -> Array[Body]:
	_catch_up()
	var circles: Array[Body] = []
	for role: Body.Role in [Body.Role.PLAYER, Body.Role.ENEMY]:
		if whose & (Whose.ENEMY if role == Body.Role.PLAYER else Whose.PLAYER):
			circles.append(Body.new(role))
			circles[-1].be_circle(centre, radius)
	return circles
