@tool
extends "quads.gd"
# The lasers of a tick: beams as they were just fired, and ribbons behind their bullets.

const Body := preload("body.gd")
const Contacts := preload("contacts.gd")
const Glass := preload("glass.gd")
const Numbers := preload("numbers.gd")
const Shot := preload("shot.gd")

const FADE_TICKS := 12
const SOURCE_TICKS := 6.0
const WIDEST := 8.0
const SOURCE_FLARE := -1.0
const END_FLARE := -2.0


class Path:
	# The beam, or the ribbon's head.
	var shot: Shot
	var style: Style
	var is_ribbon := false
	var points := PackedVector2Array()
	# As shares of the laser's. They are negative past a focus.
	var widths := PackedFloat32Array()
	var gains := PackedFloat32Array()
	var lands := false
	# A ribbon's head's age at the last point.
	var last_age := -1


# What beams meet.
var glasses: Array[Glass] = []
var walls: Array[Body] = []
var bounds: Rect2
var is_fenced := false

var _laid: Array[Path] = []
var _tick := 0
var _has_changed := false


func _init() -> void:
	super(preload("../shaders/laser.gdshader"))


func add_ribbon(head: Shot) -> void:
	var path := _add_path(head)
	path.is_ribbon = true
	_lay_ribbon(path)


# Follows a beam's middle and its edge as two rays, through lenses and up to a wall.
func add_beam(beam: Shot) -> void:
	var path := _add_path(beam)
	var half: float = beam.preset.width / 2.0
	var left: float = beam.preset.length
	var heading := beam.heading
	var edge := heading
	var touching := -1
	path.points.append(beam.position)
	path.widths.append(1.0)
	path.gains.append(1.0)
	for i in Glass.MOST_CROSSINGS:
		var distance := _clear_distance(path, heading, left)
		var crossing := Glass.first_crossing(glasses, path.points[-1], heading, distance, touching)
		distance = maxf(crossing.distance, 0.0) if crossing else distance
		var spreading := heading.cross(edge) / maxf(heading.dot(edge), 0.01)
		path.points.append(path.points[-1] + heading * distance)
		path.widths.append(clampf(path.widths[-1] + spreading * distance / half, -WIDEST, WIDEST))
		if not crossing:
			return
		var glass := glasses[crossing.number]
		var bent := glass.cross(path.points[-1] - heading.orthogonal() * (path.widths[-1] * half), edge, INF)
		path.gains.append(path.gains[-1] * (1.0 if beam.hostile else glass.gain))
		edge = bent.heading if bent else crossing.heading
		heading = crossing.heading
		touching = crossing.number
		left -= distance


# Call it after the bullets have moved, and before this tick's lasers are added.
func step_to(tick: int) -> void:
	_tick = tick
	if not _laid.is_empty():
		_keep(func(path: Path) -> bool: return path.is_ribbon and not path.style.is_retired and _lay_ribbon(path))


func drop(hostile: bool) -> void:
	_keep(func(path: Path) -> bool: return path.shot.hostile != hostile)


func follow_styles() -> void:
	_keep(func(path: Path) -> bool: return not path.style.is_retired)


# A ribbon hits each body that it touches, and a beam ends on the first.
func hits(bodies: Array[Body]) -> Array[Contacts.Contact]:
	var found: Array[Contacts.Contact] = []
	for path in _laid:
		var first: Contacts.Contact
		for body in bodies:
			var contact := _touch(path, body)
			if contact and path.is_ribbon:
				found.append(_land(path, contact))
			elif contact and (not first or contact.share < first.share):
				first = contact
		if first:
			found.append(_land(path, first))
	return found


func show_paths() -> void:
	if _has_changed:
		_has_changed = false
		replace([])
		for path in _laid:
			if path.points.size() > 1 and (path.is_ribbon or path.shot.expires > _tick):
				_add_records(path)
	present()


func _keep(stays: Callable) -> void:
	_laid = _laid.filter(stays)
	_has_changed = true


func _add_path(shot: Shot) -> Path:
	var path := Path.new()
	path.shot = shot
	path.style = shot.style
	_laid.append(path)
	_has_changed = true
	return path


# How far a ray goes before a wall or the bounds. It notes whether that is something to land on.
func _clear_distance(path: Path, heading: Vector2, most: float) -> float:
	var step := heading * most
	var from_outside := Numbers.enters_box(path.points[-1] + step, -step, bounds)
	var clear := 0.0 if from_outside == Numbers.MISSED else 1.0 - from_outside
	path.lands = is_fenced and clear < 1.0
	for wall in walls:
		var met := wall.sweep(path.points[-1], step, 0.0)
		if met != Numbers.MISSED and met < clear:
			clear = met
			path.lands = true
	return clear * most


# Gives whether anything is left of it.
func _lay_ribbon(path: Path) -> bool:
	var ticks := maxi(Numbers.to_ticks(path.style.preset.trail), 2)
	var age := _tick - path.shot.born
	if not path.shot.dead and path.shot.style == path.style:
		path.points = path.points if age > path.last_age else PackedVector2Array()
		path.points.append(path.shot.position)
		path.last_age = age
	var first := maxi(age - ticks, 0)
	if first >= path.last_age and age > 0:
		return false
	path.points = path.points.slice(first - path.last_age - 1)
	path.lands = path.last_age == age
	path.widths.clear()
	for i in range(path.last_age + 1 - path.points.size(), path.last_age + 1):
		# A round head, widest a quarter of the way back, and a long tail. The first points narrow to their source.
		var back := sqrt(float(age - i) / ticks)
		path.widths.append(4.0 * back * (1.0 - back) * minf(sqrt(i / SOURCE_TICKS), 1.0))
	return true


# The contact's share is the number of the point before it, plus the share of the way on from there.
func _touch(path: Path, body: Body) -> Contacts.Contact:
	var laser := path.style.preset
	var burns := _tick - path.shot.born >= Numbers.to_ticks(laser.warning) and path.shot.expires - _tick > FADE_TICKS
	if body.role == Body.Role.WALL or not body.is_hit_by(path.shot.hostile) or not (burns or path.is_ribbon):
		return null
	var half: float = laser.hit_width / 2.0
	var within_reach := body.box.grow(half * WIDEST)
	for i in path.points.size() - 1:
		var from := path.points[i]
		var step := path.points[i + 1] - from
		if not within_reach.grow(step.length()).has_point(from):
			continue
		var nearest := clampf((body.box.get_center() - from).dot(step) / maxf(step.length_squared(), 1e-9), 0.0, 1.0)
		var met := body.sweep(from, step, half * absf(lerpf(path.widths[i], path.widths[i + 1], nearest)))
		if met != Numbers.MISSED:
			var contact := Contacts.Contact.new()
			contact.body = body
			contact.share = i + minf(met, 0.999999)
			return contact
	return null


func _land(path: Path, contact: Contacts.Contact) -> Contacts.Contact:
	var i := int(contact.share)
	var step := path.points[i + 1] - path.points[i]
	# A beam is drawn up to the body itself, which its edge meets first.
	var shown := Numbers.MISSED if path.is_ribbon else contact.body.sweep(path.points[i], step, 0.0)
	var share := contact.share - i if shown == Numbers.MISSED else shown
	contact.point = path.points[i] + step * share
	contact.shot = Shot.new()
	contact.shot.steer(_tick, contact.point, step.angle(), 0.0, 0.0, 0.0)
	contact.shot.style = path.style
	contact.shot.hostile = path.shot.hostile
	contact.shot.damage = path.style.damage * (1.0 if path.is_ribbon else path.gains[i])
	if not path.is_ribbon:
		path.points.resize(i + 2)
		path.points[i + 1] = contact.point
		path.widths[i + 1] = lerpf(path.widths[i], path.widths[i + 1], share)
		path.lands = true
		_has_changed = true
	return contact


func _add_records(path: Path) -> void:
	var points := path.points
	var last := points.size() - 1
	var length := 0.0
	for i in last:
		length += points[i].distance_to(points[i + 1])
	var shot := path.shot
	var look := Color(_tick - shot.born, shot.expires - _tick, path.style.hue + shot.added_hue, path.style.look)
	var along := 0.0
	for i in last:
		if points[i] != points[i + 1]:
			_add_record(points, i, i + 1, Color(path.widths[i], path.widths[i + 1], along, length), look)
		along += points[i].distance_to(points[i + 1])
	_add_record(points, 0, 0, Color(0, 0, SOURCE_FLARE, 0), look)
	if path.lands:
		_add_record(points, last, last, Color(0, 0, END_FLARE, 0), look)


func _add_record(points: PackedVector2Array, from: int, to: int, measures: Color, look: Color) -> void:
	var before := points[maxi(from - 1, 0)]
	var after := points[mini(to + 1, points.size() - 1)]
	records.append(Color(before.x, before.y, points[from].x, points[from].y))
	records.append(Color(points[to].x, points[to].y, after.x, after.y))
	records.append(measures)
	records.append(look)
