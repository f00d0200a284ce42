extends "suite.gd"
# Bodies, fights, games and text, against values worked out by hand. godot_features.py makes the presets.

const Event := preload("res://addons/shotglass/parts/event.gd")


# Where a bullet that flies to the right is stopped, or null.
func stop_along(y):
	var shot = bullets.fire("dot", Vector2(-100, y), 0, 600, {"lifetime": 0.6})
	step(30)
	var stop = shot.position.x if shot.dead else null
	bullets.clear()
	return stop


func made(shape, fields):
	for key in fields:
		shape.set(key, fields[key])
	return shape


func test_every_shape_is_a_wall():
	var wedge = PackedVector2Array([Vector2(-20, 0), Vector2(20, -40), Vector2(20, 40)])
	var bracket = PackedVector2Array([Vector2(-9, -9), Vector2(9, -9), Vector2(9, -9), Vector2(9, 9)])
	# A shape, its scale, a bullet's y, and the x at which that meets it.
	for case in [
		[disc(10), Vector2(2, 2), 12, -16],
		[disc(10), Vector2(3, 1), 0, -30],
		[made(CapsuleShape2D.new(), {"radius": 10, "height": 60}), Vector2.ONE, 26, -8],
		[made(CapsuleShape2D.new(), {"radius": 10, "height": 60}), Vector2(2, 1), 15, -20],
		[made(RectangleShape2D.new(), {"size": Vector2(30, 8)}), Vector2(-1, 1), 3, -15],
		[made(SegmentShape2D.new(), {"a": Vector2(0, -10), "b": Vector2(20, 10)}), Vector2.ONE, 5, 15],
		[made(SeparationRayShape2D.new(), {"length": 30}), Vector2.ONE, 25, 0],
		[made(ConvexPolygonShape2D.new(), {"points": wedge}), Vector2.ONE, 10, -10],
		[made(ConcavePolygonShape2D.new(), {"segments": bracket}), Vector2.ONE, 0, 9],
		[made(WorldBoundaryShape2D.new(), {"normal": Vector2.LEFT, "distance": -40}), Vector2.ONE, 5000, 40],
	]:
		var wall = add_body(StaticBody2D.new(), case[0], Vector2.ZERO)
		wall.scale = case[1]
		bullets.wall_bodies = [wall]
		near(stop_along(case[2]), case[3])
		assert(case[0] is WorldBoundaryShape2D or stop_along(50) == null)
		wall.free()


func test_a_disabled_body_stops_nothing():
	var parent = Node2D.new()
	view.add_child(parent)
	var body = add_body(StaticBody2D.new(), disc(10), Vector2.ZERO)
	body.reparent(parent)
	bullets.player_bodies.append(body)
	for change in [[body.get_child(0), "disabled", true], [body, "process_mode", Node.PROCESS_MODE_DISABLED],
			[parent, "process_mode", Node.PROCESS_MODE_DISABLED]]:
		var before = change[0].get(change[1])
		near(stop_along(0), -14)
		change[0].set(change[1], change[2])
		assert(stop_along(0) == null)
		change[0].set(change[1], before)
	body.disable_mode = CollisionObject2D.DISABLE_MODE_MAKE_STATIC
	body.process_mode = Node.PROCESS_MODE_DISABLED
	near(stop_along(0), -14)


func test_tiles_are_walls():
	var layer = TileMapLayer.new()
	var atlas = TileSetAtlasSource.new()
	atlas.texture = ImageTexture.create_from_image(Image.create_empty(32, 16, false, Image.FORMAT_RGB8))
	layer.tile_set = TileSet.new()
	layer.tile_set.add_physics_layer()
	layer.tile_set.add_source(atlas)
	var square = [Vector2(-8, -8), Vector2(8, -8), Vector2(8, 8), Vector2(-8, 8)]
	for i in 2:
		atlas.create_tile(Vector2i(i, 0))
		atlas.get_tile_data(Vector2i(i, 0), 0).add_collision_polygon(0)
		atlas.get_tile_data(Vector2i(i, 0), 0).set_collision_polygon_points(0, 0, square.slice(i))
	for x in [3, 1, 2, 5]:
		layer.set_cell(Vector2i(x, 0), 0, Vector2i(0, 0))
	layer.set_cell(Vector2i(0, 1), 0, Vector2i(1, 0))
	layer.set_cell(Vector2i(0, 2), 0, Vector2i(1, 0), TileSetAtlasSource.TRANSFORM_FLIP_V)
	view.add_child(layer)
	bullets.wall_bodies.append(layer)
	var hits = log_of(bullets.hit)
	near(stop_along(4), 16)
	near(stop_along(20), 12)
	near(stop_along(36), 4)
	assert(hits.size() == 3 and hits[0][1] == layer)
	var through = bullets.fire("dot", Vector2(72, -20), 90, 600)
	var stopped = bullets.fire("dot", Vector2(60, -20), 90, 600)
	step(5)
	assert(stopped.dead and not through.dead)
	layer.erase_cell(Vector2i(1, 0))
	near(stop_along(4), 32)
	layer.position.x = 5
	near(stop_along(4), 37)
	layer.collision_enabled = false
	assert(stop_along(4) == null)


func test_a_shot_can_be_changed_and_keeps_its_marks():
	var shot = bullets.fire("dot", Vector2.ZERO, 0, 60)
	shot.position = Vector2(5, 5)
	shot.heading = Vector2.DOWN
	shot.speed = 120
	shot.hue = 30
	shot.damage = 7
	shot.set_meta("mark", 1)
	shot = null
	for i in 500:
		bullets.fire("dot", Vector2(900, 0), 0, 0).dead = true
	step(30)
	shot = bullets.live[0]
	assert(bullets.count() == 1 and shot.get_meta("mark") == 1 and shot.preset.hit_radius == 4)
	near(shot.position, Vector2(5, 65))
	near(Vector2(shot.hue, shot.damage), Vector2(30, 7))
	bullets.free()
	assert(shot.dead)
	near(shot.position, Vector2(5, 65))


func test_a_started_pattern_outlives_a_restart_until_it_is_stopped():
	var fight = add_still(view, Fight.new(), "quiet")
	var emitter = fight.start("drip", Vector2(50, 0))
	fight.restart()
	step(25, fight)
	assert(fight.count() == 3)
	emitter.stopped = true
	step(25, fight)
	assert(fight.count() == 3)


func test_a_fight_fires_in_the_tick_in_which_a_game_does():
	var fight = add_still(view, Fight.new(), "quiet")
	var game = add_still(view, Game.new(), "quiet")
	var ticks = [[], []]
	fight.fired.connect(func(_shot): ticks[0].append(fight.tick))
	game.fired.connect(func(_event): ticks[1].append(game.tick))
	game.steer(Vector2.ZERO, Vector2.ZERO, Game.Buttons.FIRE)
	for tick in 15:
		fight.shoot()
		fight.step()
		game.step()
	assert(ticks == [[1, 7, 13], [1, 7, 13]])


func test_placed_enemies_and_items_arrive():
	var fight = add_still(view, Fight.new(), "quiet")
	fight.player = add_still(view, Sprite.new(), "block")
	var deaths = log_of(fight.foe_died)
	var items = log_of(fight.picked_up)
	var events = log_of(fight.happened)
	var turret = fight.foes[0]
	assert(fight.boss == null and turret.position == Vector2(100, -100) and turret.preset.health == 3)
	fight.damage(turret, 3)
	fight.player.position = Vector2(-100, 0)
	step(2, fight)
	assert(deaths == [[turret, null]] and fight.foes.is_empty() and items.size() == 1 and items[0][0].at == [-100.0, 0.0])
	var told = events.map(func(event): return [event[0].type, event[0].preset_name])
	assert([Event.Type.DIED, "block.sprite"] in told and [Event.Type.PICKED_UP, "block.sprite"] in told)


func test_a_proof_of_fairness_takes_no_hit_in_a_fight():
	var game = Game.new()
	game.preset = "held"
	assert(game.replay(FileAccess.get_file_as_string("res://proof.replay.json")))
	var fight = add_still(view, Fight.new(), "held")
	fight.player = add_still(view, Sprite.new(), "block")
	var hits = log_of(fight.hit)
	var fired = log_of(fight.fired)
	for tick in 600:
		game.step()
		fight.player.position = game.status().position
		fight.step()
	assert(hits.is_empty() and not fired.is_empty() and game.status().hits == 0)
	game.free()


func test_a_listener_may_restart_the_fight_or_free_the_body():
	var fight = add_still(view, Fight.new(), "quiet")
	var body = add_body(Area2D.new(), disc(5), Vector2.ZERO)
	fight.player_bodies.append(body)
	var hits = log_of(fight.hit)
	for action in [fight.restart, func(): body.free()]:
		fight.hit.connect(func(_shot, _body): action.call(), CONNECT_ONE_SHOT)
		for i in 3:
			fight.fire("dot", Vector2.ZERO, 0, 0)
		step(2, fight)
	assert(hits.size() == 2 and fight.count() == 0 and fight.foes.size() == 1)


func test_a_saved_scene_keeps_its_walls():
	var wall = add_body(StaticBody2D.new(), disc(10), Vector2.ZERO)
	wall.reparent(bullets)
	for node in [wall, wall.get_child(0)]:
		node.owner = bullets
	bullets.wall_bodies = [wall] as Array[CollisionObject2D]
	var scene = PackedScene.new()
	scene.pack(bullets)
	ResourceSaver.save(scene, "user://walls.tscn")
	bullets = add_still(view, load("user://walls.tscn").instantiate())
	assert(bullets.wall_bodies == [bullets.get_child(0)])
	near(stop_along(0), -10)


func send(event, fields):
	view.push_input(made(event, fields))


func test_a_game_follows_keys_and_gamepads():
	for steering in [
		func(): send(InputEventKey.new(), {"physical_keycode": KEY_D, "pressed": true}),
		func(): send(InputEventKey.new(), {"physical_keycode": KEY_RIGHT, "pressed": true}),
		func(): send(InputEventJoypadMotion.new(), {"axis": JOY_AXIS_LEFT_X, "axis_value": 1.0}),
		func(): send(InputEventJoypadButton.new(), {"button_index": JOY_BUTTON_DPAD_RIGHT, "pressed": true}),
	]:
		var game = add_still(view, Game.new(), "quiet")
		steering.call()
		step(30, game)
		near(game.status().position, Vector2(60, 100))
		var watched = Game.new()
		watched.preset = "quiet"
		assert(watched.replay(game.recording()) and watched.tick == 0)
		step(30, watched)
		assert(watched.state_hash() == game.state_hash())
		watched.free()
		game.free()


func test_a_game_aims_at_the_mouse_within_its_area():
	var game = add_still(view, Game.new(), "quiet")
	game.area = Rect2(0, 0, 32, 32)
	var picture = await picture_of(view)
	assert(picture.get_pixel(30, 40) == Color("182030") and picture.get_pixel(40, 40) != Color("182030"))
	var fired = log_of(game.fired)
	var hits = log_of(game.hit)
	# The arena is 400 wide, so this is the turret at 100, -100.
	send(InputEventMouseButton.new(), {"position": Vector2(56, 40), "button_index": MOUSE_BUTTON_LEFT, "pressed": true})
	step(60, game)
	assert(fired[0][0].preset_name == "dot.bullet" and hits[0][0].foe != 0)


func test_text_changes():
	var sprite = add_still(view, Sprite.new(), "pixel")
	var empty = brightness(await picture_of(view))
	sprite.text = "H"
	var one = brightness(await picture_of(view)) - empty
	sprite.text = "HH"
	near(brightness(await picture_of(view)) - empty, 2 * one)
	sprite.text = ""
	assert(one > 10 and brightness(await picture_of(view)) == empty)


func test_a_ramp_has_a_picture():
	assert(Library.texture(Library.preset("halo", "ramp").image).get_size() == Vector2(258, 34))


func test_a_fight_shows_its_sky_if_asked():
	var fight = add_still(view, Fight.new(), "quiet")
	fight.position.x = 1000
	assert((await picture_of(view)).get_pixel(5, 5) == Color("182030"))
	fight.shows_sky = true
	assert((await picture_of(view)).get_pixel(5, 5) == Color("406020"))


func test_a_bullet_is_drawn_where_it_hits_after_five_minutes():
	var shot = bullets.fire("dot", Vector2(-30000.25, 0), 0, 200, {"lifetime": 400})
	step(18000)
	view.canvas_transform.origin.x -= shot.position.x - 10
	near(middle_of_red(await picture_of(view)), 10, 0.5)


func test_light_shows_in_a_transparent_view_and_in_a_group():
	bullets.fire("light", Vector2.ZERO, 0, 0)
	var plain = (await picture_of(view)).get_pixel(32, 32)
	var group = CanvasGroup.new()
	view.add_child(group)
	bullets.reparent(group)
	var grouped = (await picture_of(view)).get_pixel(32, 32)
	assert(plain.r > 0.9 and grouped.r > 0.9 and grouped.b > 0.45)
	bullets.reparent(view)
	view.get_child(0).hide()
	view.transparent_bg = true
	await picture_of(view)
	var clear = view.get_texture().get_image()
	assert(clear.get_pixel(32, 32).r > 0.9 and clear.get_pixel(32, 32).a > 0.9 and clear.get_pixel(5, 5).a == 0)


func test_bullets_fly_smoothly_at_any_rate():
	for rates in [[60, 0.2], [50, 1.0], [144, 1.0], [30, 0.5]]:
		Engine.physics_ticks_per_second = rates[0]
		Engine.time_scale = rates[1]
		bullets.set_physics_process(true)
		await picture_of(view)
		bullets.clear()
		bullets.fire("dot", Vector2(-26, 0), 0, 180 / rates[1])
		var places = []
		for frame in 17:
			var picture = await picture_of(view)
			if frame >= 6:
				places.append(middle_of_red(picture))
		for frame in range(1, places.size()):
			near(places[frame] - places[frame - 1], 3, 0.5)
	Engine.physics_ticks_per_second = 60
	Engine.time_scale = 1


func test_a_trail_stays_in_the_world():
	var trail = add_still(view, Trail.new(), "sand")
	for tick in 30:
		trail.position.x = tick * 4 - 60
		trail.step()
	near(trail.head, Vector2(56, 0))
	var before = await picture_of(view)
	trail.position = Vector2(500, 9)
	trail.rotation = 1
	assert(before.get_pixel(32, 32) != Color("182030") and (await picture_of(view)).get_data() == before.get_data())
