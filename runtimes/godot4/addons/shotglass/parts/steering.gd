@tool
extends RefCounted
# The runners of bullets with steps or a script. Each sleeps until its next step.

const Interpreter := preload("interpreter.gd")
const Numbers := preload("numbers.gd")
const Runner := preload("runner.gd")

const EDGE_MARGIN := 48.0

var count := 0

# By the tick at which they wake.
var _sleeping := {}


func add(runner: Runner, wakes: int) -> void:
	_sleeping.get_or_add(wakes, []).append(runner)
	count += 1
	if runner.shot:
		runner.shot.is_steered = true


# Wakes those that are due, before the bullets move.
func run(interpreter: Interpreter, tick: int) -> void:
	var due: Array = _sleeping.get(tick, [])
	_sleeping.erase(tick)
	count -= due.size()
	for runner: Runner in due:
		var wakes := _run_bullet(runner, interpreter, tick) if runner.shot else _run_unseen(runner, interpreter, tick)
		if wakes <= runner.expires and runner.registers[Runner.GONE] == 0.0 and not runner.strands.is_empty():
			add(runner, maxi(wakes, tick + 1))


# Ends the runners that are no bullets, when they next wake.
func drop_unseen() -> void:
	for runners: Array in _sleeping.values():
		for runner: Runner in runners:
			if not runner.shot:
				runner.strands.clear()


func _run_unseen(runner: Runner, interpreter: Interpreter, tick: int) -> int:
	interpreter.run(runner, tick)
	runner.fly()
	return tick + 1


func _run_bullet(runner: Runner, interpreter: Interpreter, tick: int) -> int:
	var shot := runner.shot
	if shot.dead or shot.is_reflected or shot.expires <= tick:
		return Runner.NEVER
	if shot.bent != 0.0:
		_bend(runner, shot.bent)
		shot.bent = 0.0
	runner.at = shot.last_place()
	runner.holds_fire = _holds_fire(runner, interpreter.edges.grow(EDGE_MARGIN))
	interpreter.run(runner, tick)
	shot.is_steered = not runner.strands.is_empty()
	var style := runner.style_of(runner.registers[Runner.STYLE])
	if runner.registers[Runner.GONE] != 0.0 or not style:
		shot.dead = true
		return Runner.NEVER
	if style != shot.style:
		shot.swarm.hide(shot, shot.id)
		shot.style = style
		shot.damage = style.damage * shot.boost.x
	var wakes := _steer(runner, tick)
	shot.replan()
	return wakes


# Scripts are written for games that remove what leaves the screen, so many would otherwise fire or breed without end.
func _holds_fire(runner: Runner, near: Rect2) -> bool:
	if runner.at == runner.at.clamp(near.position, near.end):
		return false
	var style := int(runner.registers[Runner.STYLE])
	return style < runner.family.script_styles.size() and runner.family.script_styles[style]


func _bend(runner: Runner, degrees: float) -> void:
	runner.registers[Runner.BEARING] += degrees
	for strand in runner.strands:
		var turn: Runner.Glide = strand.glides.get(Runner.BEARING)
		if turn:
			turn.from += degrees
			turn.to += degrees


# Hands a runner's motion to its bullet, and gives the next tick at which the two would part.
func _steer(runner: Runner, tick: int) -> int:
	var wakes := Runner.NEVER
	var rates := PackedFloat64Array([0, 0, 0, 0])
	for strand in runner.strands:
		if strand.next >= 0:
			wakes = mini(wakes, strand.clock)
		for register: int in strand.glides:
			rates[register] = strand.glides[register].rate
			wakes = mini(wakes, strand.glides[register].ends)
	var own := runner.registers
	var turn := rates[Runner.BEARING]
	var gain := rates[Runner.SPEED]
	var drift_changes := rates[Runner.DRIFT_X] != 0.0 or rates[Runner.DRIFT_Y] != 0.0
	var radians := deg_to_rad(own[Runner.BEARING] - 90.0)
	if own[Runner.DRIFT_X] == 0.0 and own[Runner.DRIFT_Y] == 0.0 and not drift_changes:
		# A move begins by turning and gaining, so the bullet is set a tick back.
		turn = deg_to_rad(turn)
		runner.shot.steer(tick - 1, runner.at, radians - turn, own[Runner.SPEED] - gain, gain, turn)
		return wakes
	# The sum of two velocities does not change evenly, so it is worked out in each tick that either changes.
	var velocity := runner.velocity()
	runner.shot.steer(tick - 1, runner.at, velocity.angle() if velocity else radians, velocity.length(), 0.0, 0.0)
	return tick + 1 if drift_changes or turn != 0.0 or gain != 0.0 else wakes
