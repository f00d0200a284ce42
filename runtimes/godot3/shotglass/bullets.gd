extends Node2D
# Any mix of bullets, moved at 60 ticks a second and drawn from one atlas through one shader.
const Assets = preload("assets.gd")
const Clock = preload("clock.gd")
const Compat = preload("compat.gd")
const Pattern = preload("pattern.gd")

const RADIANS = PI / 180.0


class Shot:
	var preset
	var position
	var heading
	var speed
	var acceleration
	var turn_per_tick
	var hue
	var expires
	var dead = false


var live = []
# Bullets that leave it for good are removed.
var bounds = Rect2(-1e6, -1e6, 2e6, 2e6)

var _patterns = []
var _starting = []
var _presets = {}
var _tick = 0
var _clock = Clock.new()
var _shapes


# `options` may give acceleration, turn_rate, lifetime and hue, as a pattern's layer does.
func fire(preset, from, angle, speed, options = {}):
	if typeof(preset) != TYPE_DICTIONARY:
		if not _presets.has(preset):
			_presets[preset] = Assets.preset(preset, "bullet")
		preset = _presets[preset]
	# An export without bullets has no atlas, so it is loaded with the first shot.
	if _shapes == null:
		_shapes = Assets.texture("shapes.png")
		material = Assets.material("bullet", {"ramps": Assets.texture("ramps.png")})
	var shot = Shot.new()
	shot.preset = preset
	shot.position = from
	shot.heading = Vector2(cos(angle * RADIANS), sin(angle * RADIANS))
	shot.speed = speed
	shot.acceleration = options.get("acceleration", 0.0)
	shot.turn_per_tick = options.get("turn_rate", 0.0) * RADIANS / 60.0
	shot.hue = preset["hue"] + options.get("hue", 0.0)
	shot.expires = _tick + Clock.to_ticks(options.get("lifetime", 10.0))
	live.append(shot)
	return shot


# Fires a pattern from now on, and gives it, to be moved, aimed or stopped.
func start(preset, from):
	var pattern = Pattern.new(Assets.preset(preset, "pattern"), from)
	_patterns.append(pattern)
	_starting.append(pattern)
	return pattern


# A pattern's first volley waits until the bullets are next used, so that it can be aimed first.
func _catch_up():
	for pattern in _starting:
		if not pattern.stopped:
			pattern.fire(self)
	_starting = []


# Removes the bullets that touch a circle, and gives them.
func collide(centre, radius):
	_catch_up()
	var touching = []
	for shot in live:
		if not shot.dead and shot.position.distance_to(centre) <= radius + shot.preset["hit_radius"]:
			shot.dead = true
			touching.append(shot)
	return touching


func step():
	_catch_up()
	_tick += 1
	var kept = []
	for shot in live:
		if shot.turn_per_tick != 0.0:
			shot.heading = shot.heading.rotated(shot.turn_per_tick).normalized()
		shot.speed += shot.acceleration / 60.0
		shot.position += shot.heading * (shot.speed / 60.0)
		if not shot.dead and shot.expires > _tick and (bounds.has_point(shot.position) or _may_return(shot)):
			kept.append(shot)
	live = kept
	for pattern in _patterns.duplicate():
		if pattern.stopped:
			_patterns.erase(pattern)
		else:
			pattern.fire(self)


# Whether it could be back over each side that it is beyond, if all that changes its velocity drew it that way.
func _may_return(shot):
	var move = shot.speed / 60.0
	var gain = shot.acceleration / 3600.0
	var moves = shot.expires - _tick - 1
	var chord = abs(2.0 * sin(shot.turn_per_tick / 2.0))
	var fastest = max(abs(move), abs(move + gain * moves))
	var before = bounds.position - shot.position
	var past = shot.position - bounds.end
	var widest_gap = max(max(before.x, before.y), max(past.x, past.y))
	# One that turns is judged as it leaves, and not again while its circle reaches the bounds.
	var was_inside = bounds.has_point(shot.position - shot.heading * move)
	if chord > 0.0 and not was_inside and widest_gap * chord <= 2.0 * abs(move):
		return true
	if widest_gap * chord > 2.0 * (fastest + abs(gain) * moves):
		return false
	var turning_pull = abs(gain) + chord * fastest if chord > 0.0 else 0.0
	for axis in range(2):
		var is_before = before[axis] > 0.0
		var gap = before[axis] if is_before else past[axis]
		var inwards = shot.heading[axis] if is_before else -shot.heading[axis]
		if gap > max((move * inwards + max(turning_pull, gain * inwards) * (moves + 1) / 2.0) * moves, 0.0):
			return false
	return true


func _process(delta):
	_catch_up()
	for _due in range(_clock.ticks_due(delta)):
		step()
	Compat.redraw(self)


func _draw():
	var zoom = (get_viewport_transform() * get_global_transform()).x.length()
	for blend in ["alpha", "additive"]:
		for shot in live:
			if shot.preset["blend"] == blend and not shot.dead:
				_draw_shot(shot, zoom)


func _draw_shot(shot, zoom):
	var preset = shot.preset
	var levels = preset["levels"]
	var extent = Vector2(preset["size"], preset["height"])
	var level = levels[int(clamp(log(levels[0][2] / (extent.x * zoom)) / log(2.0) + 0.5, 0, levels.size() - 1))]
	var heading = shot.heading.angle() + (PI if shot.speed < 0 else 0.0)
	draw_set_transform(shot.position, heading - preset["facing"] * RADIANS if preset["turns"] else 0.0, Vector2.ONE)
	# The colour argument reaches the shader as data, which `modulate` does not in Godot 3.
	var paint = Color(preset["row"] / 255.0, fposmod(shot.hue / 360.0, 1.0), 1.0 if preset["blend"] == "alpha" else 0.0)
	var corner = -extent / 2.0 - Vector2(preset["pivot"][0], preset["pivot"][1])
	draw_texture_rect_region(_shapes, Rect2(corner, extent), Rect2(level[0], level[1], level[2], level[3]), paint)
