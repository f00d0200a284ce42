@tool
extends RefCounted
# Runs the instructions that layers, steps and BulletML compile to, on a small stack machine. Times are ticks.

# Named and ordered as in the editor.
enum {
	PUSH, LOCAL, SET_LOCAL, GET, PUT, ADD, SUBTRACT, MULTIPLY, DIVIDE, REMAINDER, MIN, MAX, LESS, FLOOR, SINE, WRAP,
	SELECT, RANDOM, SEED, AIM, JUMP, JUMP_IF, LOOP, CALL, ENTER, RETURN, FORK, WAIT, YIELD, CHANGE, BOUNCE, FACE, FIRE,
	SHINE,
}
enum { UP, DOWN, FACING }

const Numbers := preload("numbers.gd")
const Runner := preload("runner.gd")
const Shot := preload("shot.gd")

const MOST_INSTRUCTIONS := 4000000
const MOST_BULLETS := 200000
const MOST_STRANDS := 5000
const DEEPEST := 2048
const LARGEST := 1e9

# What the programs know of the game.
var tick := 0
var live := 0
var edges: Rect2
var walls: Array[Rect2] = []

# What they have fired.
var shots: Array[Shot] = []
var runners: Array[Runner] = []
var beams: Array[Shot] = []
# Why a program has been stopped.
var fault := ""

var _runner: Runner
var _strand: Runner.Strand
var _current := 0
var _now := 0
var _ahead: Vector2
var _passing := PackedFloat64Array()


func _init() -> void:
	_passing.resize(Runner.REGISTERS)


# Runs a runner's strands in turn, at a tick of its own clock.
func run(runner: Runner, now: int) -> void:
	_runner = runner
	_now = now
	var i := 0
	while i < runner.strands.size() and fault.is_empty():
		_strand = runner.strands[i]
		if _strand.clock == Runner.NEVER:
			_strand.clock = now
		_apply_glides()
		if _strand.next >= 0 and _strand.clock <= now and _strand.clock < _strand.ends:
			_execute()
		i += 1
	for index in range(runner.strands.size() - 1, -1, -1):
		if not runner.strands[index].goes_on():
			runner.strands.remove_at(index)


func _execute() -> void:
	var code := _runner.program.code
	var stack := _strand.stack
	var top := _strand.top
	var frame := _strand.frame
	var next := _strand.next
	_passing.fill(0.0)
	_passing[Runner.NOW] = _now
	_passing[Runner.THREADS] = _runner.strands.size()
	_passing[Runner.LATE] = float(_strand.clock < _runner.quiet_until)
	_ahead = Vector2.UP
	var left := MOST_INSTRUCTIONS
	while next >= 0 and not fault:
		_current = next << 2
		var op := int(code[_current])
		var count := int(code[_current + 1])
		var number := code[_current + 2]
		next += 1
		left -= 1
		if left == 0:
			_fail("this never waits")
		if top + 2 > stack.size():
			stack.resize(2 * top + 8)
		if op <= PUT:
			if op == PUSH or op == LOCAL or op == GET:
				stack[top] = number if op == PUSH else (stack[frame + count] if op == LOCAL else _read(count))
				top += 1
				continue
			top -= 1
			if op == SET_LOCAL:
				stack[frame + count] = stack[top]
			else:
				_write(count, stack[top])
		elif op <= LESS:
			top -= 1
			stack[top - 1] = _calculate(op, stack[top - 1], stack[top])
		elif op <= WRAP:
			stack[top - 1] = _calculate(op, _finite(stack[top - 1]), 0.0)
		elif op == WAIT:
			top -= 1
			_strand.clock += _whole_ticks(stack[top])
			_passing[Runner.LATE] = float(_strand.clock < _runner.quiet_until)
			if _strand.clock > _now or _strand.clock >= _strand.ends:
				break
		elif op == YIELD:
			break
		elif op == JUMP:
			next = int(number)
		elif op == JUMP_IF:
			top -= 1
			next = int(number) if stack[top] != 0.0 else next
		elif op == LOOP:
			stack[frame + count] -= 1.0
			next = int(number) if stack[frame + count] >= 1.0 else next
		elif op == CALL:
			stack[top] = next
			stack[top + 1] = frame
			frame = top - count
			top += 2
			next = int(number)
		elif op == ENTER:
			if frame + count > DEEPEST:
				_fail("this refers to itself without end")
			# Shrinking and growing again clears the routine's variables.
			stack.resize(top)
			top = frame + count
			stack.resize(top + 8)
		elif op == RETURN:
			top = frame
			next = int(stack[top + count])
			frame = int(stack[top + count + 1])
		else:
			top = _act(op, count, number, stack, top)
	_strand.top = top
	_strand.frame = frame
	_strand.next = next


# The instructions that neither calculate nor jump. Gives the stack's new top.
func _act(op: int, count: int, number: float, stack: PackedFloat64Array, top: int) -> int:
	match op:
		FIRE:
			_fire(int(number), stack.slice(top - 2 - count, top - 2), stack[top - 2], stack[top - 1])
			return top - 2 - count
		SELECT:
			stack[top - 3] = stack[top - 2] if stack[top - 3] != 0.0 else stack[top - 1]
			return top - 2
		RANDOM:
			stack[top] = Numbers.chance(_runner.random, 1)
			_runner.random = Numbers.later_state(_runner.random)
			return top + 1
		AIM:
			stack[top] = _bearing_of(_runner.towards_target())
			return top + 1
		FACE:
			_face(count)
		CHANGE:
			_change(count, stack[top - 2], _whole_ticks(stack[top - 1]), int(number))
			return top - 2
		SEED:
			var first := int(stack[top - 3]) + _runner.family.salt
			_runner.random = Numbers.stream(first, int(stack[top - 2]), int(stack[top - 1]))
			_runner.children = 0
			return top - 3
		FORK:
			_fork(int(number), stack.slice(top - 1 - count, top - 1), _whole_ticks(stack[top - 1]))
			return top - 1 - count
		SHINE:
			_shine(stack[top - 2], _whole_ticks(stack[top - 1]))
			return top - 2
		BOUNCE:
			_bounce()
	return top


func _calculate(op: int, a: float, b: float) -> float:
	match op:
		ADD: return a + b
		MULTIPLY: return a * b
		SUBTRACT: return a - b
		LESS: return float(a < b)
		MIN: return minf(a, b)
		MAX: return maxf(a, b)
		FLOOR: return floorf(a)
		SINE: return Numbers.sine(a)
		WRAP: return _wrapped(a)
	if b == 0.0:
		_fail("a formula here divides by zero")
	return a / b if op == DIVIDE else fmod(a, b)


func _read(register: int) -> float:
	if register >= Runner.SHOT_STYLE:
		return _passing[register]
	return _runner.registers[register] if register <= Runner.RANK else _strand.registers[register - Runner.LAST_BEARING]


func _write(register: int, value: float) -> void:
	if register >= Runner.SHOT_STYLE:
		_passing[register] = value
	elif register <= Runner.RANK:
		_runner.registers[register] = value
	else:
		_strand.registers[register - Runner.LAST_BEARING] = value


func _change(register: int, to: float, ticks: int, head_start: int) -> void:
	var glide := Runner.Glide.new()
	glide.from = _runner.registers[register]
	glide.to = _finite(to)
	glide.rate = (to - glide.from) / maxi(ticks, 1)
	glide.start = _strand.clock - head_start
	glide.ends = glide.start + ticks
	_strand.glides[register] = glide
	if head_start != 0:
		_apply_glides()


func _apply_glides() -> void:
	for register: int in _strand.glides.keys():
		var glide: Runner.Glide = _strand.glides[register]
		_runner.registers[register] = glide.from + glide.rate * (_now - glide.start) if _now < glide.ends else glide.to
		if _now >= glide.ends:
			_strand.glides.erase(register)


func _fork(address: int, arguments: PackedFloat64Array, ticks: int) -> void:
	if _runner.strands.size() > MOST_STRANDS:
		_fail("past the limit of 2,000 lasers or actions at once")
	var fork := Runner.Strand.new(address, arguments)
	fork.clock = _strand.clock
	fork.ends = fork.clock + ticks
	_runner.strands.append(fork)


func _bounce() -> void:
	var at := _runner.at
	var step := _runner.velocity() * (1.01 * Numbers.TICK)
	var beyond := (at + step - (at + step).clamp(edges.position, edges.end)) * step
	for wall in walls:
		if Numbers.enters_box(at, step, wall) != Numbers.MISSED:
			beyond = beyond.max((at - at.clamp(wall.position, wall.end)).abs())
	if beyond.x > 0.0:
		_runner.registers[Runner.BEARING] *= -1.0
	if beyond.y > 0.0:
		_runner.registers[Runner.BEARING] = 180.0 - _runner.registers[Runner.BEARING]


func _face(way: int) -> void:
	if way == UP or way == DOWN:
		_ahead = Vector2.UP if way == UP else Vector2.DOWN
	else:
		_ahead = _runner.ahead() if way == FACING else _runner.towards_target()
	_passing[Runner.AHEAD] = _bearing_of(_ahead)


func _fire(address: int, arguments: PackedFloat64Array, angle: float, speed: float) -> void:
	if _passing[Runner.LATE] != 0.0 or _runner.holds_fire:
		return
	if live + shots.size() + runners.size() >= MOST_BULLETS:
		_fail("what is fired here is past the limit of 200,000 live bullets")
	var shot := _shot_at(angle, speed, tick)
	if shot.style:
		shots.append(shot)
	if address < 0:
		return
	var child := Runner.new(_runner.family, _runner.program)
	child.random = Numbers.stream(_runner.random, _runner.children)
	_runner.children += 1
	child.registers[Runner.BEARING] = _passing[Runner.AHEAD] + angle
	child.registers[Runner.SPEED] = speed
	child.registers[Runner.STYLE] = _passing[Runner.SHOT_STYLE]
	child.registers[Runner.RANK] = _runner.registers[Runner.RANK]
	child.shot = shot if shot.style else null
	child.expires = shot.expires
	if not shot.style:
		child.registers[Runner.MOVED_X] = shot.position.x
		child.registers[Runner.MOVED_Y] = shot.position.y
	child.strands.append(Runner.Strand.new(address, arguments))
	runners.append(child)


func _shine(angle: float, age: int) -> void:
	var beam := _shot_at(angle, 0.0, tick - age)
	_strand.shines = true
	if beam.style:
		beams.append(beam)


func _shot_at(angle: float, speed: float, born: int) -> Shot:
	var radians := atan2(_ahead.y, _ahead.x) + deg_to_rad(_finite(angle))
	var heading := Vector2.from_angle(radians)
	var start := _runner.origin() + heading * (_runner.radius + _passing[Runner.SHOT_ALONG])
	var shot := Shot.make(born)
	shot.steer(tick, start + heading.orthogonal() * _passing[Runner.SHOT_ACROSS], radians, _finite(speed),
			_passing[Runner.SHOT_ACCELERATION] * Numbers.TICK, deg_to_rad(_passing[Runner.SHOT_TURN]))
	shot.expires = born + _whole_ticks(_passing[Runner.SHOT_TICKS])
	shot.added_hue = _passing[Runner.SHOT_HUE]
	shot.style = _runner.style_of(_passing[Runner.SHOT_STYLE])
	if shot.style:
		shot.hostile = _runner.family.is_hostile or shot.style.is_hostile
		shot.damage = shot.style.damage
	return shot


func _bearing_of(way: Vector2) -> float:
	return _wrapped(Numbers.degrees_of(way) + 90.0)


# Adds or takes whole turns until it lies from 0 to 360, both included.
func _wrapped(angle: float) -> float:
	if angle > 360.0:
		return angle - 360.0 * (ceilf(angle / 360.0) - 1.0)
	return angle - 360.0 * floorf(angle / 360.0) if angle < 0.0 else angle


func _whole_ticks(ticks: float) -> int:
	return int(minf(ticks, LARGEST)) if ticks >= 1.0 else 0


func _finite(number: float) -> float:
	if absf(number) <= LARGEST:
		return number
	_fail("a number here has grown past 1,000,000,000")
	return 0.0


func _fail(message: String) -> void:
	var program := _runner.program
	fault = "%s: %s" % [program.places[int(program.code[_current + 3])], message]
