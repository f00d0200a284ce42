@tool
extends RefCounted
## A bullet in flight, or what is left of one that has hit. Positions are local to its ShotglassBullets.

const Numbers := preload("numbers.gd")
const Style := preload("style.gd")
const Swarm := preload("swarm.gd")

## Its preset's fields and [code]meta[/code].
var preset: Dictionary:
	get:
		return style.preset
var position: Vector2:
	get:
		return place_at(swarm.tick) if swarm else origin
	set(value):
		redirect(value, heading, speed)
## The way that it points, of length 1.
var heading: Vector2:
	get:
		return Vector2.from_angle(angle + turn * _flown())
	set(value):
		redirect(position, value, speed)
var speed: float:
	get:
		return first_speed + gain * _flown()
	set(value):
		redirect(position, heading, value)
## In degrees, with its preset's.
var hue: float:
	get:
		return style.hue + added_hue
	set(value):
		added_hue = value - style.hue
		if swarm:
			swarm.write(self)
var damage: float
## Whether it is the enemy's, and so hits the player.
var hostile: bool
## Set it to remove the bullet.
var dead: bool:
	get:
		return swarm == null
	set(value):
		if value and swarm:
			swarm.remove(self)

var style: Style
var swarm: Swarm
var added_hue := 0.0
var saturation_value := Vector2.ONE
var boost := 1.0
var born := 0
var expires := 0
var has_grazed := false
var is_reflected := false
# Degrees by which it has been turned since its steps last ran.
var bent := 0.0

# From the tick `since` on, it turns by so many radians and gains so much speed in each tick.
var since := 0
var origin: Vector2
var angle := 0.0
var first_speed := 0.0
var gain := 0.0
var turn := 0.0
# Where its last move began, while `since` is the present tick.
var came_from: Vector2

# The swarm's books.
var wakes := -1
var cell: Array
var cell_key: Vector3i
var index_in_cell := -1
var slot := -1

var _seen: Vector2
var _seen_at := 0
var _top_step := 0.0


func place_at(tick: int) -> Vector2:
	var ticks := float(tick - since)
	var middle := (ticks + 1.0) * 0.5
	if turn == 0.0:
		return origin + Vector2.from_angle(angle) * (ticks * (first_speed + gain * middle) / 60.0)
	# The sum of all its moves, as in shaders/bullet.gdshader.
	var half_sine := sin(turn * 0.5)
	var chord := sin(ticks * turn * 0.5) / half_sine
	var lean := (ticks * cos(ticks * turn * 0.5) - chord * cos(turn * 0.5)) / (2.0 * half_sine)
	return origin + Vector2((first_speed + gain * middle) * chord, -gain * lean).rotated(angle + turn * middle) / 60.0


func last_place() -> Vector2:
	return place_at(swarm.tick - 1) if since < swarm.tick else came_from


## The way that it travels, which is backwards at a negative speed.
func course() -> Vector2:
	return -heading if speed < 0.0 else heading


## Sends it on from a place. It keeps its acceleration and its turn rate, and its steps go on from the new heading.
func redirect(to: Vector2, facing: Vector2, new_speed: float) -> void:
	if not swarm:
		return
	bent += rad_to_deg(heading.angle_to(facing))
	steer(swarm.tick, to, facing.angle(), new_speed, gain, turn)
	swarm.replan(self)


func steer(tick: int, from: Vector2, radians: float, new_speed: float, new_gain: float, new_turn: float) -> void:
	since = tick
	origin = from
	came_from = from
	angle = wrapf(radians, -PI, PI)
	first_speed = new_speed
	gain = new_gain
	turn = 0.0 if absf(new_turn) < 1e-8 else (new_turn if absf(new_turn) <= PI else wrapf(new_turn, -PI, PI))


# For how many ticks, up to `most`, it cannot leave a box.
func ticks_within(tick: int, at: Vector2, low: Vector2, high: Vector2, most: int) -> int:
	var now := first_speed + gain * (tick - since)
	var step := Vector2.from_angle(angle + turn * (tick - since)) * (now / 60.0)
	_seen = at
	_seen_at = tick
	_top_step = (absf(now) + absf(gain) * (most + 1)) / 60.0
	# After n ticks it has come at most step * n + pull * n * (n + 1) / 2 nearer to a side.
	var pull := absf(gain) / 60.0 + absf(turn) * _top_step
	var gaps := Vector4(at.x - low.x, at.y - low.y, high.x - at.x, high.y - at.y).maxf(1e-4)
	var closing := Vector4(-step.x, -step.y, step.x, step.y) + Vector4.ONE * (pull * 0.5)
	var squares := closing * closing + gaps * (2.0 * pull)
	var haste := (closing + Vector4(sqrt(squares.x), sqrt(squares.y), sqrt(squares.z), sqrt(squares.w))) / gaps
	return int(2.0 / maxf(haste[haste.max_axis_index()], 2.0 / most))


# Whether its last move may have touched a box. Most bullets are ruled out by where they were last seen.
func may_touch(box: Rect2, tick: int) -> bool:
	if not box.grow(_top_step * (tick - _seen_at + 1)).has_point(_seen):
		return false
	_seen = place_at(tick)
	_seen_at = tick
	return box.grow(_top_step).has_point(_seen)


func _flown() -> int:
	return swarm.tick - since if swarm else 0
