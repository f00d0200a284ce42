@tool
extends Node2D
# Bullets in flight. Between two steps a bullet's place has a closed form, so the shader moves it, and nothing is done
# for it in a tick. Each is filed in a cell of a grid, and sleeps until it could have left that cell or the bounds.

const Quads := preload("quads.gd")
const Shot := preload("shot.gd")
const Style := preload("style.gd")
const SHADER := preload("../shaders/bullet.gdshader")

const CELL := 192.0
# How far past its cell a bullet may be.
const SLACK := 24.0
const LONGEST_SLEEP := 126
# Bounds that move no further at once are left to take effect as bullets wake.
const GENTLE_SHIFT := 64.0

var tick := 0
var count := 0
var bounds := Quads.EVERYWHERE:
	set(value):
		var has_jumped := not value.grow(GENTLE_SHIFT).encloses(bounds)
		bounds = value
		if has_jumped:
			for shot in all():
				_wake_at(shot, tick + 1)

var _cells := {}
var _waking: Array[Array] = []
var _longest_step := 0.0
var _additive := Quads.new(SHADER)
var _free_slots := PackedInt32Array()
# Bullets that cover each other keep the order of their birth, so their slots are not used again until compacted.
var _alpha := Quads.new(SHADER)
var _alpha_shots: Array[Shot] = []
var _alpha_holes := 0


func _init() -> void:
	for i in LONGEST_SLEEP + 2:
		_waking.append([])
	add_child(_alpha)
	add_child(_additive)


func _notification(what: int) -> void:
	# A bullet and its cell hold each other.
	if what == NOTIFICATION_PREDELETE:
		for cell: Array in _cells.values():
			for shot: Shot in cell:
				shot.swarm = null
			cell.clear()


func all() -> Array[Shot]:
	var shots: Array[Shot] = []
	for cell: Array in _cells.values():
		shots.append_array(cell)
	return shots


func add(shot: Shot) -> void:
	shot.swarm = self
	count += 1
	replan(shot)


# After its motion has changed. A bullet that starts a tick back is filed when this tick's bullets wake.
func replan(shot: Shot) -> void:
	write(shot)
	if shot.since == tick:
		_file(shot, shot.origin)
	else:
		_wake_at(shot, tick)


func remove(shot: Shot) -> void:
	shot.steer(tick, shot.place_at(tick), shot.angle + shot.turn * (tick - shot.since), shot.speed, 0.0, 0.0)
	_leave_cell(shot)
	release_slot(shot)
	shot.swarm = null
	shot.wakes = -1
	count -= 1


# Looks at the bullets that are due. Gives those that are out of bounds, or in their last tick.
func wake() -> Array[Shot]:
	var ending: Array[Shot] = []
	var due := _waking[tick % _waking.size()]
	_longest_step = 0.0
	for shot: Shot in due:
		if shot.wakes != tick:
			continue
		if shot.expires <= tick:
			remove(shot)
			continue
		var at := shot.place_at(tick)
		_file(shot, at)
		_longest_step = maxf(_longest_step, absf(shot.first_speed + shot.gain * (tick - shot.since)) / 60.0)
		if shot.expires == tick + 1 or not holds(at):
			ending.append(shot)
	due.clear()
	return ending


func holds(at: Vector2) -> bool:
	return at == at.clamp(bounds.position, bounds.end)


# The bullets of one side whose last move may have touched a box.
func near(box: Rect2, hostile: bool) -> Array[Shot]:
	var found: Array[Shot] = []
	var reach := box.grow(Style.widest)
	var searched := reach.grow(maxf(SLACK, _longest_step))
	var cells: Array = []
	if searched.get_area() > _cells.size() * CELL * CELL:
		cells = _cells.values()
	else:
		for y in range(floori(searched.position.y / CELL), floori(searched.end.y / CELL) + 1):
			for x in range(floori(searched.position.x / CELL), floori(searched.end.x / CELL) + 1):
				cells.append(_cells.get(Vector3i(x, y, int(hostile)), []))
	for cell: Array in cells:
		if cell.is_empty() or cell[0].hostile != hostile:
			continue
		for shot: Shot in cell:
			if shot.may_touch(reach, tick):
				found.append(shot)
	return found


func write(shot: Shot) -> void:
	var style := shot.style
	if style.is_laser:
		return
	var quads := _alpha if style.is_alpha else _additive
	if shot.slot < 0:
		_take_slot(shot, quads)
	var records := quads.records
	var first := shot.slot << 2
	records[first] = Color(shot.origin.x, shot.origin.y, shot.angle, shot.first_speed)
	records[first + 1] = Color(shot.gain, shot.turn, shot.since, shot.born)
	records[first + 2] = Color(style.hue + shot.added_hue, shot.saturation_value.x, shot.saturation_value.y, 1.0)
	records[first + 3] = Color(shot.expires, style.look, 0.0, 0.0)
	quads.is_stale = true


func release_slot(shot: Shot) -> void:
	if shot.slot < 0:
		return
	var is_alpha := shot.slot < _alpha_shots.size() and _alpha_shots[shot.slot] == shot
	var quads := _alpha if is_alpha else _additive
	quads.records[(shot.slot << 2) + 2] = Color(0, 0, 0, 0)
	quads.is_stale = true
	if is_alpha:
		_alpha_shots[shot.slot] = null
		_alpha_holes += 1
	else:
		_free_slots.append(shot.slot)
	shot.slot = -1


# After a reload, looks have other places, and may have another blend.
func follow_styles() -> void:
	var shots := all()
	shots.sort_custom(func(a: Shot, b: Shot) -> bool: return Vector2i(a.born, a.slot) < Vector2i(b.born, b.slot))
	for shot in shots:
		release_slot(shot)
		if shot.style.is_retired:
			remove(shot)
		else:
			write(shot)


func present(back: float) -> void:
	if _alpha_holes * 2 > _alpha_shots.size():
		var kept := _alpha_shots.filter(func(shot: Shot) -> bool: return shot != null)
		_alpha_shots.clear()
		_alpha_holes = 0
		_alpha.records.clear()
		for shot: Shot in kept:
			shot.slot = -1
			write(shot)
	if _free_slots.size() << 2 == _additive.records.size():
		_free_slots.clear()
		_additive.records.clear()
	_alpha.present(tick, back)
	_additive.present(tick, back)


func _take_slot(shot: Shot, quads: Quads) -> void:
	if quads == _additive and not _free_slots.is_empty():
		shot.slot = _free_slots[-1]
		_free_slots.resize(_free_slots.size() - 1)
		return
	shot.slot = quads.records.size() >> 2
	quads.records.resize(quads.records.size() + 4)
	if quads == _alpha:
		_alpha_shots.append(shot)


func _file(shot: Shot, at: Vector2) -> void:
	var corner := (at / CELL).floor()
	var key := Vector3i(int(corner.x), int(corner.y), int(shot.hostile))
	if shot.index_in_cell < 0 or key != shot.cell_key:
		_leave_cell(shot)
		var cell: Array = _cells.get_or_add(key, [])
		shot.cell_key = key
		shot.cell = cell
		shot.index_in_cell = cell.size()
		cell.append(shot)
	var low := (corner * CELL - Vector2(SLACK, SLACK)).max(bounds.position)
	var high := (corner * CELL + Vector2(CELL + SLACK, CELL + SLACK)).min(bounds.end)
	var sleep := shot.ticks_within(tick, at, low, high, LONGEST_SLEEP)
	_wake_at(shot, clampi(shot.expires - 1, tick + 1, tick + 1 + (sleep if holds(at) else 0)))


func _leave_cell(shot: Shot) -> void:
	var index := shot.index_in_cell
	if index < 0:
		return
	var cell := shot.cell
	var last: Shot = cell.pop_back()
	if last != shot:
		cell[index] = last
		last.index_in_cell = index
	elif index == 0:
		_cells.erase(shot.cell_key)
	shot.index_in_cell = -1


func _wake_at(shot: Shot, when: int) -> void:
	shot.wakes = when
	_waking[when % (LONGEST_SLEEP + 2)].append(shot)
