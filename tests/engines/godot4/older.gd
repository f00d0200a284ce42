extends SceneTree
# The modules of --to godot, as a game that has moved to Godot 4 uses them.

const Shotglass := preload("res://shotglass/shotglass.gd")


func picture():
	await process_frame
	await RenderingServer.frame_post_draw
	return root.get_texture().get_image()


func _initialize():
	RenderingServer.set_default_clear_color(Color.BLACK)
	var bullets = Shotglass.bullets()
	bullets.start("sniper", Vector2.ZERO).target = Vector2(300, 0)
	bullets.step()
	assert(bullets.live.size() > 0 and bullets.live.all(func(shot): return shot.heading.x > 0.8))
	bullets.free()

	var shield = Shotglass.shield("hull")
	shield.position = Vector2(shield.preset.radius + 97, 100)
	root.add_child(shield)
	var whole = (await picture()).get_pixel(100, 100).b
	shield.modulate.a = 0.5
	assert(whole > 0.1 and absf((await picture()).get_pixel(100, 100).b - whole / 2) < 0.01)
	shield.free()

	var sheet = Shotglass.sheet("ship")
	sheet.position = Vector2(400, 320)
	sheet.scale *= 8
	root.add_child(sheet)
	var large = await picture()
	var row = range(200, 600).map(func(x): return large.get_pixel(x, 320))
	var changes = range(1, 400).filter(func(x): return row[x] != row[x - 1])
	assert(changes.size() > 2 and changes.all(func(x): return (x - changes[0]) % 8 == 0))
	quit()
