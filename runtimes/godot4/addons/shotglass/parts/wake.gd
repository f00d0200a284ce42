@tool
extends RefCounted
# The particles that a trail's emitter leaves, one at each multiple of the spacing over the ground.

const Numbers := preload("numbers.gd")

# Keeps rounding from moving a birth or a death that falls exactly on a tick.
const SLACK := 1e-6
# The area under a soft disc's cross-section, as a share of its width.
const CROSS_SECTION := 8.0 / 15.0


class Particle:
	# On the ground, with its jitter.
	var birthplace: Vector2
	var drift: Vector2
	var born: float
	var size_chance: float
	# As of the last `measure`.
	var at: Vector2
	var size: float
	var weight: float


var preset: Dictionary
# Oldest first.
var particles: Array[Particle] = []
var at: Vector2
var heading := Vector2.RIGHT
var ground := Vector2.ZERO
var time := 0.0

var _travelled := 0.0


func _init(trail: Dictionary, start: Vector2) -> void:
	preset = trail
	at = start
	_bear(start, 0.0, 0)


# Takes the emitter to a place in a straight line. `length` is the way over the ground, if it is known more exactly.
func travel(to: Vector2, seconds: float, scroll: Vector2, length: float = -1.0) -> void:
	var spacing: float = preset.emitter.spacing
	var oldest: float = time + seconds - preset.emitter.lifetime + SLACK
	var from := at - ground
	var step := to - at - scroll * seconds
	length = step.length() if length < 0.0 else length
	if length > SLACK:
		for number in range(floori((_travelled + SLACK) / spacing) + 1, floori((_travelled + length + SLACK) / spacing) + 1):
			var share := clampf((number * spacing - _travelled) / length, 0.0, 1.0)
			_bear(from + step * share, time + seconds * share, number)
		heading = Numbers.unit_or(step, heading)
	while not particles.is_empty() and particles[0].born <= oldest:
		particles.pop_front()
	ground += scroll * seconds
	at = to
	time += seconds
	_travelled += length


func measure() -> void:
	var emitter: Dictionary = preset.emitter
	var weight: float = emitter.intensity * minf(1.0, emitter.spacing / (CROSS_SECTION * emitter.size))
	for particle in particles:
		var age := maxf(time - particle.born, 0.0)
		var size: float = emitter.size * (1.0 + particle.size_chance * emitter.size_variation)
		particle.at = particle.birthplace + ground + particle.drift * age
		particle.size = size * _curve_at(emitter.size_curve, age / emitter.lifetime)
		particle.weight = weight * _curve_at(emitter.opacity_curve, age / emitter.lifetime)


func _bear(place: Vector2, born: float, number: int) -> void:
	var stream := Numbers.stream(int(preset.seed), number)
	var particle := Particle.new()
	particle.born = born
	particle.size_chance = 2.0 * Numbers.chance(stream, 1) - 1.0
	particle.birthplace = place + _in_disc(stream, 2) * preset.emitter.jitter
	particle.drift = _in_disc(stream, 4) * preset.emitter.drift
	particles.append(particle)


func _in_disc(stream: int, number: int) -> Vector2:
	return Vector2.from_angle(TAU * Numbers.chance(stream, number)) * sqrt(Numbers.chance(stream, number + 1))


func _curve_at(curve: Array, along: float) -> float:
	var before := []
	var after := []
	for point: Array in curve:
		if point[0] <= along and (before.is_empty() or point[0] >= before[0]):
			before = point
		if point[0] > along and (after.is_empty() or point[0] < after[0]):
			after = point
	if before.is_empty() or after.is_empty():
		return (before + after)[1]
	return remap(along, before[0], after[0], before[1], after[1])
