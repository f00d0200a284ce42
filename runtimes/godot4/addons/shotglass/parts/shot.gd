@tool
extends RefCounted
## A bullet in flight, or what is left of one that has hit. Positions are local to its ShotglassBullets.

const Numbers := preload("numbers.gd")
const Shot := preload("shot.gd")
const Style := preload("style.gd")
const Swarm := preload("swarm.gd")

const MOST_SPARES := 1024

# Making an object takes longer than all else that firing does, so those that nobody holds are used again.
static var _spares: Array[Shot] = []

## Its preset's fields and [code]meta[/code].
var preset: Dictionary:
	get:
		return style.preset
var position: Vector2:
	get:
		return Swarm.place_on(start, change, _now())
	set(value):
		redirect(value, heading, speed)
## The way that it points, of length 1.
var heading: Vector2:
	get:
		return Vector2.from_angle(start.b + change.g * (_now() - change.b))
	set(value):
		redirect(position, value, speed)
var speed: float:
	get:
		return start.a + change.r * (_now() - change.b)
	set(value):
		redirect(position, heading, value)
## In degrees, with its preset's.
var hue: float:
	get:
		return style.hue + added_hue
	set(value):
		added_hue = value - style.hue
		if swarm:
			replan()
var damage: float
## Whether it is the enemy's, and so hits the player. Only [code]reflect[/code] may change it.
var hostile: bool
## Set it to remove the bullet.
var dead: bool:
	get:
		return swarm == null
	set(value):
		if value and swarm:
			remove()

var style: Style
var swarm: Swarm
var id := -1
var added_hue: float
var born: int:
	get:
		return int(change.a)
var expires: int
var has_grazed: bool
var is_reflected: bool
# It has steps still to come.
var is_steered: bool
# What multiplies its damage, its saturation and its value, once it has passed a lens.
var boost := Vector3.ONE
# Degrees by which it has been turned since its steps last ran.
var bent: float

# Its motion, as Swarm.place_on and the shader read it. The last number is the tick of its birth.
var start: Color
var change: Color
# Where its last move began, if its motion starts in the present tick.
var came_from: Vector2
# Once it is dead, the tick at which it stays.
var ended_at: int


static func make(tick: int) -> Shot:
	var shot: Shot = _spares.pop_back()
	if not shot or shot.get_reference_count() > 1 or not shot.get_meta_list().is_empty():
		shot = new()
	shot._renew(tick)
	return shot


func last_place() -> Vector2:
	return Swarm.place_on(start, change, swarm.tick - 1) if change.b < swarm.tick else came_from


## The way that it travels, which is backwards at a negative speed.
func course() -> Vector2:
	return -heading if speed < 0.0 else heading


## Sends it on from a place. It keeps its acceleration and its turn rate, and its steps go on from the new heading.
func redirect(to: Vector2, facing: Vector2, new_speed: float) -> void:
	if not swarm:
		return
	bent += rad_to_deg(heading.angle_to(facing))
	steer(swarm.tick, to, facing.angle(), new_speed, change.r, change.g)
	replan()


# From a tick on, it gains so much speed and turns by so many radians in each.
func steer(tick: int, from: Vector2, radians: float, new_speed: float, gain: float, turn: float) -> void:
	start = Color(from.x, from.y, fmod(radians, TAU), new_speed)
	change = Color(gain, turn - TAU * roundf(turn / TAU), float(tick), change.a)
	came_from = from
	ended_at = tick


# Call it after `steer`, and after giving it a swarm.
func replan() -> void:
	id = swarm.launch(self, id, hostile, start, change, Color(style.hue + added_hue, boost.y, boost.z, 1.0), expires)


func remove() -> void:
	ended_at = swarm.tick
	swarm.remove(self, id, hostile)
	swarm = null
	id = -1
	if _spares.size() < MOST_SPARES:
		_spares.append(self)


func _renew(tick: int) -> void:
	change.a = tick
	has_grazed = false
	is_reflected = false
	is_steered = false
	boost = Vector3.ONE
	bent = 0.0


func _now() -> int:
	return swarm.tick if swarm else ended_at
