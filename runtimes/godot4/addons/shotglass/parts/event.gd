@tool
extends RefCounted
## Something that has happened among bullets, in a fight or in a game.

enum Type { FIRED, HIT, GRAZED, DAMAGED, DIED, PICKED_UP, PHASE_CHANGED, ARRIVED, LEFT, BOMBED, WON, LOST }

const Core := preload("core.gd")
const Library := preload("../library.gd")

const BYTES := 120
const TYPE := 96

var type: Type
## The bullet or the laser; else the sprite of the foe, the player or the item; else the arena.
var preset: Dictionary:
	get: return Library.part(bytes.decode_u32(112))
## Such as "orb.bullet".
var preset_name: String:
	get: return preset.get("preset_name", "")
var position: Vector2:
	get: return Core.pair(bytes, 72)
## The damage.
var amount: float:
	get: return bytes.decode_double(88)
## Whether it has befallen a game's player.
var is_players: bool:
	get: return bytes.decode_s32(100) == -2
## The foe's id, or 0.
var foe: int:
	get: return bytes.decode_s32(104)
## The phase, from 1, or the item, from 0.
var number: int:
	get: return bytes.decode_s32(108)
# An sg_event.
var bytes: PackedByteArray


# A tick may fire thousands, so those are left out unless someone listens.
static func each(effect: int, has_fired: bool, tell: Callable) -> void:
	var all: PackedByteArray = Core.ask(&"events", [effect], PackedByteArray()) if effect else PackedByteArray()
	for start in range(0, all.size(), BYTES):
		if (has_fired or all[start + TYPE] != Type.FIRED) and tell.is_valid():
			var event := new()
			event.bytes = all.slice(start, start + BYTES)
			event.type = all[start + TYPE] as Type
			tell.call(event)
