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
	if visible or records:
		show_instances(records.size() >> 2)
	if not visible:
		return
	if is_stale:
		set_uniforms({"records": _table.upload(records)})
		is_stale = false
	material.set_shader_parameter("present_tick", float(tick))
	material.set_shader_parameter("ticks_back", back)
	if shapes:
		set_uniforms({"shapes": shapes})
	elif _looks != Style.looks_texture():
		# Each reload makes the looks anew, so the images can only have changed when those have.
		_looks = Style.looks_texture()
		set_uniforms({"looks": _looks, "shapes": Library.texture("shapes.png.json"), "ramps": Library.texture("ramps.png.json")})


func replace(with: PackedColorArray) -> void:
	records = with
	is_stale = true
