@tool
extends Node2D
# The bursts that are playing. The shader works out each particle from its burst's seed and age.

const Numbers := preload("numbers.gd")
const Quads := preload("quads.gd")
const Shot := preload("shot.gd")
const Style := preload("style.gd")
const SHADER := preload("../shaders/burst.gdshader")

const MOST_BURSTS := 512
const MOST_PARTICLES := 6000


class Playing:
	var preset: Dictionary
	var placing: Color
	var hue: float
	var size: float
	var salt: int
	var started: int
	var ends: int
	# Alpha and additive. They are made when it is first drawn, since most of a cancelled wave never is.
	var records: Array[PackedColorArray] = []


var playing: Array[Playing] = []

var _tick := 0
var _started_in_tick := 0
var _particles := 0
var _has_changed := false
var _by_blend: Array[Quads] = [Quads.new(SHADER), Quads.new(SHADER)]


func _init() -> void:
	for quads in _by_blend:
		add_child(quads)


# Past a budget of particles, the oldest bursts make room.
func start(preset: Dictionary, at: Vector2, heading: Vector2, size: float, hue: float, salt: int = -1) -> void:
	var burst := Playing.new()
	burst.preset = preset
	burst.placing = Color(at.x, at.y, heading.x, heading.y)
	burst.hue = hue if preset.takes_hue else 0.0
	burst.size = size
	burst.salt = salt if salt >= 0 else Numbers.scramble(_tick) + _started_in_tick
	burst.started = _tick
	burst.ends = _tick + int(preset.ticks)
	playing.append(burst)
	_started_in_tick += 1
	_particles += int(preset.particles)
	_has_changed = true
	while playing.size() > MOST_BURSTS or (playing.size() > 1 and _particles > MOST_PARTICLES):
		_particles -= int(playing.pop_front().preset.particles)


# A bullet's "muzzle", "impact" or "cancel" burst, or else the usual one, if there is either.
func start_for(shot: Shot, which: String, usual: Dictionary = {}) -> void:
	var own := shot.style.burst(which) if shot.style.has_bursts else {}
	if own or usual:
		var bursts: Dictionary = shot.preset.get("bursts", {})
		start(own if own else usual, shot.position, shot.course(), bursts.get("scale", 1.0), shot.hue + bursts.get("hue", 0.0))


func step_to(tick: int) -> void:
	_tick = tick
	_started_in_tick = 0
	for i in range(playing.size() - 1, -1, -1):
		if playing[i].ends <= tick:
			_particles -= int(playing.pop_at(i).preset.particles)
			_has_changed = true


func clear() -> void:
	playing.clear()
	_particles = 0
	_has_changed = true


func present(back: float) -> void:
	for blend in _by_blend.size():
		if _has_changed:
			var joined := PackedColorArray()
			for burst in playing:
				joined.append_array(_records_of(burst)[blend])
			_by_blend[blend].replace(joined)
		_by_blend[blend].present(_tick, back)
	_has_changed = false


func _records_of(burst: Playing) -> Array[PackedColorArray]:
	if not burst.records.is_empty():
		return burst.records
	burst.records = [PackedColorArray(), PackedColorArray()]
	var first := (int(burst.preset.seed) + burst.salt) & Numbers.LOW_32
	for layer: Dictionary in burst.preset.layers:
		var style := Style.of(layer)
		var paint := Color(style.hue + burst.hue, burst.size, first >> 16, first & 0xffff)
		var records := burst.records[0 if style.is_alpha else 1]
		for number in int(layer.count):
			records.append_array([burst.placing, paint, Color(burst.started, style.look, number), Color()])
	return burst.records
