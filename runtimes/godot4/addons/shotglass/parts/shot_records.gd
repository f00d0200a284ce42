@tool
extends Node2D
# Draws the bullets in flight. A bullet's record is written only when it is fired or a step begins.
# shaders/bullet.gdshader says what its numbers are.

const Quads := preload("quads.gd")
const Shot := preload("shot.gd")
const SHADER := preload("../shaders/bullet.gdshader")

const EMPTY := Color(0, 0, 0, 0)

# Four Colors for each id. The swarm writes them itself, and says when it has.
var additive := PackedColorArray()
var has_changed := false

var _additive := Quads.new(SHADER)
# Bullets that cover each other keep the order of their birth, so their slots are not used again until compacted.
var _alpha := Quads.new(SHADER)
var _alpha_slots := {}


func _init() -> void:
	add_child(_alpha)
	add_child(_additive)
	_additive.records = additive


func write_alpha(shot: Shot, record: Array[Color]) -> void:
	var records := _alpha.records
	var first: int = _alpha_slots.get_or_add(shot, records.size())
	records.resize(maxi(records.size(), first + 4))
	for i in 4:
		records[first + i] = record[i]
	_alpha.is_stale = true


func erase_alpha(shot: Shot) -> void:
	if _alpha_slots.has(shot):
		_alpha.records[_alpha_slots[shot] + 2] = EMPTY
		_alpha.is_stale = true
		_alpha_slots.erase(shot)


func present(tick: int, back: float) -> void:
	if _alpha.records.size() > 8 * _alpha_slots.size():
		var kept := PackedColorArray()
		for shot: Shot in _alpha_slots:
			var first: int = _alpha_slots[shot]
			_alpha_slots[shot] = kept.size()
			kept.append_array(_alpha.records.slice(first, first + 4))
		_alpha.replace(kept)
	_additive.is_stale = _additive.is_stale or has_changed
	has_changed = false
	_alpha.present(tick, back)
	_additive.present(tick, back)
