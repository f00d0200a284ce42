@tool
extends Node2D
# An arena's floor and walls, seen from above.

const Library := preload("../library.gd")
const Numbers := preload("numbers.gd")

var arena := {}
var seconds := 0.0:
	set(value):
		seconds = value
		queue_redraw()


func _init() -> void:
	texture_repeat = TEXTURE_REPEAT_ENABLED
	texture_filter = TEXTURE_FILTER_NEAREST


func _draw() -> void:
	if arena.is_empty():
		return
	var ground: Dictionary = arena.ground
	var area := Numbers.box(arena.floor)
	if ground.image:
		var image := Library.texture(ground.image)
		var texel: float = ground.tile / image.get_width()
		var corner := (area.position - Numbers.pair(ground.scroll) * seconds) / texel + image.get_size() / 2.0
		var region := Rect2(corner.posmodv(image.get_size()), area.size / texel)
		draw_texture_rect_region(image, area, region, Numbers.color(ground.color), false, false)
	else:
		draw_rect(area, Numbers.color(ground.color))
	for wall: Array in arena.walls:
		draw_rect(Numbers.box(wall), Numbers.color(ground.walls))
