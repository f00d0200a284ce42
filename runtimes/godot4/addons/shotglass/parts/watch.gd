@tool
extends RefCounted
# Keeps track of which of one side's bullets are near the boxes that are being asked for. The others sleep by a clock
# that counts ticks, and runs faster while a box moves, until they could have come near.

const Shot := preload("shot.gd")
const Swarm := preload("swarm.gd")

const LONGEST_SLEEP := 180
# Sleepers lie in a ring of lists, and this masks a time to its list.
const LAST_LIST := 255
# A box that moves this far takes a tick off every bullet's sleep.
const STRIDE := 2.5
# A box that is further from all others is a new one, for which every bullet must be looked at.
const LONGEST_MOVE := 96.0
const TICKS_UNTIL_DROPPED := 8
const AWAKE := -2


class Zone:
	# All that has been asked of it in the tick `asked_at`.
	var asked: Rect2
	var asked_at: int
	var moved_in_tick := 0.0


var _zones: Array[Zone] = []
var _boxes: Array[Rect2] = []
var _clock := 0
var _moved_in_tick := 0.0
var _moved_since_stride := 0.0
var _waking: Array[PackedInt32Array] = []
# By id: the time on the clock at which a bullet wakes.
var _wakes := PackedInt64Array()
# By id, for those that do not sleep: a box that holds the last move.
var _nearby := {}
# The swarm's own columns.
var _starts: PackedColorArray
var _changes: PackedColorArray
var _top_steps: PackedFloat64Array


func _init(starts: PackedColorArray, changes: PackedColorArray, top_steps: PackedFloat64Array) -> void:
	_starts = starts
	_changes = changes
	_top_steps = top_steps
	for i in LAST_LIST + 1:
		_waking.append(PackedInt32Array())


func make_room(ids: int) -> void:
	_wakes.resize(ids)


func forget(id: int) -> void:
	if _wakes[id] == AWAKE:
		_nearby.erase(id)
	_wakes[id] = -1


func look_at(id: int, at: Vector2) -> void:
	var gap := INF
	for box in _boxes:
		gap = minf(gap, at.distance_to(at.clamp(box.position, box.end)))
	var sleep := int(minf(gap / maxf(_top_steps[id], STRIDE) - 1.0, LONGEST_SLEEP))
	if _wakes[id] == AWAKE:
		_nearby.erase(id)
	if sleep < 1:
		_wakes[id] = AWAKE
		_nearby[id] = Rect2(at, Vector2.ZERO).grow(_top_steps[id])
	elif gap == INF:
		_wakes[id] = -1
	else:
		_wakes[id] = _clock + sleep
		_waking[(_clock + sleep) & LAST_LIST].append(id)


func step(swarm: Swarm) -> void:
	if _zones.is_empty() and _nearby.is_empty():
		return
	for i in range(_zones.size() - 1, -1, -1):
		_boxes[i] = _zones[i].asked
		_zones[i].moved_in_tick = 0.0
		if swarm.tick - _zones[i].asked_at > TICKS_UNTIL_DROPPED:
			_zones.remove_at(i)
			_boxes.remove_at(i)
	_moved_in_tick = 0.0
	_advance(swarm)
	for id: int in _nearby.keys():
		look_at(id, Swarm.place_on(_starts[id], _changes[id], swarm.tick))


func near(swarm: Swarm, box: Rect2, hostile: bool) -> Array[Shot]:
	if not _stretch_a_zone(swarm, box):
		_zones.append(Zone.new())
		_zones[-1].asked = box
		_zones[-1].asked_at = swarm.tick
		_boxes.append(box)
		for shot in swarm.shots:
			if shot and shot.hostile == hostile:
				look_at(shot.id, shot.position)
	var found: Array[Shot] = []
	for id: int in _nearby:
		if box.intersects(_nearby[id], true):
			found.append(swarm.shots[id])
	return found


# Tells whether any was near enough to take in a box.
func _stretch_a_zone(swarm: Swarm, box: Rect2) -> bool:
	var nearest := -1
	var least := LONGEST_MOVE
	for i in _boxes.size():
		var overhang := (_boxes[i].position - box.position).max(box.end - _boxes[i].end).maxf(0.0).length()
		if overhang < least:
			nearest = i
			least = overhang
	if nearest < 0:
		return false
	var zone := _zones[nearest]
	zone.asked = zone.asked.merge(box) if zone.asked_at == swarm.tick else box
	zone.asked_at = swarm.tick
	zone.moved_in_tick += least
	_boxes[nearest] = _boxes[nearest].merge(box)
	# Zones move side by side, so only the furthest counts.
	_moved_since_stride += maxf(zone.moved_in_tick - _moved_in_tick, 0.0)
	_moved_in_tick = maxf(_moved_in_tick, zone.moved_in_tick)
	var strides := int(_moved_since_stride / STRIDE)
	_moved_since_stride -= strides * STRIDE
	for i in strides:
		_advance(swarm)
	return true


func _advance(swarm: Swarm) -> void:
	_clock += 1
	var tick := swarm.tick
	var due := _waking[_clock & LAST_LIST]
	for id in due:
		if _wakes[id] == _clock:
			look_at(id, Swarm.place_on(_starts[id], _changes[id], tick))
	due.clear()
