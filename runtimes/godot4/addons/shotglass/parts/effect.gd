@tool
extends Node2D
## What all Shotglass nodes share: a preset, 60 ticks a second, and live reload.
# The nodes extend it by its whole path, or the Add Node dialog would not list them.

const Core := preload("core.gd")
const Library := preload("../library.gd")
const Painter := preload("painter.gd")

@export_category("Shotglass Preset")
## The preset to play, from those that were exported.
@export var preset := "":
	set(value):
		preset = value
		data = _looked_up()
		if data.is_empty() and preset and not Engine.is_editor_hint():
			Library.require(preset, _kinds()[0])
## Follows new exports while the game runs. In Godot's editor a node always does.
@export var live_reload := false
## Turn it off to let Godot's editor rest.
@export var plays_in_editor := true

## The preset's fields, and its [code]meta[/code]. Empty without a preset.
var data := {}:
	set(value):
		var is_another: bool = value.get(Library.HANDLE) != data.get(Library.HANDLE)
		data = value
		if is_another:
			_renew()
		_adopt()
		update_configuration_warnings()
## How many ticks it has run for.
var tick := 0

var _handle := 0
var _painters: Array[Painter] = [Painter.new(self)]
var _generation := Library.generation
var _spare_ticks := 0.0
var _back := 0.0


func _notification(what: int) -> void:
	# Only just before a frame is drawn has the camera come to rest.
	if what == NOTIFICATION_ENTER_TREE:
		RenderingServer.frame_pre_draw.connect(_paint)
	elif what == NOTIFICATION_EXIT_TREE:
		RenderingServer.frame_pre_draw.disconnect(_paint)
	elif what == NOTIFICATION_PREDELETE:
		_ask(&"destroy")


func _physics_process(delta: float) -> void:
	_spare_ticks += 0.0 if _is_resting() else delta * 60.0
	_run_clock(0.0)


func _process(delta: float) -> void:
	if live_reload or Engine.is_editor_hint():
		Library.refresh()
	if _generation != Library.generation:
		_follow_library()
	if OS.low_processor_usage_mode and not _is_resting():
		queue_redraw()
	var ticks_in_step := get_physics_process_delta_time() * 60.0
	# While each frame has a tick of its own, it keeps level with the game's other nodes.
	var is_level := is_equal_approx(ticks_in_step, 1.0) and delta * 60.0 > 0.9
	if (is_level and not is_physics_interpolated_and_enabled()) or _is_resting() or not is_physics_processing():
		_back = 0.0
		return
	var ahead := clampf(Engine.get_physics_interpolation_fraction(), 0.0, 0.999) * ticks_in_step
	_run_clock(ahead)
	# It is never shown earlier than in the last frame.
	_back = clampf(1.0 - _spare_ticks - ahead, 0.0, minf(_back, 1.0))


func _validate_property(property: Dictionary) -> void:
	if property.name == "preset" and Engine.is_editor_hint():
		var names := PackedStringArray()
		for entry: Dictionary in Library.index():
			# A comma would split a choice, so such a name has to be typed.
			if (entry.kind in _kinds() or "" in _kinds()) and "," not in entry.name:
				names.append(entry.name.trim_suffix("." + _kinds()[0]))
		property.merge({"hint": PROPERTY_HINT_ENUM_SUGGESTION, "hint_string": ",".join(names)}, true)


func _get_configuration_warnings() -> PackedStringArray:
	if not data.is_empty() or (preset.is_empty() and "bullet" in _kinds()):
		return []
	return ["Choose a preset." if preset.is_empty() else 'No preset of its kind named "%s" was exported.' % preset]


## One tick. The node calls it 60 times a second.
func step() -> void:
	tick += 1


func _run_clock(ahead: float) -> void:
	while _spare_ticks + ahead > 0.9999:
		_spare_ticks -= 1.0
		_back += 1.0
		_step_by_clock()


func _step_by_clock() -> void:
	step()


func _is_resting() -> bool:
	# It first plays for long enough to show something.
	return not plays_in_editor and Engine.is_editor_hint() and tick > 45


func _looked_up() -> Dictionary:
	for kind in _kinds():
		if preset and not Library.preset(preset, kind).is_empty():
			return Library.preset(preset, kind)
	return {}


func _follow_library() -> void:
	_generation = Library.generation
	var latest := _looked_up()
	if latest.is_empty() and preset and not data.is_empty():
		push_warning('Shotglass: "%s" is no longer exported. Was it renamed?' % preset)
	data = latest if latest else Library.part(data.get(Library.HANDLE, 0))
	notify_property_list_changed()


func _paint() -> void:
	if is_visible_in_tree():
		_present()
		for painter in _painters:
			painter.paint(_handle, minf(_back, 1.0) if is_processing() else 0.0)


# A call of the library on this node's effect, if it has one.
func _ask(call_name: StringName, arguments: Array = [], failed: Variant = 0) -> Variant:
	arguments.push_front(_handle)
	return Core.ask(call_name, arguments, failed) if _handle else failed


# Makes the effect anew, from the preset.
func _create(call_name: StringName, arguments: Array = []) -> void:
	_ask(&"destroy")
	_handle = Core.ask(call_name, [data[Library.HANDLE]] + arguments) if data.has(Library.HANDLE) else 0


# A node has these to override: the kinds of its presets, and what it does when it has another preset, when it has
# another or an edited one, and before it is drawn.
func _kinds() -> Array[String]: return [""]
func _renew() -> void: pass
func _adopt() -> void: pass
func _present() -> void: pass
