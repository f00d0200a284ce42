@tool
extends "source.gd"
## A pattern while it is being fired.

const Runner := preload("runner.gd")
const Style := preload("style.gd")

const FOREVER := 1e9

## The pattern's fields and [code]meta[/code].
var preset: Dictionary:
	set(value):
		preset = value
		_adopt()
## The point that aimed layers fire at and that bullets home in on. At null they fire as fans.
var target: Variant:
	get:
		return family.target if family.target.is_finite() else null
	set(value):
		family.target = Vector2.INF if value == null else value
## From 0, easy, to 1, hard.
var rank := 0.5
## Bullets start this far out.
var radius := 0.0
## Is added to the pattern's seed.
var added_seed := 0
## Sets apart those that fire one pattern, unless it repeats exactly.
var shooter := 0

var family := Runner.Family.new()

var _program := Runner.Program.new()
var _runners: Array[Runner] = []
var _next_age := -1
var _next_tick := -1


func aim(at: Vector2) -> void:
	target = at


func fire(interpreter: Interpreter) -> void:
	if age != _next_age:
		_start_over()
	var cycle := floori(float(age) / maxi(Numbers.to_ticks(preset.duration), 1))
	var variety := 0 if preset.repeats_exactly else Numbers.scramble(Numbers.scramble(shooter) + cycle)
	family.salt = added_seed + variety
	for runner in _runners:
		runner.at = position
		runner.facing = Numbers.direction(facing)
		runner.radius = radius
		runner.registers[Runner.RANK] = rank
		# After a pause, a beam would come back without its warning.
		if interpreter.tick != _next_tick:
			runner.strands = runner.strands.filter(func(strand: Runner.Strand) -> bool: return not strand.shines)
		interpreter.run(runner, age)
		runner.fly()
		runner.quiet_until = -Runner.NEVER
		# When a script's emitter vanishes, the strand that starts it in each cycle stays.
		if runner.registers[Runner.GONE] != 0.0:
			runner.registers[Runner.GONE] = 0.0
			runner.strands.resize(1)
	age += 1
	_next_age = -1 if interpreter.fault else age
	_next_tick = interpreter.tick + 1


func _adopt() -> void:
	family.styles.clear()
	family.script_styles = preset.script_styles
	for layer: Dictionary in preset.layers:
		family.styles.append(Style.of(layer.bullet))
	for style: Dictionary in preset.more_styles:
		family.styles.append(Style.of(style))
	# Bullets in flight keep the program that they began with.
	if _program.code != PackedFloat64Array(preset.code):
		_program = Runner.Program.new()
		_program.code = preset.code
		_program.places = preset.places
		_next_age = -1


# At the start, after a jump in the age, and after a reload, it takes up its age's place in the cycle.
func _start_over() -> void:
	_runners.clear()
	for entry: int in preset.entries:
		var runner := Runner.new(family, _program)
		runner.strands.append(Runner.Strand.new(entry, [FOREVER]))
		runner.strands[0].clock = age - age % maxi(Numbers.to_ticks(preset.duration), 1)
		runner.quiet_until = age
		_runners.append(runner)
