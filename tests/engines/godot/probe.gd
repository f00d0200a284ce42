extends SceneTree
# Runs each exported preset as its line of cases.txt says, and saves its picture and its state.
const Shotglass = preload("shotglass/shotglass.gd")


func _initialize():
	var output = Array(OS.get_cmdline_args()).back().trim_prefix("--to=")
	var cases = File.new()
	cases.open("res://cases.txt", File.READ)
	root.set_update_mode(Viewport.UPDATE_DISABLED)
	yield(self, "idle_frame")
	for entry in Shotglass.Assets.INDEX:
		var line = cases.get_line().split_floats(" ")
		var view = add_view(Vector2(line[2], line[3]))
		var stage = Node2D.new()
		stage.position = view.size / 2
		stage.scale *= line[4]
		view.add_child(stage)
		var preset = Shotglass.Assets.preset(entry["name"], entry["module"])
		var state = call("probe_" + entry["module"], stage, preset, int(line[1]), entry)
		yield(self, "idle_frame")
		yield(VisualServer, "frame_post_draw")
		var picture = view.get_texture().get_data()
		picture.convert(Image.FORMAT_RGB8)
		picture.flip_y()
		picture.save_png("%s/%d.png" % [output, line[0]])
		var file = File.new()
		file.open("%s/%d.json" % [output, line[0]], File.WRITE)
		file.store_string(state)
		file.close()
		view.free()
	quit()


func add_view(size):
	var view = Viewport.new()
	view.size = size
	view.usage = Viewport.USAGE_2D
	view.render_target_update_mode = Viewport.UPDATE_ALWAYS
	root.add_child(view)
	var background = ColorRect.new()
	background.color = Color("182030")
	background.rect_size = size
	view.add_child(background)
	return view


func add_still(stage, node):
	stage.add_child(node)
	node.set_process(false)
	return node


func probe_bullet(stage, preset, _ticks, entry):
	var bullets = add_still(stage, Shotglass.bullets())
	bullets.fire(entry["name"], Vector2(preset["pivot"][0], preset["pivot"][1]), preset["facing"], 0)
	return to_json({"name": entry["name"], "title": entry["title"], "meta": preset["meta"]})


func probe_pattern(stage, preset, ticks, _entry):
	var margin = 0
	for layer in preset["layers"]:
		margin = max(margin, Vector2(layer["bullet"]["size"], layer["bullet"]["height"]).length() / 2)
	var area = Vector2(preset["area"][0], preset["area"][1])
	var bullets = add_still(stage, Shotglass.bullets())
	bullets.bounds = Rect2(-area / 2, area).grow(margin)
	bullets.start(preset, Vector2.ZERO).target = Vector2(0, 200)
	# Frames that are no whole number of ticks must come to the same.
	for _frame in range(37):
		bullets._process(ticks / 60.0 / 37)
	return to_json({"bullets": bullets.live.size()})


func probe_shield(stage, preset, ticks, _entry):
	if preset["sprite"] != null:
		add_still(stage, Shotglass.sheet(preset["sprite"]))
	var shield = add_still(stage, Shotglass.shield(preset))
	for tick in range(ticks + 1):
		if tick > 0:
			shield.step()
		for hit in preset["hits"]:
			if hit[0] == tick:
				shield.hit(stage.to_global(Vector2(hit[1] + preset["offset"][0], hit[2] + preset["offset"][1])), hit[3])
	# to_json would keep only six decimals.
	var rings = PoolStringArray()
	for ring in range(shield.grid.rings):
		var row = PoolStringArray()
		for spoke in range(shield.grid.spokes):
			row.append("%.12f" % shield.grid.values[ring * shield.grid.spokes + spoke])
		rings.append("[%s]" % row.join(","))
	return '{"grid": [%s]}' % rings.join(",")


func probe_palette(stage, preset, _ticks, _entry):
	var colours = Sprite.new()
	colours.texture = Shotglass.Assets.texture("../../colours.png")
	stage.add_child(colours)
	stage.add_child(Shotglass.palette(preset))
	return "{}"


func probe_sheet(stage, preset, ticks, _entry):
	add_still(stage, Shotglass.sheet(preset)).time = ticks / 60.0
	return "{}"
