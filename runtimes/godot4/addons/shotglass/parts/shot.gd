@tool
extends RefCounted
## A bullet in flight, or what is left of one that has hit. Positions are local to its ShotglassBullets.

# Where an sg_bullet has its fields.
enum { PLACE = 0, HEADING = 16, SPEED = 32, DAMAGE = 40, HUE = 48, ID = 56, PRESET = 60, SIDE = 64, IS_GONE = 68 }

const Core := preload("core.gd")
const Library := preload("../library.gd")

const BYTES := 72

## Its preset's fields, [code]meta[/code] and [code]preset_name[/code].
var preset: Dictionary:
	get: return Library.part(_state.decode_u32(PRESET))
var position: Vector2:
	get: return Core.pair(_now(), PLACE)
	set(value): _change(PLACE, [value.x, value.y])
## The way that it points, of length 1.
var heading: Vector2:
	get: return Core.pair(_now(), HEADING)
	set(value): _change(HEADING, [value.x, value.y])
var speed: float:
	get: return _now().decode_double(SPEED)
	set(value): _change(SPEED, [value])
## In degrees, with its preset's.
var hue: float:
	get: return _now().decode_double(HUE)
	set(value): _change(HUE, [value])
var damage: float:
	get: return _now().decode_double(DAMAGE)
	set(value): _change(DAMAGE, [value])
## Whether it is the enemy's, and so hits the player. Only [code]reflect[/code] may change it.
var hostile: bool:
	get: return _now().decode_s32(SIDE) == 1
## Set it to remove the bullet.
var dead: bool:
	get: return _now()[IS_GONE] != 0
	set(value):
		if value and not dead:
			_state[IS_GONE] = 1
			Core.ask(&"bullet_set", [_bullets, _state])

var _bullets: int
var _state: PackedByteArray


func _now() -> PackedByteArray:
	if _state[IS_GONE] == 0:
		var latest: PackedByteArray = Core.ask(&"bullet_get", [_bullets, _state.decode_u32(ID)], _state)
		if latest.decode_u32(ID) == 0:
			_state[IS_GONE] = 1
		else:
			_state = latest
	return _state


func _change(field: int, numbers: PackedFloat64Array) -> void:
	var is_flying := not dead
	for i in numbers.size():
		_state.encode_double(field + 8 * i, numbers[i])
	if is_flying:
		Core.ask(&"bullet_set", [_bullets, _state])
