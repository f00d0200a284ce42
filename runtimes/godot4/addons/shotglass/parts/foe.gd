@tool
extends Area2D
## The boss or a member of a wave. As an area, it can also be hit by the game's own weapons.

const Emitter := preload("emitter.gd")
const Interpreter := preload("interpreter.gd")
const Numbers := preload("numbers.gd")
const Shield := preload("../shield.gd")
const Sprite := preload("../sprite.gd")

const DOWN := 90.0
const FLASH_TICKS := 5.0
const TURN_STEP := 360.0 / 32.0
const FRONTS := {"top": -90.0, "bottom": 90.0, "left": 180.0, "right": 0.0}
const DEATH := {"type": "explode", "duration": 0.6, "easing": "linear", "reverse": false}

## The fields of the arena's boss, or of its wave.
var preset: Dictionary:
	set(value):
		preset = value
		_circle.radius = preset.radius
		sprite.data = preset.sprite if preset.sprite else {}
		shield.data = preset.shield if preset.shield else {}
var health: float
## In degrees.
var facing := DOWN
## Its place in its wave, from 0.
var member := 0
var sprite := Sprite.new()
var shield := Shield.new()

var _circle := CircleShape2D.new()
var _emitters: Array[Emitter] = []
var _firing_age := 0
var _flash := 0.0


func _init(rules: Dictionary) -> void:
	shape_owner_add_shape(create_shape_owner(self), _circle)
	monitoring = false
	sprite.autoplay = false
	add_child(sprite)
	add_child(shield)
	preset = rules
	health = preset.health


func is_boss() -> bool:
	return preset.has("phases")


func is_gone() -> bool:
	return health == 0.0 and sprite.finished()


# Fires each of some patterns for one tick.
func fire(patterns: Array, target: Vector2, rank: float, interpreter: Interpreter) -> void:
	for i in patterns.size():
		if i == _emitters.size():
			_emitters.append(Emitter.new())
		var emitter := _emitters[i]
		if not is_same(emitter.preset, patterns[i]):
			emitter.preset = patterns[i]
		emitter.position = position
		emitter.facing = facing if preset.aims else DOWN
		emitter.radius = preset.radius * 0.95 if preset.from_rim else 0.0
		emitter.age = _firing_age
		emitter.rank = rank
		emitter.family.target = target
		emitter.added_seed = int(preset.seed)
		emitter.shooter = int(preset.shooter) + member
		emitter.family.is_hostile = true
		emitter.fire(interpreter)
	_firing_age += 0 if patterns.is_empty() else 1


func start_firing_anew() -> void:
	_emitters.clear()
	_firing_age = 0


# Eases towards a point, no faster than so many degrees a second.
func turn_towards(point: Vector2, rate: float) -> void:
	var way := Numbers.unit_or((point - position).rotated(-deg_to_rad(facing)), Vector2.RIGHT)
	var most := rate * Numbers.TICK
	var eased := Numbers.degrees_of(Vector2.RIGHT.lerp(way, 0.15))
	facing += clampf(eased, -most, most) if way.x > 0.0 else (-most if way.y < 0.0 else most)


func hurt(damage: float) -> void:
	health = maxf(health - damage, 0.0)
	_flash = 1.0
	if health == 0.0:
		sprite.play(DEATH)
		shape_owner_set_disabled.call_deferred(0, true)


func animate() -> void:
	# A large boss that is hit all the time would be white all the time.
	sprite.flash = _flash * (0.22 if is_boss() else 0.7)
	_flash = maxf(_flash - 1.0 / FLASH_TICKS, 0.0)
	sprite.rotation_degrees = snappedf(facing - FRONTS[preset.front], TURN_STEP) if preset.front in FRONTS else 0.0
	shield.health = health / preset.health
	shield.visible = health > 0.0 or shield.data.get("burst", 0.0) > 0.0
