@tool
extends Node2D
## What all Shotglass nodes share: a preset, 60 ticks a second, and live reload.
# The nodes extend it by its whole path, or the Add Node dialog would not list them.

const Library := preload("../library.gd")
const Numbers := preload("numbers.gd")

@export_category("Shotglass Preset")
## The preset to play, from those that were exported.
@export var preset := "":
	set(value):
		preset = value
		_look_up()
## Follows new exports while the game runs. In Godot's editor a node always does.
@export var live_reload := false
## Turn it off to let Godot's editor rest.
@export var plays_in_editor := true

## The preset's fields, and its [code]meta[/code]. Empty without a preset.
var data := {}:
	set(value):
		data = value
		_adopt()
## How many ticks it has run for.
var tick := 0

var _generation := Library.generation
var _spare_ticks := 0.0
var _layers: Array[CanvasItem] = []


func _physics_process(delta: float) -> void:
	_follow_library()
	_spare_ticks += 0.0 if _is_resting() else delta * 60.0
	while _spare_ticks > 0.9999:
		_spare_ticks -= 1.0
		step()


func _process(_delta: float) -> void:
	if live_reload or Engine.is_editor_hint():
		Library.refresh()
	_follow_library()
	if _is_resting():
		return
	for layer in _layers:
		layer.modulate = self_modulate
	var back := 0.0
	if is_physics_interpolated_and_enabled() and can_process():
		var ticks_in_step := get_physics_process_delta_time() * 60.0
		back = clampf((1.0 - Engine.get_physics_interpolation_fraction()) * ticks_in_step - _spare_ticks, -1.0, 1.0)
	_present(back)


func _validate_property(property: Dictionary) -> void:
	if property.name != "preset":
		return
	var names := PackedStringArray()
	for entry: Dictionary in Library.index():
		# A comma would split a choice, so such a name has to be typed.
		if entry.kind == _kind() and "," not in entry.name:
			names.append(entry.name.trim_suffix("." + _kind()))
	property.hint = PROPERTY_HINT_ENUM_SUGGESTION
	property.hint_string = ",".join(names)


func _get_configuration_warnings() -> PackedStringArray:
	if not data.is_empty() or (preset.is_empty() and _kind() == "bullet"):
		return []
	return ["Choose a preset." if preset.is_empty() else 'No %s named "%s" was exported.' % [_kind(), preset]]


## One tick. The node calls it 60 times a second from its physics process.
func step() -> void:
	tick += 1


func _is_resting() -> bool:
	# It first plays for long enough to show something.
	return not plays_in_editor and Engine.is_editor_hint() and tick > 45


func _look_up() -> void:
	if preset.is_empty():
		data = {}
	else:
		data = Library.preset(preset, _kind()) if Engine.is_editor_hint() else Library.require(preset, _kind())
	update_configuration_warnings()


func _follow_library() -> void:
	if _generation == Library.generation:
		return
	_generation = Library.generation
	# A preset that an export has dropped keeps its numbers, but its bullets' pictures are gone.
	var latest := Library.preset(preset, _kind())
	if latest.is_empty() and not data.is_empty() and not preset.is_empty():
		push_warning('Shotglass: "%s" is no longer exported, so it fires nothing. Was it renamed?' % preset)
	data = data if latest.is_empty() else latest
	update_configuration_warnings()
	notify_property_list_changed()


# A child that draws for this node, and is not saved with the scene.
func _add_layer(layer: CanvasItem) -> void:
	add_child(layer, false, INTERNAL_MODE_FRONT)
	_layers.append(layer)


# The part of the canvas that can be seen.
func _visible_area() -> Rect2:
	return (get_viewport().global_canvas_transform * get_canvas_transform()).affine_inverse() * get_viewport_rect()


func _kind() -> String:
	return ""


# Takes up `data`, which may be new, edited or empty.
func _adopt() -> void:
	pass


# Gets ready to be drawn as it was so many ticks back, or a little ahead where physics runs faster than the ticks.
func _present(_back: float) -> void:
	pass
