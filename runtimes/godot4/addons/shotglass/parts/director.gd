@tool
extends "source.gd"
# Moves a fight's boss and waves, and has them fire.

const Fight := preload("../fight.gd")
const Foe := preload("foe.gd")

const BOSS_TURN_RATE := 70.0
# The boss comes no nearer to the player.
const BOSS_DISTANCE := 260.0
const ON_ROUTE := 0.001

var boss: Foe
var foes: Array[Foe] = []
# From 0.
var phase := 0
var is_woken := false

var _fight: Fight
var _arena: Dictionary
# By the numbers of their wave and of themselves. One that is gone is null.
var _members := {}
var _skips_waves := false
# A timeout or the start has passed those before it.
var _earliest_phase := 0
var _phase_began := -1
var _along_route := 0.0


# A route is x, y and the distance so far, for each of its points. Past its end, one stays there.
static func on_route(route: Array, distance: float) -> Vector2:
	for i in range(3, route.size(), 3):
		if route[i + 2] > distance:
			var share := inverse_lerp(route[i - 1], route[i + 2], distance)
			return Vector2(route[i - 3], route[i - 2]).lerp(Vector2(route[i], route[i + 1]), share)
	return Vector2(route[-3], route[-2])


func _init(fight: Fight, arena: Dictionary, start_phase: int) -> void:
	_fight = fight
	_arena = arena
	if not arena.boss:
		return
	boss = Foe.new(arena.boss)
	boss.position = Numbers.pair(arena.boss.at)
	if arena.boss.aims:
		boss.facing = Numbers.degrees_of(Numbers.pair(arena.player.at) - boss.position)
	if start_phase > 0:
		phase = mini(start_phase, arena.boss.phases.size()) - 1
		_earliest_phase = phase
		is_woken = true
		_skips_waves = arena.boss.waits
		boss.health *= maxf(rules().below, 0.01) if phase > 0 else 1.0
		boss.position = on_route(rules().route, 0.0) if rules().route else boss.position
	_add(boss)


# Takes an edit without a restart.
func adopt(arena: Dictionary) -> void:
	_arena = arena
	if boss and arena.boss:
		boss.preset = arena.boss
		phase = mini(phase, arena.boss.phases.size() - 1)
		_earliest_phase = mini(_earliest_phase, phase)
	elif boss:
		boss.health = 0.0
	for key: Vector2i in _members:
		if _members[key] and key.x < arena.waves.size():
			_members[key].preset = arena.waves[key.x]
		elif _members[key]:
			_members[key].health = 0.0


# The boss's phase.
func rules() -> Dictionary:
	return boss.preset.phases[phase]


func ticks_left() -> float:
	if _phase_began < 0 or phase + 1 == boss.preset.phases.size() or rules().timeout == 0.0:
		return INF
	return _phase_began + Numbers.to_ticks(rules().timeout) - age


func any_foe_left() -> bool:
	return (boss and boss.health > 0.0) or _any_wave_left()


func fire(interpreter: Interpreter) -> void:
	var has_boss := boss and boss.health > 0.0
	if has_boss and _is_boss_awake():
		if _phase_began < 0:
			_phase_began = age
			_fight._on_phase_changed(false)
		if age > 0:
			_follow_phases()
			_move_boss()
	for number: int in _arena.waves.size() if age > 0 and not _skips_waves else 0:
		_move_wave(number)
	if has_boss and _is_boss_awake():
		_fire_from(boss, rules(), interpreter)
	for foe: Foe in foes.duplicate():
		if foe != boss:
			_fire_from(foe, foe.preset, interpreter)
		foe.animate()
		if foe.is_gone():
			_remove(foe)
	age += 1


func _add(foe: Foe) -> void:
	foes.append(foe)
	_fight._on_foe_arrived(foe)


func _remove(foe: Foe) -> void:
	foe.hide()
	# The game may still ask for the boss's health.
	if foe != boss:
		foes.erase(foe)
		_members[_members.find_key(foe)] = null
		foe.queue_free()


func _any_wave_left() -> bool:
	for number: int in 0 if _skips_waves else _arena.waves.size():
		for member: int in _arena.waves[number].arrivals.size():
			var key := Vector2i(number, member)
			if not _members.has(key) or (_members[key] and _members[key].health > 0.0):
				return true
	return false


func _is_boss_awake() -> bool:
	return is_woken or not boss.preset.waits or not _any_wave_left()


func _move_wave(number: int) -> void:
	var wave: Dictionary = _arena.waves[number]
	for member: int in wave.arrivals.size():
		var key := Vector2i(number, member)
		var distance: float = (age - wave.arrivals[member]) * Numbers.TICK * wave.speed
		if distance >= 0.0 and not _members.has(key):
			_members[key] = Foe.new(wave)
			_members[key].member = member
			_members[key].position = on_route(wave.route, distance)
			_add(_members[key])
		var foe: Foe = _members.get(key)
		if not foe or foe.health == 0.0:
			continue
		foe.position = on_route(wave.route, distance)
		var ahead := on_route(wave.route, distance + 1.0) - foe.position
		foe.facing = Numbers.degrees_of(ahead) if ahead else foe.facing
		if distance > wave.route[-1]:
			foe.health = 0.0


func _follow_phases() -> void:
	if ticks_left() <= 0.0:
		_earliest_phase = phase + 1
	var due := 0
	var lowest := 2.0
	for number: int in boss.preset.phases.size():
		var below: float = boss.preset.phases[number].below
		if boss.health <= below * boss.preset.health and below < lowest:
			due = number
			lowest = below
	if phase == maxi(due, _earliest_phase):
		return
	var cancels: bool = rules().cancels
	phase = maxi(due, _earliest_phase)
	_phase_began = age
	_along_route = 0.0
	boss.start_firing_anew()
	_fight._on_phase_changed(cancels)


# It flies straight to its route first. Without one, it closes in on the player.
func _move_boss() -> void:
	var player := _fight.player_position()
	var step: float = rules().speed * Numbers.TICK
	if boss.preset.aims:
		boss.turn_towards(player, BOSS_TURN_RATE)
	if rules().route:
		if boss.position.distance_to(_route_goal()) < ON_ROUTE:
			_along_route += step
		boss.position = boss.position.move_toward(_route_goal(), step + ON_ROUTE * float(_along_route > 0.0))
	elif boss.position.distance_to(player) > BOSS_DISTANCE:
		boss.position = boss.position.move_toward(player, step)


func _route_goal() -> Vector2:
	var route: Array = rules().route
	return on_route(route, fmod(_along_route, route[-1]) if route[-1] > 0.0 else 0.0)


# One that flies along a path holds its fire until it can be seen.
func _fire_from(foe: Foe, own_rules: Dictionary, interpreter: Interpreter) -> void:
	var area := Numbers.box(_arena.floor)
	if foe.health > 0.0 and (not own_rules.route or foe.position == foe.position.clamp(area.position, area.end)):
		foe.fire(own_rules.patterns, _fight.player_position(), _arena.rank if _fight.rank < 0.0 else _fight.rank, interpreter)
