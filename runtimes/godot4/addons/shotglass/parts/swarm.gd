@tool
extends RefCounted
# Where the bullets are. Between two steps a bullet's place has a closed form, so the shader moves it, and nothing is
# done for it in a tick. It sleeps until it could have left the bounds, or have reached something that is watched.

const Shot := preload("shot.gd")
const Watch := preload("watch.gd")
const Records := preload("shot_records.gd")

const LONGEST_SLEEP := 254
const LAST_LIST := Watch.LAST_LIST
const IDS_IN_ROW := 256
# Bounds that move no further at once are left to take effect as bullets wake, which they then do in a second.
const GENTLE_SHIFT := 64.0

var tick := 0
var count := 0
var bounds: Rect2:
	set(value):
		var has_jumped := not value.grow(GENTLE_SHIFT).encloses(bounds)
		_least_haste = 120.0 / (LONGEST_SLEEP if has_jumped or value.encloses(bounds) else 60)
		_sides = Vector4(value.position.x, value.position.y, -value.end.x, -value.end.y)
		bounds = value
		for shot: Shot in all() if has_jumped else []:
			_wakes[shot.id] = tick + 1
			_waking[(tick + 1) & LAST_LIST].append(shot.id)
var records := Records.new()

# By each bullet's id. The loops that wake bullets read these, since objects are several times slower.
var shots: Array[Shot] = []
var _starts := PackedColorArray()
var _changes := PackedColorArray()
var _expiries := PackedInt64Array()
var _wakes := PackedInt64Array()
# No move is longer before the bullet is next planned, or for a watch's longest sleep after that.
var _top_steps := PackedFloat64Array()

var _records := records.additive
var _free_ids: Array[int] = []
var _waking: Array[PackedInt32Array] = []
var _players_count := 0
var _sides: Vector4
var _least_haste: float
var _ending: Array[Shot] = []
var _enemy_watch := Watch.new(_starts, _changes, _top_steps)
var _player_watch := Watch.new(_starts, _changes, _top_steps)


func _init() -> void:
	bounds = Records.Quads.EVERYWHERE
	for i in LAST_LIST + 1:
		_waking.append(PackedInt32Array())


func all() -> Array[Shot]:
	return shots.filter(func(shot: Shot) -> bool: return shot != null)


func remove(shot: Shot, id: int, hostile: bool) -> void:
	hide(shot, id)
	(_enemy_watch if hostile else _player_watch).forget(id)
	shots[id] = null
	_wakes[id] = -1
	_free_ids.append(id)
	count -= 1
	_players_count -= int(not hostile)


# Takes a bullet's new motion. One that is new here has the id -1. Gives its id.
func launch(shot: Shot, id: int, hostile: bool, start: Color, change: Color, paint: Color, expires: int) -> int:
	if id < 0:
		if _free_ids.is_empty():
			_grow()
		id = _free_ids.pop_back()
		shots[id] = shot
		count += 1
		_players_count += int(not hostile)
	_starts[id] = start
	_changes[id] = change
	_expiries[id] = expires
	var at := place_on(start, change, tick) if change.b < tick else Vector2(start.r, start.g)
	# One that has just been steered has made this tick's move.
	if _plan(id, at) and change.b == tick - 1:
		_ending.append(shot)
	(_enemy_watch if hostile else _player_watch).look_at(id, at)
	var style := shot.style
	var end := Color(float(expires), float(style.look), 0.0, 0.0)
	if style.is_additive:
		_records[id * 4] = start
		_records[id * 4 + 1] = change
		_records[id * 4 + 2] = paint
		_records[id * 4 + 3] = end
		records.has_changed = true
	elif not style.is_laser:
		records.write_alpha(shot, [start, change, paint, end])
	return id


# Until it is launched again.
func hide(shot: Shot, id: int) -> void:
	if _records[id * 4 + 2].a == 0.0:
		records.erase_alpha(shot)
	_records[id * 4 + 2] = Records.EMPTY
	records.has_changed = true


# Call it before an enemy's bullet is launched as the player's.
func win_over(id: int) -> void:
	_enemy_watch.forget(id)
	_players_count += 1


# `start` is a place, an angle and a speed. `change` is what each tick adds to the speed and to the angle, and the tick
# from which it does.
static func place_on(start: Color, change: Color, when: int) -> Vector2:
	var ticks := when - change.b
	var middle := ticks * 0.5 + 0.5
	# The sum of all its moves, as in shaders/bullet.gdshader. The least turn spares a straight one its own formula.
	var half := change.g * 0.5 + 1e-12
	var half_sine := sin(half)
	var chord := sin(ticks * half) / half_sine
	var lean := (chord * cos(half) - ticks * cos(ticks * half)) / (2.0 * half_sine) if change.g else 0.0
	var sum := Vector2((start.a + change.r * middle) * chord, change.r * lean)
	return Vector2(start.r, start.g) + sum.rotated(start.b + change.g * middle) / 60.0


# Looks at the bullets that are due. Gives those that are out of bounds, or in their last tick.
func wake() -> Array[Shot]:
	var due := _waking[tick & LAST_LIST]
	for id in due:
		if _wakes[id] != tick:
			continue
		if _expiries[id] <= tick:
			shots[id].remove()
		elif _plan(id, place_on(_starts[id], _changes[id], tick)):
			_ending.append(shots[id])
	due.clear()
	_enemy_watch.step(self)
	_player_watch.step(self)
	var ending := _ending
	_ending = []
	return ending


func has_any(hostile: bool) -> bool:
	return count > _players_count if hostile else _players_count > 0


func holds(at: Vector2) -> bool:
	return at == at.clamp(bounds.position, bounds.end)


# Whether it could be back over each side that it is beyond, if all that changes its velocity drew it that way.
func may_return(shot: Shot) -> bool:
	# A ribbon is laid up to its head's first place outside.
	var was_inside := holds(shot.last_place())
	if (shot.is_steered and not shot.is_reflected) or (shot.style.is_laser and was_inside):
		return true
	var at := shot.position
	var heading := shot.heading
	var gaps := _sides - Vector4(at.x, at.y, -at.x, -at.y)
	var inwards := Vector4(heading.x, heading.y, -heading.x, -heading.y)
	var step := shot.speed / 60.0
	var gain := shot.change.r / 60.0
	var moves := float(shot.expires - tick - 1)
	var chord := absf(2.0 * sin(shot.change.g / 2.0))
	var fastest := maxf(absf(step), absf(step + gain * moves))
	var gap := gaps[gaps.max_axis_index()]
	# One that turns is judged as it leaves, and not again while its circle reaches the bounds.
	if chord > 0.0 and not was_inside and gap * chord <= 2.0 * absf(step):
		return true
	if gap * chord > 2.0 * (fastest + absf(gain) * moves):
		return false
	var turning_pull := absf(gain) + chord * fastest if chord > 0.0 else 0.0
	for side in 4:
		var pull := maxf(turning_pull, gain * inwards[side])
		if gaps[side] > maxf((step * inwards[side] + pull * (moves + 1.0) / 2.0) * moves, 0.0):
			return false
	return true


# Lets a turning bullet that `may_return` has spared sleep for as long as it would surely be spared again.
func rest_outside(id: int) -> void:
	var change := _changes[id]
	var chord := absf(2.0 * sin(change.g / 2.0))
	if chord == 0.0:
		return
	var at := place_on(_starts[id], change, tick)
	var gaps := _sides - Vector4(at.x, at.y, -at.x, -at.y)
	var gap := gaps[gaps.max_axis_index()]
	var step := absf(_starts[id].a + change.r * (tick - change.b)) / 60.0
	var gain := absf(change.r) / 60.0
	var ticks := LONGEST_SLEEP if gap > 0.0 else 0
	while ticks > 1:
		var moves := float(_expiries[id] - tick - 1 - ticks)
		var fastest := step + gain * ticks
		var slowest := maxf(step - gain * ticks, 0.0)
		var furthest := gap + fastest * ticks
		var circles_outside := gap > fastest * ticks and furthest * chord <= 2.0 * slowest
		var is_in_reach := furthest * chord <= 2.0 * (slowest + gain * moves)
		var has_time := furthest <= ((gain + chord * slowest) * (moves + 1.0) / 2.0 - fastest) * moves
		if moves >= 0.0 and (circles_outside or (is_in_reach and has_time)):
			_top_steps[id] = fastest + gain * Watch.LONGEST_SLEEP
			_wakes[id] = tick + ticks
			_waking[(tick + ticks) & LAST_LIST].append(id)
			return
		ticks >>= 1


# The bullets of one side whose last move may have touched a box. It is quick for a box that is asked for in tick
# after tick, in much the same place.
func near(box: Rect2, hostile: bool) -> Array[Shot]:
	return (_enemy_watch if hostile else _player_watch).near(self, box, hostile)


# By a whole row of the records' texture at a time.
func _grow() -> void:
	var size := shots.size() + IDS_IN_ROW
	_free_ids.assign(range(size - 1, shots.size() - 1, -1))
	for column: Variant in [shots, _starts, _changes, _expiries, _wakes, _top_steps]:
		column.resize(size)
	_enemy_watch.make_room(size)
	_player_watch.make_room(size)
	for i in 4 * IDS_IN_ROW:
		_records.append(Records.EMPTY)


# Lets it sleep until it could have left the bounds. Tells whether it has, or is in its last tick.
func _plan(id: int, at: Vector2) -> bool:
	var gaps := Vector4(at.x, at.y, -at.x, -at.y) - _sides
	var change := _changes[id]
	var gain := change.r
	var speed := _starts[id].a + gain * (tick - change.b)
	var when := _expiries[id] - 1
	var is_ending := when <= tick or gaps[gaps.min_axis_index()] < 0.0
	if is_ending:
		when = tick + 1
	else:
		var heading := Vector2.from_angle(_starts[id].b + change.g * (tick - change.b))
		var step := heading * speed
		var bend := heading * gain - step.orthogonal() * change.g
		# After n ticks it has come at most (step * n + pull * n * (n + 1)) / 60 nearer to a side. The pull is what now
		# bends it that way, and what its turning may add to that.
		var most := absf(gain) + absf(change.g) * (absf(speed) + absf(gain) * LONGEST_SLEEP)
		var added := absf(change.g) * (most + absf(gain)) * (LONGEST_SLEEP / 3.0 + 1.0)
		var pull := Vector4(added - bend.x, added - bend.y, added + bend.x, added + bend.y).clampf(0.0, most) * 0.5
		var closing := pull + Vector4(-step.x, -step.y, step.x, step.y)
		var squares := closing * closing + gaps * pull * 240.0
		var haste := (closing + Vector4(sqrt(squares.x), sqrt(squares.y), sqrt(squares.z), sqrt(squares.w))) / gaps.maxf(1e-4)
		when = mini(when, tick + 1 + int(120.0 / maxf(haste[haste.max_axis_index()], _least_haste)))
	_top_steps[id] = (absf(speed) + absf(gain) * (when - tick + Watch.LONGEST_SLEEP)) / 60.0
	_wakes[id] = when
	_waking[when & LAST_LIST].append(id)
	return is_ending
