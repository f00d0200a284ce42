@tool
extends "painter.gd"
# Draws a quad for each record of four Colors. The shader says what their numbers mean.

const Library := preload("../library.gd")
const Style := preload("style.gd")
const Table := preload("table.gd")

var records := PackedColorArray()
var is_stale := false

var _table := Table.new()
var _looks: Texture2D


# Without `shapes`, the shader gets the export's shapes and ramps, and the looks.
func present(tick: int = 0, back: float = 0.0, shapes: Texture2D = null) -> void:
	# One empty quad has the shader compiled now, and not in the middle of a fight.
	var warms_up := not _looks and not shapes and Style.any()
	if visible or records or warms_up:
		show_instances(maxi(records.size() >> 2, int(warms_up)))
	if not visible:
		return
	if is_stale or warms_up:
		set_uniforms({"records": _table.upload(records)})
		is_stale = false
	material.set_shader_parameter("present_tick", float(tick))
	material.set_shader_parameter("ticks_back", back)
	if shapes:
		set_uniforms({"shapes": shapes})
	elif _looks != Style.looks_texture():
		# Each reload makes the looks anew, so the images can only have changed when those have.
		_looks = Style.looks_texture()
		set_uniforms({"looks": _looks, "shapes": Library.texture("quad_shapes.png.json")})
		set_uniforms({"ramps": Library.texture("ramps.png.json")})


func replace(with: PackedColorArray) -> void:
	records = with
	is_stale = true
