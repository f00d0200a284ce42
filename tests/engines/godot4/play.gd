extends "harness.gd"
# Plays the main scene as play.txt says: on each page it may click and steer, saves the window, and presses Down.


func run():
	var numbers = FileAccess.get_file_as_string("res://play.txt").split_floats(" ")
	change_scene_to_file(ProjectSettings.get_setting("application/run/main_scene"))
	for page in int(numbers[0]):
		# Only the last frame is drawn, since software rendering is slow.
		RenderingServer.render_loop_enabled = false
		for tick in 60:
			await process_frame
			if tick == 45 and numbers[1] == 1:
				click(root.get_visible_rect().size * Vector2(0.55, 0.45))
				press(KEY_SPACE if numbers[0] == 1 else KEY_SHIFT, true)
		RenderingServer.render_loop_enabled = true
		(await picture_of(root)).save_png("%s/%d.png" % [output, page])
		press(KEY_DOWN, true)
		press(KEY_DOWN, false)


func press(key, is_down):
	var event = InputEventKey.new()
	event.keycode = key
	event.physical_keycode = key
	event.pressed = is_down
	Input.parse_input_event(event)


func click(at):
	for is_down in [true, false]:
		var event = InputEventMouseButton.new()
		event.position = at
		event.button_index = MOUSE_BUTTON_LEFT
		event.button_mask = MOUSE_BUTTON_MASK_LEFT if is_down else 0
		event.pressed = is_down
		Input.parse_input_event(event)
