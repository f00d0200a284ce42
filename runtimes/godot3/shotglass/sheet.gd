extends Node2D
# Plays the frames of a preset that has no live module.
const Assets = preload("assets.gd")
const Compat = preload("compat.gd")

var preset
# Set it to 0 to play again.
var time = 0.0

var _image


func _init(shown):
	preset = shown
	Compat.keep_crisp(self)
	_image = Assets.texture(preset["image"])


func finished():
	return not preset["loops"] and time * preset["fps"] >= preset["frames"] - 1.0


func _process(delta):
	time += delta
	Compat.redraw(self)


func _draw():
	var frame = floor(time * preset["fps"] + 0.0001)
	frame = fmod(frame, preset["frames"]) if preset["loops"] else min(frame, preset["frames"] - 1.0)
	var extent = Vector2(preset["frame_size"][0], preset["frame_size"][1])
	var padding = Vector2.ONE * preset["padding"]
	var cell = Vector2(fmod(frame, preset["columns"]), floor(frame / preset["columns"]))
	var region = Rect2(cell * (extent + padding * 2.0) + padding, extent)
	draw_texture_rect_region(_image, Rect2(-extent / 2.0, extent), region)
