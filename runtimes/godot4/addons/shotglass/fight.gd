@tool
@icon("icons/fight.svg")
class_name ShotglassFight
extends "res://addons/shotglass/bullets.gd"
## A Shotglass arena's boss and waves, with the arena's centre on the node.
##
## Choose the [member player], and the fight runs the phases, paths and patterns. It is a ShotglassBullets too: the
## player's bullets in it hurt the foes, and [signal hit] tells when the player is hit.

## The boss has woken, or has begun another phase. Phases count from 1.
signal phase_changed(number: int, title: String)
## The boss or a member of a wave has been shot down.
signal foe_died(foe: Foe)
## The boss and all waves are gone.
signal won

const Foe := preload("parts/foe.gd")
const Ground := preload("parts/ground.gd")
const Director := preload("parts/director.gd")

const GUN_GAP := 12.0

## What the foes aim at and hit. An area or a physics body is hit on its shapes, and any other node within the
## radius of the arena's player.
@export var player: Node2D
## From 0, easy, to 1, hard. Below 0, it is the arena's.
@export_range(-1.0, 1.0, 0.01) var rank := -1.0
## The phase to start at, from 1. At 0 the fight starts at its beginning.
@export_range(0, 16) var start_phase := 0:
	set(value):
		start_phase = value
		restart()
## Draws the arena's floor and walls.
@export var shows_ground := true
## Hides what flies outside an arena whose edges are open.
@export var clips := true

## Null if the arena has none. It has [code]health[/code] and its [code]preset[/code].
var boss: Foe:
	get:
		return _director.boss if _director else null
## The boss and the members of waves that can be seen.
var foes: Array[Foe]:
	get:
		return _director.foes if _director else ([] as Array[Foe])
## The boss's phase, from 1.
var phase: int:
	get:
		return _director.phase + 1 if _director else 0
## For the foes that have been shot down.
var score := 0

var _director: Director
var _ground := Ground.new()
var _wave_layer := Node2D.new()
var _boss_layer := Node2D.new()
var _fought := ""
var _is_won := false
var _shoots_at := 0.0


func _init() -> void:
	super()
	for layer: CanvasItem in [_ground, _wave_layer, _boss_layer]:
		_add_layer(layer)
	# The boss lies over its own fire.
	var order: Array[Node] = [_ground, _wave_layer, _lasers, _swarm.records, _boss_layer, _bursts]
	for i in order.size():
		move_child(order[i], i)
	hit.connect(_hurt_if_foe)


func _validate_property(property: Dictionary) -> void:
	super(property)
	# The arena has its own.
	if property.name in ["bounds", "edges", "follows_camera", "camera_margin", "graze_distance"]:
		property.usage = PROPERTY_USAGE_NONE


## Starts the fight anew.
func restart() -> void:
	for foe in foes:
		foe.queue_free()
	if _director:
		_director.stopped = true
	_director = null
	clear()
	score = 0
	_is_won = false
	_fought = preset
	if not data.is_empty():
		_director = Director.new(self, data, start_phase)
		enlist(_director)


## Call it in each physics frame while the fire key is held. It fires the arena's player's guns, at their rate.
func shoot(angle: float = -90.0) -> void:
	if data.is_empty() or tick < _shoots_at:
		return
	var rules: Dictionary = data.player
	_shoots_at = (_shoots_at if tick - _shoots_at < 1.0 else float(tick)) + rules.fire_interval * 60.0
	for gun in int(rules.guns):
		var aside: Vector2 = Numbers.direction(angle + 90.0) * (gun - (rules.guns - 1.0) / 2.0) * GUN_GAP
		fire(rules.bullet, player_position() + aside, angle, rules.bullet_speed, {"hostile": false})


## For the game's other weapons.
func damage(foe: Foe, amount: float) -> void:
	if foe.health == 0.0:
		return
	foe.hurt(amount)
	_director.is_woken = _director.is_woken or foe.is_boss()
	if foe.health > 0.0:
		return
	score += int(foe.preset.score)
	if foe.is_boss() and _director.rules().cancels:
		cancel()
	if data.explosion:
		set_off(data.explosion, foe.position, 0.0, 2.0 if foe.is_boss() else 1.0)
	foe_died.emit(foe)


## Seconds until the boss's phase times out, or INF.
func time_left() -> float:
	return _director.ticks_left() / 60.0 if _director else INF


## Local to the fight. Without a player, it is where the arena's starts.
func player_position() -> Vector2:
	if is_instance_valid(player) and player.is_inside_tree():
		return to_local(player.global_position)
	return Numbers.pair(data.player.at)


func step() -> void:
	super()
	if _director and not _is_won and not _director.any_foe_left():
		_is_won = true
		won.emit()


func _kind() -> String:
	return "arena"


func _adopt() -> void:
	super()
	_ground.arena = data
	if not data.is_empty():
		bounds = Numbers.box(data.bounds)
		edges = Numbers.box(data.floor)
		graze_distance = data.player.graze
		_lasers.is_fenced = data.fenced
		_cancel_burst = data.cancel if data.cancel else {}
	if _director and _fought == preset and not data.is_empty():
		_director.adopt(data)
	else:
		restart()


func _present(back: float) -> void:
	super(back)
	_ground.visible = shows_ground
	var is_clipped: bool = clips and not data.get("fenced", true)
	RenderingServer.canvas_item_set_custom_rect(get_canvas_item(), is_clipped, edges)
	RenderingServer.canvas_item_set_clip(get_canvas_item(), is_clipped)
	_ground.seconds = (tick - back) / 60.0


func _locate_bodies() -> Array[Body]:
	var bodies := super()
	for wall: Array in data.get("walls", []):
		bodies.append(Body.new(Body.Role.WALL))
		bodies[-1].be_box(Numbers.box(wall))
	for foe in foes:
		if foe.health > 0.0:
			bodies.append(Body.new(Body.Role.ENEMY, foe))
			bodies[-1].be_circle(foe.position, foe.preset.radius)
	if _director and is_instance_valid(player) and player.is_inside_tree() and not _bodies.has(player):
		var body := Body.new(Body.Role.PLAYER, player)
		body.graze = graze_distance
		if player is not CollisionObject2D or not body.locate(global_transform.affine_inverse()):
			body.be_circle(player_position(), data.player.radius)
		bodies.append(body)
	return bodies


func _hurt_if_foe(shot: Shot, body: Node2D) -> void:
	if body is Foe:
		damage(body, shot.damage)


func _on_foe_arrived(foe: Foe) -> void:
	(_boss_layer if foe.is_boss() else _wave_layer).add_child(foe)
	foe.reset_physics_interpolation()


func _on_phase_changed(cancels: bool) -> void:
	if cancels:
		cancel()
	_news.append(phase_changed.emit.bind(phase, _director.rules().name))
