extends SceneTree
# Plays the main scene as play.txt says: on each page it may click, saves the window, and presses Down.


func _initialize():
	var plan = File.new()
	plan.open("res://play.txt", File.READ)
	var numbers = plan.get_as_text().split_floats(" ")
	var output = Array(OS.get_cmdline_args()).back().trim_prefix("--to=")
	root.add_child(load(ProjectSettings.get_setting("application/run/main_scene")).instance())
	for page in range(numbers[0]):
		# Only the last frame is drawn, since software rendering is slow.
		root.set_update_mode(Viewport.UPDATE_DISABLED)
		for tick in range(30):
			yield(self, "idle_frame")
			if tick == 15 and numbers[1] == 1:
				click(root.size * Vector2(0.55, 0.45))
		root.set_update_mode(Viewport.UPDATE_ALWAYS)
		yield(VisualServer, "frame_post_draw")
		var picture = root.get_texture().get_data()
		picture.convert(Image.FORMAT_RGB8)
		picture.flip_y()
		picture.save_png("%s/%d.png" % [output, page])
		var down = InputEventKey.new()
		down.scancode = KEY_DOWN
		down.pressed = true
		input_event(down)
	quit()


func click(at):
	var event = InputEventMouseButton.new()
	event.position = at
	event.button_index = BUTTON_LEFT
	event.pressed = true
	input_event(event)
