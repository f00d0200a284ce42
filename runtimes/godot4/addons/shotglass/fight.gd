@tool
@icon("icons/fight.svg")
class_name ShotglassFight
extends "res://addons/shotglass/bullets.gd"
## A Shotglass arena's foes and items, with the arena's centre on the node.
##
## Choose the [member player], and the fight runs the phases, paths and patterns. It is a ShotglassBullets too: the
## player's bullets in it hurt the foes, and [signal hit] tells when the player is hit.

## The boss has woken, or has begun another phase. Phases count from 1.
signal phase_changed(number: int, title: String)
## A foe has been shot down.
signal foe_died(foe: Foe)
## The player has taken one of the arena's items, whose fields these are.
signal picked_up(item: Dictionary)
## All foes are gone.
signal won

const Foe := preload("parts/foe.gd")

const FOE_BYTES := 56

## What the foes aim at and hit. An area or a physics body is hit on its shapes, and any other node within the
## radius of the arena's player.
@export var player: Node2D
## From 0, easy, to 1, hard. Below 0, it is the arena's.
@export_range(-1.0, 1.0, 0.01) var rank := -1.0:
	set(value):
		rank = value
		if tick == 0:
			restart()
		elif data:
			_ask(&"fight_set_rank", [minf(rank, 1.0)])
## The phase to start at, from 1. At 0 the fight starts at its beginning.
@export_range(0, 16) var start_phase := 0:
	set(value): start_phase = value; restart()
## Draws the arena's floor and walls, and the shadows and trails on it.
@export var shows_ground := true
## Fills the view with the arena's background and clouds.
@export var shows_sky := false
## Hides what flies outside an arena whose edges are open.
@export var clips := true

## Null if the arena has none. It has [code]health[/code] and its [code]preset[/code].
var boss: Foe
## The boss, and the placed enemies and the members of waves that are alive.
var foes: Array[Foe] = []
## The boss's phase, from 1.
var phase := 0
## For the foes that have been shot down.
var score := 0

var _foes_by_id: Dictionary[int, Foe] = {}
var _scored := 0
var _time_left := INF
var _shot_in_frame := -1
var _shot_angle := 0.0


func _init() -> void:
	super()
	_painters.append_array([Painter.new(self, Painter.Part.GROUND), Painter.new(self, Painter.Part.SKY)])


func _validate_property(property: Dictionary) -> void:
	super(property)
	# The arena has its own.
	if property.name in ["bounds", "edges", "follows_camera", "camera_margin", "graze_distance"]:
		property.usage = PROPERTY_USAGE_NONE


## Starts the fight anew.
func restart() -> void:
	var arguments := [data.get(Library.HANDLE), start_phase, minf(rank, 1.0)]
	_take_up(Core.ask(&"fight_create", arguments) if data else Core.ask(&"bullets_create"))
	foes = []
	_free_gone_foes()
	score = 0
	_scored = 0
	_follow_foes()


## Call it in each physics frame while the fire key is held. It fires the arena's player's guns, at their rate.
func shoot(angle: float = -90.0) -> void:
	_shot_in_frame = Engine.get_physics_frames()
	_shot_angle = angle
	if data:
		_ask(&"fight_shoot", [angle])


## For the game's other weapons.
func damage(foe: Foe, amount: float) -> void:
	if foe in foes and foe.health > 0.0:
		_ask(&"fight_damage", [foe.id, amount])
		_tell_events()


## Seconds until the boss's phase times out, or INF.
func time_left() -> float:
	return _time_left


## Local to the fight. Without a player, it is where the arena's starts.
func player_position() -> Vector2:
	if is_instance_valid(player) and player.is_inside_tree() and is_inside_tree():
		return to_local(player.global_position)
	return Vector2(data.player.at[0], data.player.at[1]) if data else Vector2.ZERO


func step() -> void:
	super()
	_free_gone_foes()


# Slow physics has several ticks in one frame.
func _step_by_clock() -> void:
	if _shot_in_frame == Engine.get_physics_frames():
		shoot(_shot_angle)
	step()


func _kinds() -> Array[String]: return ["arena"]
func _renew() -> void: restart()
func _send_bounds(_area: Rect2) -> void: pass


func _adopt() -> void:
	if data:
		bounds = Rect2(data.bounds[0], data.bounds[1], 0, 0).expand(Vector2(data.bounds[2], data.bounds[3]))
		edges = Rect2(data.floor[0], data.floor[1], 0, 0).expand(Vector2(data.floor[2], data.floor[3]))
		graze_distance = data.player.graze


func _present() -> void:
	_painters[Painter.Part.GROUND].is_shown = shows_ground
	_painters[Painter.Part.SKY].is_shown = shows_sky
	for painter: Painter in _painters.slice(0, Painter.Part.SKY):
		RenderingServer.canvas_item_set_custom_rect(painter.root, true, edges)
		RenderingServer.canvas_item_set_clip(painter.root, clips and data.get("edges") == "open")


func _locate_bodies(to_bullets: Transform2D) -> void:
	super(to_bullets)
	if not data:
		return
	_ask(&"fight_set_player", [player_position().x, player_position().y, -1, 0])
	if Bodies.is_solid(player) and player not in _bodies.nodes:
		_bodies.enter(player, Bodies.Role.PLAYER, graze_distance)
		if player is CollisionObject2D and player.get_shape_owners():
			_bodies.add_shapes(player, to_bullets)
		else:
			_bodies.add_hull(Transform2D(0.0, player_position()), [], data.player.radius)


func _tell_events() -> void:
	_follow_foes()
	super()


func _tell(event: Event, source: int) -> void:
	super(event, source)
	match event.type if source == _handle else -1:
		Event.Type.PHASE_CHANGED: phase_changed.emit(event.number, data.boss.phases[event.number - 1].name)
		Event.Type.DIED when event.foe in _foes_by_id: foe_died.emit(_foes_by_id[event.foe])
		Event.Type.PICKED_UP: picked_up.emit(data.items[event.number])
		Event.Type.WON: won.emit()


func _body_of(event: Event) -> Variant:
	return _foes_by_id.get(event.foe) if event.foe else super(event)


func _follow_foes() -> void:
	# The library follows a new export at once.
	if _generation != Library.generation:
		_follow_library()
	for foe in foes:
		foe.health = 0.0
	foes = []
	var all: PackedByteArray = _ask(&"foe_list", [], PackedByteArray()) if data else PackedByteArray()
	for offset in range(0, all.size(), FOE_BYTES):
		var id := all.decode_s32(offset + 40)
		var foe: Foe = _foes_by_id[id] if id in _foes_by_id else Foe.new()
		foe._follow(all.slice(offset, offset + FOE_BYTES), data)
		foes.append(foe)
		if id not in _foes_by_id:
			_foes_by_id[id] = foe
			add_child(foe, false, INTERNAL_MODE_FRONT)
	boss = foes[0] if foes and foes[0].is_boss() else null
	var status: Variant = _ask(&"status_get", [], null) if data else null
	if status:
		_time_left = status.decode_double(24) if status.decode_double(24) >= 0.0 else INF
		score += status.decode_s32(36) - _scored
		_scored = status.decode_s32(36)
		phase = status.decode_s32(40)


func _free_gone_foes() -> void:
	for foe: Foe in _foes_by_id.values():
		if foe not in foes:
			_foes_by_id.erase(foe.id)
			foe.queue_free()
