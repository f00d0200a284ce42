@tool
extends RefCounted
# What runs a program: a bullet, a layer of a pattern, or an unseen source that a bullet has left behind.
# A bearing is an angle in degrees, clockwise from straight up.

# A runner's own registers, of which the first four can glide. Each thread's follow, and then the passing ones.
enum {
	BEARING, SPEED, DRIFT_X, DRIFT_Y, MOVED_X, MOVED_Y, PLACE_X, PLACE_Y, STYLE, GONE, RANK,
	LAST_BEARING, LAST_SPEED, HAS_BEARING, HAS_SPEED, ACTED_AT,
	SHOT_STYLE, SHOT_ALONG, SHOT_ACROSS, SHOT_ACCELERATION, SHOT_TURN, SHOT_TICKS, SHOT_HUE, AHEAD, NOW, THREADS, LATE,
	REGISTERS,
}

const Numbers := preload("numbers.gd")
const Shot := preload("shot.gd")
const Style := preload("style.gd")

const NEVER := 1 << 60


# What a pattern and all that it has fired share.
class Family:
	var styles: Array[Style] = []
	# For each style, whether a BulletML script fires it.
	var script_styles := []
	var target := Vector2.INF
	var salt := 0
	var is_hostile := false


class Program:
	# Four numbers for each instruction: its op, count and number, and which of the places it was made from.
	var code: PackedFloat64Array
	var places: Array


# A register on its way to a value.
class Glide:
	var from: float
	var to: float
	var rate: float
	var start: int
	var ends: int


# One line of a program's work.
class Strand:
	var next: int
	var frame := 0
	var top: int
	var stack: PackedFloat64Array
	var clock := NEVER
	var ends := NEVER
	var shines := false
	var registers := PackedFloat64Array([0, 0, 0, 0, 0])
	var glides := {}

	func _init(address: int, arguments: PackedFloat64Array) -> void:
		next = address
		# As if it had been called from -1.
		stack = arguments + PackedFloat64Array([-1, 0])
		top = stack.size()

	func goes_on() -> bool:
		return clock < ends and (next >= 0 or not glides.is_empty())


var family: Family
var program: Program
var registers := PackedFloat64Array([0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0])
var strands: Array[Strand] = []
var random := 0
var children := 0
var shot: Shot
var expires := 0

var at := Vector2.ZERO
# Without one, it faces along its bearing.
var facing := Vector2.ZERO
var radius := 0.0
# Strands that are behind this tick fire nothing.
var quiet_until := -NEVER
var holds_fire := false


func _init(own_family: Family, own_program: Program) -> void:
	family = own_family
	program = own_program


func velocity() -> Vector2:
	var drift := Vector2(registers[DRIFT_X], registers[DRIFT_Y])
	return Numbers.direction(registers[BEARING] - 90.0) * registers[SPEED] + drift


# A tick's move, for a runner that is no bullet.
func fly() -> void:
	var step := velocity() * Numbers.TICK
	registers[MOVED_X] += step.x
	registers[MOVED_Y] += step.y


func ahead() -> Vector2:
	return facing if facing else Numbers.direction(registers[BEARING] - 90.0)


func origin() -> Vector2:
	var place := Vector2(registers[PLACE_X], registers[PLACE_Y])
	var moved := at + Vector2(registers[MOVED_X], registers[MOVED_Y])
	return moved + Numbers.turned(place, ahead().orthogonal()) if place else moved


func towards_target() -> Vector2:
	return Numbers.unit_or(family.target - origin(), ahead()) if family.target.is_finite() else ahead()


# Null for one that fires no bullet, or whose bullet a reload has removed.
func style_of(number: float) -> Style:
	var style := family.styles[int(number)] if number >= 0.0 and number < family.styles.size() else null
	return style if style and not style.is_retired else null
