extends SceneTree
# Gives bad input, or runs without the library, and goes on to its end. It needs no display.


func _initialize():
	await process_frame
	for file in DirAccess.get_files_at("res://addons/shotglass"):
		if file.get_extension() == "gd" and file != "library.gd":
			root.add_child(load("res://addons/shotglass/" + file).new())
	var bullets = preload("res://addons/shotglass/bullets.gd").new()
	var fight = preload("res://addons/shotglass/fight.gd").new()
	var game = preload("res://addons/shotglass/game.gd").new()
	for node in [bullets, fight, game]:
		root.add_child(node)
	fight.preset = "held"
	game.preset = "held"
	bullets.fire("dott", Vector2.ZERO, 0, 1)
	bullets.fire("dot", Vector2(NAN, 0), 0, 1)
	game.replay("{(")
	for frame in 5:
		fight.shoot()
		await process_frame
		RenderingServer.frame_pre_draw.emit()
	print("Ended with %d bullets" % (bullets.count() + bullets.live.size()))
	quit()
