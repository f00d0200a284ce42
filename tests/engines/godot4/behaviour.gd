extends "suite.gd"
# What a game relies on, against values worked out by hand. behaviour.py makes the presets and the later exports.


func test_a_fast_bullet_hits_a_turned_box_on_its_way():
	var box = add_body(CharacterBody2D.new(), RectangleShape2D.new(), Vector2(150, 0))
	box.rotation_degrees = 45
	bullets.player_bodies.append(box)
	var hits = log_of(bullets.hit)
	var shot = bullets.fire("dot", Vector2.ZERO, 0, 6000)
	var friendly = bullets.fire("dot", Vector2.ZERO, 0, 6000, {"hostile": false})
	step(2)
	assert(hits == [[shot, box]] and shot.dead and not friendly.dead)
	near(shot.position, Vector2(150 - 10 * sqrt(2) - 4, 0), 0.05)


func test_a_body_that_jumps_onto_a_sleeping_bullet_is_hit_and_its_shield_lights():
	var area = add_body(Area2D.new(), disc(5), Vector2(-900, 0))
	var shield = add_still(area, Shield.new(), "hull")
	bullets.player_bodies.append(area)
	bullets.fire("dot", Vector2(500, 500), 0, 0)
	step(20)
	assert(bullets.count() == 1)
	area.position = Vector2(508, 500)
	view.canvas_transform.origin -= area.position - Vector2(shield.data.radius, 0)
	bullets.hide()
	var dark = brightness(await picture_of(view))
	step(1)
	assert(bullets.count() == 0 and brightness(await picture_of(view)) > dark + 10)
	area.free()
	step(1)


func test_collide_finds_what_a_plain_search_does():
	var random = RandomNumberGenerator.new()
	random.seed = 5
	bullets.bounds = Rect2(0, 0, 900, 600)
	var flown = []
	for i in 300:
		var each = {"at": Vector2(random.randf(), random.randf()) * bullets.bounds.size, "angle": random.randf() * 360,
			"speed": random.randf_range(-200, 900), "acceleration": random.randf_range(-300, 300), "turn_rate": random.randf_range(30, 400) * (i % 2 * 2 - 1)}
		each.shot = bullets.fire("dot", each.at, each.angle, each.speed, each)
		flown.append(each)
	for tick in 150:
		bullets.step()
		var centre = Vector2(random.randf(), random.randf()) * bullets.bounds.size
		var hits = bullets.collide(centre, 30)
		for each in flown.duplicate():
			each.angle += each.turn_rate / 60
			each.speed += each.acceleration / 60
			var from = each.at
			each.at += Vector2.from_angle(deg_to_rad(each.angle)) * each.speed / 60
			# They all turn, so each that leaves may return.
			var is_hit = Geometry2D.get_closest_point_to_segment(centre, from, each.at).distance_to(centre) < 34
			assert(is_hit == (each.shot in hits) and each.shot.dead == is_hit)
			if each.shot.dead:
				flown.erase(each)
			else:
				near(each.shot.position, each.at)
	assert(bullets.count() == flown.size() and flown.size() in range(20, 200))


func test_a_near_miss_grazes_once():
	var area = add_body(Area2D.new(), disc(3), Vector2(50, 15))
	bullets.player_bodies.append(area)
	bullets.graze_distance = 10
	var grazes = log_of(bullets.grazed)
	var fired = log_of(bullets.fired)
	var close = bullets.fire("dot", Vector2.ZERO, 0, 120)
	bullets.fire("dot", Vector2(0, -3), 0, 120)
	step(60)
	assert(grazes == [[close, area]] and fired.size() == 2 and bullets.count() == 2)


func test_cancel_reflect_and_clear():
	var shots = [0, 30, 100].map(func(x): return bullets.fire("dot", Vector2(x, 0), 90, 60))
	assert(bullets.cancel(Vector2.ZERO, 10) == [shots[0]])
	assert(bullets.reflect(Vector2(40, 0), 10) == [shots[1]] and not shots[1].hostile)
	step(60)
	near(shots[1].position, Vector2(-30, 0))
	assert(bullets.cancel() == [shots[2]] and bullets.count() == 1)
	bullets.clear()
	assert(bullets.count() == 0 and shots[1].dead)


func test_the_first_volley_is_aimed():
	bullets.start("aimed", Vector2.ZERO).aim(Vector2(300, 0))
	step(6)
	near(bullets.positions()[0], Vector2(12, 0))


func test_a_pattern_node_finds_the_bullets_beside_it():
	var pattern = add_still(view, Pattern.new(), "aimed")
	pattern.position = Vector2(10, 10)
	pattern.target = add_body(Area2D.new(), disc(1), Vector2(10, -300))
	pattern.step()
	step(6)
	near(bullets.positions()[0], Vector2(10, -2))


func test_a_beam_warns_and_then_burns_the_first_body_behind_a_lens():
	var lens = add_still(view, Lens.new(), "glass")
	lens.step()
	for x in [150, 100]:
		bullets.player_bodies.append(add_body(Area2D.new(), disc(5), Vector2(x, 30 - 0.3 * x)))
	var hits = log_of(bullets.hit)
	var laser = add_still(view, Laser.new(), "beam")
	laser.position = Vector2(-50, 30)
	laser.fire()
	step(29)
	assert(hits.is_empty())
	step(3)
	assert(hits.size() == 3 and hits.all(func(hit): return hit[1] == bullets.player_bodies[1]))
	near(hits[0][0].position, Vector2(100, 0) - Vector2(100, -30).normalized() * 5)


func test_a_laser_node_fires_again_after_its_rest():
	var laser = add_still(view, Laser.new(), "beam")
	var ticks = []
	bullets.fired.connect(func(_shot): ticks.append(bullets.tick))
	for tick in 200:
		laser.step()
		bullets.step()
	assert(ticks == [1, 1 + 30 + 120 + 30])


func test_only_what_cannot_return_is_removed():
	bullets.bounds = Rect2(-50, -50, 100, 100)
	var leaving = bullets.fire("dot", Vector2.ZERO, 0, 180)
	var returning = bullets.fire("dot", Vector2.ZERO, 0, 300, {"acceleration": -300})
	var entering = bullets.fire("dot", Vector2(-300, 0), 0, 150)
	step(16)
	assert(not leaving.dead)
	step(1)
	assert(leaving.dead)
	step(102)
	assert(bullets.collide(Vector2.ZERO, 5).size() == 2 and returning.dead and entering.dead)


func test_bounds_follow_a_camera():
	bullets.follows_camera = true
	var shot = bullets.fire("dot", Vector2.ZERO, 0, 0)
	step(5)
	assert(not shot.dead)
	view.canvas_transform.origin.x -= 500
	step(2)
	assert(shot.dead)


func test_damage_runs_the_phases():
	var fight = add_still(view, Fight.new(), "duel")
	var changes = log_of(fight.phase_changed)
	var wins = log_of(fight.won)
	step(10, fight)
	assert(fight.count() > 0)
	fight.damage(fight.boss, 49)
	fight.shoot()
	step(60, fight)
	assert(changes == [[1, "Phase 1"], [2, "Second"]] and fight.boss.health == 50 and fight.count() == 0)
	fight.damage(fight.boss, 50)
	step(2, fight)
	assert(wins.size() == 1 and fight.score == 1000)


func test_modulate_fades_each_node():
	bullets.fire("dot", Vector2.ZERO, 0, 0)
	var shield = add_still(view, Shield.new(), "hull")
	shield.position.x = -shield.data.radius + 3
	for node in [bullets, shield, add_still(view, Sprite.new(), "block")]:
		for other in view.get_children().slice(1):
			other.visible = other == node
		var whole = (await picture_of(view)).get_pixel(32, 32).b
		node.modulate.a = 0.5
		var half = (await picture_of(view)).get_pixel(32, 32).b
		node.self_modulate.a = 0
		var none = (await picture_of(view)).get_pixel(32, 32).b
		assert(absf(whole - none) > 0.1)
		near(half, (whole + none) / 2, 0.01)


func test_pausing_holds_the_bullets():
	bullets.set_physics_process(true)
	var shot = bullets.fire("dot", Vector2.ZERO, 0, 60)
	for is_paused in [false, true]:
		paused = is_paused
		await process_frame
		var before = shot.position.x
		for frame in 5:
			await process_frame
		near(shot.position.x - before, 0 if is_paused else 5)
	paused = false


func test_physics_interpolation_draws_between_ticks():
	physics_interpolation = true
	Engine.physics_ticks_per_second = 60
	Engine.time_scale = 0.25
	bullets.set_physics_process(true)
	bullets.fire("dot", Vector2(-24, 0), 0, 960)
	var places = []
	for frame in 12:
		places.append(middle_of_red(await picture_of(view)))
	for frame in range(6, 12):
		near(places[frame] - places[frame - 1], 4, 0.5)
	Engine.time_scale = 1
	physics_interpolation = false


func install(export):
	DirAccess.copy_absolute(output.path_join(export), Library.BUNDLE)
	OS.delay_msec(250)
	return (await picture_of(view)).get_pixel(32, 32)


# It is the last, since it changes the presets.
func test_live_reload_keeps_the_state_and_the_last_good_export():
	var fight = add_still(view, Fight.new(), "duel")
	fight.position.x = 1000
	fight.damage(fight.boss, 10)
	step(5, fight)
	var flying = fight.count()
	var shot = bullets.fire("dot", Vector2.ZERO, 0, 0)
	bullets.live_reload = true
	var red = await install("first")
	assert(red.r > 0.9 and red.g < 0.3)
	for export in ["flipped", "cut", "garbage"]:
		assert(await install(export) == red, export)
	var green = await install("green")
	assert(green.g > 0.9 and green.r < 0.3 and not shot.dead)
	await process_frame
	step(1, fight)
	assert(fight.boss.health == 90 and fight.boss.preset.radius == 33 and fight.count() == flying)
	await install("first")
