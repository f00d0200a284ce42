@tool
extends RefCounted
# One thin lens, where it stands.

const GRAZING := 0.001
const TOLERANCE := 0.001
const MOST_CROSSINGS := 255


class Crossing:
	var number: int
	var distance: float
	var heading: Vector2


var at: Vector2
var axis: Vector2
var focal: float
var aperture: float
var gain: float
# Its preset.
var lens: Dictionary


# The first of some glasses that a ray crosses, or null. `touching` numbers the one that it has just crossed.
static func first_crossing(glasses: Array, from: Vector2, heading: Vector2, reach: float, touching: int) -> Crossing:
	var first: Crossing
	for i in glasses.size():
		var crossing: Crossing = glasses[i].cross(from, heading, reach)
		if not crossing or (i <= touching and crossing.distance < TOLERANCE):
			continue
		if not first or crossing.distance <= first.distance - TOLERANCE:
			first = crossing
			first.number = i
	return first


# At an endless reach, the glass has no rim and may lie behind.
func cross(from: Vector2, heading: Vector2, reach: float) -> Crossing:
	var through := -axis if heading.dot(axis) < 0.0 else axis
	var forward := heading.dot(through)
	var distance := (at - from).dot(through) / maxf(forward, GRAZING)
	var height := through.cross(from + heading * distance - at)
	var misses := distance < -TOLERANCE or distance > reach or absf(height) > aperture / 2.0 + TOLERANCE
	if forward < GRAZING or (misses and reach != INF):
		return null
	var crossing := Crossing.new()
	crossing.distance = distance
	crossing.heading = (through - through.orthogonal() * (through.cross(heading) / forward - height / focal)).normalized()
	return crossing


func box() -> Rect2:
	var half := axis.orthogonal() * (aperture / 2.0)
	return Rect2(at - half, Vector2.ZERO).expand(at + half)


# The hue, saturation and value that show a multiple of the starting damage.
func color_of(boost: float) -> Vector3:
	var colors: Dictionary = lens.colors
	var amount := clampf(log(maxf(boost, 1.0)) / log(colors.max_damage), 0.0, 1.0)
	return Vector3(colors.hue_from, colors.saturation_from, colors.value_from).lerp(Vector3(colors.hue_to, 1, 1), amount)
