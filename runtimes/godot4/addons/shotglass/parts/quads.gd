@tool
extends "painter.gd"
# Draws a quad for each record of four Colors. The shader says what their numbers mean.

const Library := preload("../library.gd")
const Style := preload("style.gd")
const Table := preload("table.gd")

var records := PackedColorArray()
var is_stale := false

var _table := Table.new()


# Without `shapes`, the shader gets the export's shapes and ramps, and the looks.
func present(tick: int = 0, back: float = 0.0, shapes: Texture2D = null) -> void:
	show_instances(records.size() >> 2)
	if not visible:
		return
	if is_stale:
		set_uniforms({"records": _table.upload(records)})
		is_stale = false
	set_uniforms({"present_tick": float(tick), "ticks_back": back, "shapes": shapes})
	if not shapes:
		set_uniforms({
			"shapes": Library.texture("shapes.png.json"),
			"ramps": Library.texture("ramps.png.json"),
			"looks": Style.looks_texture(),
		})


func replace(with: PackedColorArray) -> void:
	records = with
	is_stale = true
