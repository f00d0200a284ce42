@tool
extends RefCounted
# The light on a shield: one array of values, ring after ring from the innermost.

# `spread` 1 gives any grid the look that the plain kernel has on this one.
const REFERENCE_RINGS := 8.0
const REFERENCE_SPOKES := 32.0
const FAINTEST := 1e-15

var values := PackedFloat64Array()
var rings := 0
var spokes := 0
var is_dark := true

var _preset: Dictionary


# The light stays unless the grid has another size.
func fit(preset: Dictionary) -> void:
	_preset = preset
	if rings != preset.rings or spokes != preset.spokes:
		rings = int(preset.rings)
		spokes = int(preset.spokes)
		values.resize(rings * spokes)
		values.fill(0.0)


# Raises the grid point nearest to (x, y), which is measured from the centre.
# Vector2 is avoided, since its 32 bits would break ties differently from the editor.
func hit(x: float, y: float, damage: float) -> void:
	var nearest := 0
	var least := INF
	var across: float = _preset.stretch[0] * _preset.radius / rings
	var down: float = _preset.stretch[1] * _preset.radius / rings
	for spoke in spokes:
		var step_x := cos(TAU * spoke / spokes) * across
		var step_y := sin(TAU * spoke / spokes) * down
		var steps := clampi(ceili((x * step_x + y * step_y) / (step_x ** 2 + step_y ** 2) - 0.5), 1, rings)
		var distance := sqrt((step_x * steps - x) ** 2 + (step_y * steps - y) ** 2)
		if distance < least - 1e-9:
			least = distance
			nearest = (steps - 1) * spokes + spoke
	var same_light := values.size() / (REFERENCE_RINGS * REFERENCE_SPOKES) if _preset.spread > 0.0 else 1.0
	values[nearest] = maxf(values[nearest], _preset.strength * same_light * (1.0 + _preset.damage_scale * (damage - 1.0)))
	is_dark = false


func step() -> void:
	if is_dark:
		return
	var blurred := PackedFloat64Array()
	for start in range(0, values.size(), spokes):
		blurred.append_array(_blur(values.slice(start, start + spokes), spokes / REFERENCE_SPOKES))
	var decay: float = _preset.decay
	var brightest := 0.0
	# The rings and their mirror image make a loop, so that the edges are their own neighbours.
	var loop := PackedFloat64Array()
	loop.resize(2 * rings)
	for spoke in spokes:
		for ring in rings:
			loop[ring] = blurred[ring * spokes + spoke]
			loop[-1 - ring] = loop[ring]
		_blur(loop, rings / REFERENCE_RINGS)
		for ring in rings:
			values[ring * spokes + spoke] = 0.0 if loop[ring] < FAINTEST else loop[ring] * decay
			brightest = maxf(brightest, loop[ring])
	# Far less than any screen can show.
	is_dark = brightest < 1e-7


func _blur(loop: PackedFloat64Array, fineness: float) -> PackedFloat64Array:
	var size := loop.size()
	if _preset.spread == 0.0:
		var before := loop.duplicate()
		for i in size:
			loop[i] = (before[i - 1] + 2.0 * before[i] + before[(i + 1) % size]) / 4.0
		return loop
	# Any width at one cost, with a recursive filter each way.
	var variance: float = 0.5 * (_preset.spread * fineness) ** 2
	var keep := variance / (variance + 1.0 + sqrt(2.0 * variance + 1.0))
	for way in 2:
		# A first lap finds what arrives at the start from all the way round.
		var carried := 0.0
		for value in loop:
			carried = lerpf(value, carried, keep)
		carried /= 1.0 - keep ** size
		for i in size:
			carried = lerpf(loop[i], carried, keep)
			loop[i] = carried
		loop.reverse()
	return loop
