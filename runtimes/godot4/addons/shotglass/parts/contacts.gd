@tool
extends RefCounted
# What bullets meet: lenses, walls and bodies. Each is tested along the whole of a bullet's last move.

const Body := preload("body.gd")
const Glass := preload("glass.gd")
const Numbers := preload("numbers.gd")
const Shot := preload("shot.gd")
const Swarm := preload("swarm.gd")


class Contact:
	var shot: Shot
	var body: Body
	var share: float
	var point: Vector2


# The bullets of the other side that came within a margin of a body. Walls stop a bullet's middle.
# For a place that is asked for only once, it is quicker to try them all than to start watching it.
static func touching(swarm: Swarm, body: Body, margin: float = 0.0, is_once: bool = false) -> Array[Contact]:
	var found: Array[Contact] = []
	for hostile: bool in [true, false]:
		if not body.is_hit_by(hostile) or not swarm.has_any(hostile):
			continue
		for shot: Shot in swarm.all() if is_once else swarm.near(body.box.grow(margin + Shot.Style.widest), hostile):
			if shot.hostile != hostile:
				continue
			var from := shot.last_place()
			var step := shot.position - from
			var share := body.sweep(from, step, 0.0 if body.role == Body.Role.WALL else shot.style.hit_radius + margin)
			if share == Numbers.MISSED:
				continue
			var contact := Contact.new()
			contact.shot = shot
			contact.body = body
			contact.share = share
			contact.point = from + step * share
			found.append(contact)
	return found


# For each bullet that has met any of some bodies, the first.
static func hits(swarm: Swarm, bodies: Array[Body]) -> Array[Contact]:
	var firsts := {}
	for body in bodies:
		for contact in touching(swarm, body):
			# The head of a ribbon hits no body itself, since the whole ribbon does.
			if contact.shot.style.is_laser and body.role != Body.Role.WALL:
				continue
			if not firsts.has(contact.shot) or contact.share < firsts[contact.shot].share:
				firsts[contact.shot] = contact
	var found: Array[Contact] = []
	found.assign(firsts.values())
	return found


# Each bullet grazes once.
static func grazes(swarm: Swarm, body: Body, margin: float) -> Array[Shot]:
	var found: Array[Shot] = []
	for contact in touching(swarm, body, margin):
		if not contact.shot.has_grazed:
			contact.shot.has_grazed = true
			found.append(contact.shot)
	return found


static func bend(swarm: Swarm, glasses: Array[Glass]) -> void:
	var nearby := {}
	for glass in glasses:
		for shot: Shot in swarm.near(glass.box(), false) + swarm.near(glass.box(), true):
			if not shot.hostile or shot.style.is_laser or glass.lens.play.bends_enemy_bullets:
				nearby[shot] = true
	for shot: Shot in nearby:
		_bend_one(shot, glasses)


static func _bend_one(shot: Shot, glasses: Array[Glass]) -> void:
	var from := shot.last_place()
	var heading := shot.course()
	var left := from.distance_to(shot.position)
	var last := -1
	for i in Glass.MOST_CROSSINGS:
		var crossing := Glass.first_crossing(glasses, from, heading, left + Glass.TOLERANCE, last)
		if not crossing:
			break
		from += heading * crossing.distance
		# A move that ends on the glass is carried through it, so that the next one does not cross again.
		left = maxf(left - crossing.distance, 10.0 * Glass.TOLERANCE)
		heading = crossing.heading
		last = crossing.number
		if not shot.hostile:
			shot.boost.x *= glasses[last].gain
			shot.damage *= glasses[last].gain
	if last < 0:
		return
	if shot.boost.x != 1.0:
		var color := glasses[last].color_of(shot.boost.x)
		shot.added_hue = color.x - shot.style.hue
		shot.boost = Vector3(shot.boost.x, color.y, color.z)
	shot.redirect(from + heading * left, -heading if shot.speed < 0.0 else heading, shot.speed)
	shot.came_from = from
