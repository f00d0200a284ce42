extends "harness.gd"
# Runs each exported preset as its line of cases.txt says, and saves its picture and its state.

# Where the editor samples a pixel. The Compatibility renderer has no multisampling in 2D.
const SAMPLES = [Vector2(-0.125, 0.375), Vector2(0.375, 0.125), Vector2(-0.375, -0.125), Vector2(0.125, -0.375)]


func run():
	var cases = FileAccess.open("res://cases.txt", FileAccess.READ)
	RenderingServer.viewport_set_update_mode(root.get_viewport_rid(), RenderingServer.VIEWPORT_UPDATE_DISABLED)
	for entry in Library.index():
		var line = cases.get_line().split_floats(" ", false)
		if line.is_empty():
			break
		var view = add_view(Vector2i(line[2], line[3]))
		view.canvas_transform = view.canvas_transform.scaled_local(Vector2.ONE * line[4])
		var case = {"entry": entry, "ticks": int(line[1]), "phase": int(line[5]), "rank": line[6] / 100}
		var probe = "probe_sheet" if entry.module == "sheet" else "probe_" + entry.kind
		var state = call(probe, view, Library.preset(entry.name, entry.kind), case)
		var sprites = view.get_children().filter(func(node): return node is Sprite)
		if sprites.any(func(sprite): return sprite.data.outline[3] > 0):
			view.msaa_2d = Viewport.MSAA_4X
			sprites = []
		# Drawn the other way up, its edges and samples lie where the editor's do.
		view.canvas_transform = Transform2D.FLIP_Y.translated(Vector2(0, line[3])) * view.canvas_transform
		for sample in SAMPLES.size() if sprites else 1:
			for sprite in sprites:
				sprite.position = sprite.position.round() - SAMPLES[sample] / line[4]
			var picture = await picture_of(view)
			picture.flip_y()
			picture.save_png("%s/%d%s.png" % [output, line[0], ".%d" % sample if sprites else ""])
		FileAccess.open("%s/%d.json" % [output, line[0]], FileAccess.WRITE).store_string(JSON.stringify(state, "", true, true))
		view.free()


func step(node, ticks):
	for tick in ticks:
		node.step()


func shots_of(bullets):
	return Array(bullets.positions()).map(func(at): return {"position": [at.x, at.y]})


func probe_bullet(view, preset, case):
	var bullets = add_still(view, Bullets.new())
	var start = pair(preset.pivot) - Vector2.from_angle(deg_to_rad(preset.facing)) * 200 * case.ticks / 60.0
	bullets.fire(case.entry.name, start, preset.facing, 200)
	step(bullets, case.ticks)
	return {"name": case.entry.name, "title": case.entry.title, "meta": preset.meta}


func probe_pattern(view, preset, case):
	var margin = 0
	for style in preset.layers.map(func(layer): return layer.bullet) + preset.more_styles:
		margin = max(margin, Vector2(style.size, style.height).length() / 2)
	var bullets = add_still(view, Bullets.new())
	bullets.position = pair(preset.emitter)
	bullets.edges = Rect2(-pair(preset.area) / 2 - bullets.position, pair(preset.area))
	bullets.bounds = bullets.edges.grow(margin)
	var pattern = bullets.start(preset, Vector2.ZERO)
	pattern.target = pair(preset.target)
	pattern.rank = case.rank
	# Frames that are no whole number of ticks must come to the same.
	for frame in 37:
		bullets._physics_process(case.ticks / 60.0 / 37)
	return {"bullets": bullets.count(), "shots": shots_of(bullets)}


func probe_arena(view, _preset, case):
	var fight = Fight.new()
	fight.start_phase = case.phase
	fight.rank = case.rank
	add_still(view, fight, case.entry.name)
	fight.player = Node2D.new()
	fight.player.position = pair(fight.data.player.at)
	view.add_child(fight.player)
	step(fight, case.ticks)
	var boss = {"health": fight.boss.health, "phase": fight.phase, "position": [fight.boss.position.x, fight.boss.position.y]}
	return {"bullets": fight.count(), "shots": shots_of(fight), "boss": boss}


func probe_burst(view, preset, case):
	step(add_still(view, Burst.new(), preset), case.ticks)
	return {}


# As the editor shows one: a beam onto a wall, or a ribbon along a wave.
func probe_laser(view, preset, case):
	var bullets = add_still(view, Bullets.new())
	if preset.path == "curved":
		var head = bullets.fire(preset, Vector2(-130, 36), 0, 0)
		for tick in range(1, case.ticks + 1):
			head.position = Vector2(130 * (tick / 32.0 - 1), 36 * cos(deg_to_rad(450 * tick / 64.0)))
			bullets.step()
		return {}
	var wall = StaticBody2D.new()
	var side = RectangleShape2D.new()
	wall.shape_owner_add_shape(wall.create_shape_owner(wall), side)
	wall.position.x = 130 + side.size.x / 2
	view.add_child(wall)
	bullets.wall_bodies.append(wall)
	var laser = add_still(view, Laser.new(), preset)
	laser.position.x = -130
	laser.duration = 1.5
	laser.fire()
	step(bullets, case.ticks)
	return {}


func probe_shield(view, preset, case):
	if preset.sprite:
		add_still(view, Sprite.new(), preset.sprite)
	var shield = add_still(view, Shield.new(), preset)
	shield.health = preset.health
	for tick in case.ticks + 1:
		if tick > 0:
			shield.step()
		for hit in preset.hits:
			if hit[0] == tick:
				shield.hit(Vector2(hit[1], hit[2]) + pair(preset.offset), hit[3])
	var spokes = shield.grid.spokes
	return {"grid": range(shield.grid.rings).map(func(ring): return Array(shield.grid.values.slice(ring * spokes, (ring + 1) * spokes)))}


func probe_sprite(view, preset, case):
	step(add_still(view, Sprite.new(), preset), case.ticks)
	return {}


func probe_trail(view, preset, case):
	var trail = Trail.new()
	trail.follows_path = true
	trail.shows_background = true
	trail.position = pair(preset.screen) / 2
	view.canvas_transform.origin -= trail.position
	step(add_still(view, trail, preset), case.ticks)
	if preset.sprite:
		var sprite = add_still(view, Sprite.new(), preset.sprite)
		sprite.position = (trail.wake.at + Vector2(0.5, 0.5)).floor()
		if preset.over_sprite:
			trail.shows_background = false
			view.move_child(sprite, 1)
			var sky = trail.duplicate()
			sky.shows_background = true
			step(add_still(view, sky, preset), case.ticks)
			sky.wake.particles.clear()
			sky.wake.at = Vector2(-1e4, 0)
			view.move_child(sky, 1)
	trail.wake.measure()
	return {"particles": trail.wake.particles.map(func(each): return {"position": [each.at.x, each.at.y], "age": trail.wake.time - each.born})}


func probe_lens(view, preset, _case):
	var lens = add_still(view, Lens.new(), preset)
	var bullets = lens.get_bullets()
	bullets.set_physics_process(false)
	lens.step()
	# Steps of 10 pixels end exactly on many a lens, which must still count once.
	var shots = lens.fire_rays("own-size", 600)
	step(bullets, 500)
	return {"flown": shots.map(func(shot): return {"angle": rad_to_deg(shot.heading.angle()), "damage": shot.damage})}


func probe_palette(view, preset, _case):
	var colours = Sprite2D.new()
	colours.texture = ImageTexture.create_from_image(Image.load_from_file(ProjectSettings.globalize_path("res://colours.png")))
	colours.texture_filter = CanvasItem.TEXTURE_FILTER_NEAREST
	view.add_child(colours)
	add_still(view, Palette.new(), preset)
	return {}


func probe_sheet(view, preset, _case):
	var picture = Sprite2D.new()
	picture.texture = Library.texture(preset.image)
	view.add_child(picture)
	return {}
