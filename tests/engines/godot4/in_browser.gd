extends "harness.gd"
# Draws a replay and some bullets, either through the extension or through the WebAssembly. For that, Node stands in for
# the page, and Page for JavaScriptBridge, which Godot has only in its web templates.

const Browser := preload("res://addons/shotglass/parts/browser.gd")
const Core := preload("res://addons/shotglass/parts/core.gd")


class Buffer:
	var bytes


class Page:
	var pipe = OS.execute_with_pipe("node", [ProjectSettings.globalize_path("res://page.mjs")]).stdio

	func send(message):
		for value in message:
			assert(typeof(value) in [TYPE_INT, TYPE_FLOAT, TYPE_STRING], "JavaScriptBridge would drop it")
		pipe.store_line(JSON.stringify(message, "", false, true))
		var answer = JSON.parse_string(pipe.get_line())
		if answer is Dictionary:
			var buffer = Buffer.new()
			buffer.bytes = Marshalls.base64_to_raw(answer.bytes) if answer.bytes else PackedByteArray()
			return buffer
		return int(answer) if answer is float and answer == floor(answer) else answer

	func eval(code, _is_global):
		send(["eval", code])

	func get_interface(_name):
		return self

	func js_buffer_to_packed_byte_array(buffer):
		return buffer.bytes

	func start(...arguments):
		send(["start"] + arguments)

	func ask(...arguments):
		return send(["ask"] + arguments)


func run():
	if FileAccess.file_exists("res://page.mjs"):
		Core.use(Browser.new(Page.new()))
	var view = add_view(Vector2i(320, 240))
	var game = add_still(view, Game.new(), "held")
	game.area = Rect2(-160, -120, 160, 240)
	game.replay(FileAccess.get_file_as_string("res://proof.replay.json"))
	var fight = add_still(view, Fight.new(), "quiet")
	fight.position.x = 80
	fight.shows_ground = false
	fight.player = add_still(view, Sprite.new(), "pixel")
	fight.player.text = "Ünï"
	add_still(fight, Lens.new(), "burning-glass").step()
	var shots = [fight.fire("dot", Vector2(-40, 0), 180, 60), fight.fire("light", Vector2.ZERO, 90, 30)]
	shots[1].hue = 90
	for tick in 120:
		game.step()
		fight.step()
	(await picture_of(view)).save_png(output + "/0.png")
	var state = [game.state_hash(), shots.map(func(shot): return [shot.dead, shot.position]), fight.foes.size(), fight.count(),
		Library.preset("nothing", "bullet"), Library.image(Library.preset("halo", "ramp").image).get_size()]
	FileAccess.open(output + "/state.txt", FileAccess.WRITE).store_string(str(state))
