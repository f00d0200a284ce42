@tool
extends RefCounted
# The arithmetic that the effects share.

const TICK := 1.0 / 60.0
const MISSED := -1.0
const LOW_32 := 0xffffffff


static func to_ticks(seconds: float) -> int:
	return roundi(seconds * 60.0)


static func pair(row: Array) -> Vector2:
	return Vector2(row[0], row[1])


# As a Vector4, since a shader would take a Color for sRGB.
static func four(row: Array) -> Vector4:
	return Vector4(row[0], row[1], row[2], row[3])


static func color(row: Array) -> Color:
	return Color(row[0], row[1], row[2], row[3])


static func box(row: Array) -> Rect2:
	return Rect2(row[0], row[1], row[2] - row[0], row[3] - row[1])


# Right angles come out exact, as in the editor.
static func sine(degrees: float) -> float:
	return 0.0 if fmod(degrees, 180.0) == 0.0 else sin(deg_to_rad(degrees))


static func direction(degrees: float) -> Vector2:
	return Vector2(sine(degrees + 90.0), sine(degrees))


static func degrees_of(way: Vector2) -> float:
	return rad_to_deg(atan2(way.y, way.x))


static func turned(way: Vector2, by: Vector2) -> Vector2:
	return way * by.x - way.orthogonal() * by.y


static func unit_or(way: Vector2, otherwise: Vector2) -> Vector2:
	return way.normalized() if way.length_squared() > 1e-12 else otherwise


# The share of a step at which it first touches a disc, or MISSED.
static func enters_disc(from: Vector2, step: Vector2, centre: Vector2, radius: float) -> float:
	var offset := from - centre
	var outside := offset.length_squared() - radius * radius
	if outside <= 0.0:
		return 0.0
	var approach := -offset.dot(step)
	var squared := step.length_squared()
	var discriminant := squared * radius * radius - offset.cross(step) ** 2
	if approach <= 0.0 or discriminant < 0.0:
		return MISSED
	var share := (approach - sqrt(discriminant)) / squared
	return share if share <= 1.0 else MISSED


static func enters_box(from: Vector2, step: Vector2, area: Rect2) -> float:
	var enter := 0.0
	var leave := 1.0
	for axis in 2:
		var to_low := area.position[axis] - from[axis]
		var to_high := area.end[axis] - from[axis]
		if minf(step[axis], 0.0) > to_high or maxf(step[axis], 0.0) < to_low:
			return MISSED
		if step[axis] != 0.0:
			enter = maxf(enter, minf(to_low / step[axis], to_high / step[axis]))
			leave = minf(leave, maxf(to_low / step[axis], to_high / step[axis]))
	return enter if enter <= leave else MISSED


# The factors are taken less 2^32, so that no product overflows.
static func scramble(bits: int) -> int:
	bits &= LOW_32
	bits = ((bits ^ (bits >> 16)) * (0x85ebca6b - LOW_32 - 1)) & LOW_32
	bits = ((bits ^ (bits >> 13)) * (0xc2b2ae35 - LOW_32 - 1)) & LOW_32
	return bits ^ (bits >> 16)


# The editor's own streams of numbers, so that a seed looks the same in the game. This gives a stream's first state.
static func stream(first: int, key: int = 0, subkey: int = 0) -> int:
	return scramble(scramble(scramble(first) + key) + subkey)


static func later_state(state: int, draws: int = 1) -> int:
	return (state + draws * 0x9e3779b9) & LOW_32


# A stream's first, second or later number, from 0 to 1.
static func chance(state: int, number: int) -> float:
	return scramble(later_state(state, number)) / 4294967296.0
