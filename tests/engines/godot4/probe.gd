extends "harness.gd"
# Runs each entry of cases.json, and saves its picture and its state.


func run():
	RenderingServer.viewport_set_update_mode(root.get_viewport_rid(), RenderingServer.VIEWPORT_UPDATE_DISABLED)
	for case in JSON.parse_string(FileAccess.get_file_as_string("res://cases.json")):
		var view = add_view(Vector2i(pair(case.size)))
		view.canvas_transform = view.canvas_transform.scaled_local(Vector2.ONE * case.zoom)
		case.ticks = int(case.tick)
		var state = call("probe_" + case.probe, view, Library.require(case.preset, case.kind), case)
		if case.probe not in ["fight", "lens"]:
			# Drawn the other way up, an edge through a pixel's middle falls as in the editor.
			view.canvas_transform = Transform2D.FLIP_Y.translated(Vector2(0, case.size[1])) * view.canvas_transform
			var picture = await picture_of(view)
			picture.flip_y()
			picture.save_png("%s/%d.png" % [output, case.number])
		FileAccess.open("%s/%d.json" % [output, case.number], FileAccess.WRITE).store_string(JSON.stringify(state, "", true, true))
		view.free()


func step(node, ticks):
	for tick in ticks:
		node.step()


func shots_of(bullets):
	return Array(bullets.positions()).map(func(at): return {"position": [at.x, at.y]})


func probe_bullet(view, preset, case):
	var bullets = add_still(view, Bullets.new())
	var start = pair(preset.pivot) - Vector2.from_angle(deg_to_rad(preset.facing)) * 200 * case.ticks / 60.0
	bullets.fire(case.preset, start, preset.facing, 200)
	step(bullets, case.ticks)
	var entry = Library.index().filter(func(listed): return listed.name == case.preset)[0]
	return {"name": preset.preset_name, "title": entry.title, "meta": preset.meta}


func probe_pattern(view, preset, case):
	var bullets = add_still(view, Bullets.new())
	bullets.position = pair(preset.emitter)
	bullets.edges = Rect2(-pair(preset.area) / 2 - bullets.position, pair(preset.area))
	bullets.bounds = Rect2(pair(preset.bounds), Vector2.ZERO).expand(pair(preset.bounds.slice(2)))
	var pattern = bullets.start(preset, Vector2.ZERO)
	pattern.target = pair(preset.target)
	pattern.rank = case.rank
	# Frames that are no whole number of ticks must come to the same.
	for frame in 37:
		bullets._physics_process(case.ticks / 60.0 / 37)
	return {"bullets": bullets.count(), "shots": shots_of(bullets)}


func probe_fight(view, _preset, case):
	var fight = Fight.new()
	fight.start_phase = case.phase
	fight.rank = case.rank
	add_still(view, fight, case.preset)
	fight.player = Node2D.new()
	fight.player.position = pair(fight.data.player.at)
	view.add_child(fight.player)
	step(fight, case.ticks)
	var state = {"bullets": fight.count(), "shots": shots_of(fight)}
	if fight.boss:
		state.boss = {"health": fight.boss.health, "phase": fight.phase, "position": [fight.boss.position.x, fight.boss.position.y]}
	return state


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
			if hit.tick == tick:
				shield.hit(pair(hit.at) + pair(preset.offset), hit.damage)
	return {}


func probe_sprite(view, preset, case):
	step(add_still(view, Sprite.new(), preset), case.ticks)
	return {}


func probe_trail(view, preset, case):
	var trail = Trail.new()
	trail.follows_path = true
	trail.shows_background = true
	step(add_still(view, trail, preset), case.ticks)
	return {}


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


func probe_preview(view, preset, case):
	add_still(view, Preview.new(), preset).seek(case.ticks)
	return {}


func probe_game(view, _preset, case):
	var game = add_still(view, Game.new(), case.preset)
	assert(game.replay(case.replay))
	step(game, case.ticks)
	return {"hash": game.state_hash()}
