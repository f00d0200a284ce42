@tool
extends RefCounted
# Shows one part of an effect: each of the library's draw commands is a canvas item below a node.

enum Part { MAIN, GROUND, SKY }
enum Format { IMAGE, NUMBERS, TARGET }
# The whole numbers of an sg_texture, and those that follow `given` in an sg_command.
enum { SLOT, REVISION, FORMAT, WIDTH, HEIGHT }
enum { SHADER, BLEND, COUNT, TARGET, NUMBERS, IMAGE0 }

const Core := preload("core.gd")
const Item := preload("item.gd")

const TEXTURE_BYTES := 24
const GIVEN_BYTES := 256
const COMMAND_BYTES := 296

# By slot, for all effects together.
static var _textures: Dictionary[int, ImageTexture] = {}
static var _revisions: Dictionary[int, int] = {}

var root := RenderingServer.canvas_item_create()
var is_shown := true
# With a point of the canvas, the effect has its origin there, and does not move with its node.
var anchor: Variant = null

var _node: Node2D
var _part: Part
var _items: Array[Item] = []
var _viewports: Array[SubViewport] = []
var _last: Array = []


func _init(node: Node2D, part: Part = Part.MAIN) -> void:
	_node = node
	_part = part
	RenderingServer.canvas_item_set_parent(root, node.get_canvas_item())
	RenderingServer.canvas_item_set_draw_index(root, -1 - part)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		RenderingServer.free_rid(root)


func paint(effect: int, back: float) -> void:
	RenderingServer.canvas_item_set_modulate(root, _node.self_modulate)
	var drawing: Variant = Core.ask(&"draw", [effect, _view(back)], null) if effect and is_shown else null
	if [drawing, anchor] != _last:
		_last = [drawing, anchor]
		_show(drawing if drawing else PackedByteArray([0, 0, 0, 0]))


func _view(back: float) -> PackedByteArray:
	var viewport := _node.get_viewport()
	var size := viewport.get_stretch_transform().basis_xform(viewport.get_visible_rect().size).round()
	var seen := viewport.get_stretch_transform() * viewport.global_canvas_transform * _node.get_canvas_transform()
	seen *= _node.global_transform if anchor == null else Transform2D(0.0, anchor)
	var view := PackedFloat64Array([seen.x.x, seen.x.y, seen.y.x, seen.y.y, seen.origin.x, seen.origin.y])
	view.append_array([size.x, size.y, back])
	return view.to_byte_array() + PackedInt32Array([_part, 0]).to_byte_array()


func _show(drawing: PackedByteArray) -> void:
	var first_command := 4 + drawing.decode_s32(0) * TEXTURE_BYTES
	var sizes := {}
	for start in range(4, first_command, TEXTURE_BYTES):
		var texture := drawing.slice(start, start + TEXTURE_BYTES).to_int32_array()
		if texture[FORMAT] == Format.TARGET:
			sizes[texture[SLOT]] = Vector2i(texture[WIDTH], texture[HEIGHT])
		elif _revisions.get(texture[SLOT]) != texture[REVISION]:
			_upload(texture)
	var targets := {}
	var used := 0
	for start in range(first_command, drawing.size(), COMMAND_BYTES):
		var command := drawing.slice(start + GIVEN_BYTES, start + COMMAND_BYTES).to_int32_array()
		var inputs: Array[Texture2D] = []
		for slot in command.slice(NUMBERS, IMAGE0 + 4):
			inputs.append(_target(slot, sizes, targets).get_texture() if slot in sizes else _textures.get(slot))
		var is_on_canvas := command[TARGET] == 0
		var parent := root if is_on_canvas else _target(command[TARGET], sizes, targets).find_world_2d().canvas
		if used == _items.size():
			_items.append(Item.new(used))
		_items[used].prepare(parent, command[SHADER], command[BLEND] == 1 and is_on_canvas, command[IMAGE0] < 0, inputs)
		_items[used].show(command[COUNT], drawing.slice(start, start + GIVEN_BYTES), anchor if is_on_canvas else null)
		used += 1
	for item: Item in _items.slice(used):
		item.hide()


# Godot draws viewports in the order in which they were added, which is then that of the commands.
func _target(slot: int, sizes: Dictionary, targets: Dictionary) -> SubViewport:
	if slot not in targets:
		if targets.size() == _viewports.size():
			_viewports.append(SubViewport.new())
			_viewports[-1].transparent_bg = true
			_viewports[-1].disable_3d = true
			_node.add_child(_viewports[-1], false, Node.INTERNAL_MODE_FRONT)
		var viewport := _viewports[targets.size()]
		viewport.size = sizes[slot]
		# The lowest row comes first, so that an edge through a pixel's middle falls as in Shotglass.
		viewport.canvas_transform = Transform2D.FLIP_Y.translated(Vector2(0, viewport.size.y))
		viewport.render_target_update_mode = SubViewport.UPDATE_ONCE
		targets[slot] = viewport
	return targets[slot]


# Numbers go as bytes, four texels each, since Godot halves floats where they cannot be filtered.
static func _upload(texture: PackedInt32Array) -> void:
	var slot := texture[SLOT]
	var size := Vector2i(texture[WIDTH] * (4 if texture[FORMAT] == Format.NUMBERS else 1), texture[HEIGHT])
	var image := Image.create_from_data(size.x, size.y, false, Image.FORMAT_RGBA8, Core.ask(&"texture_pixels", [slot]))
	_revisions[slot] = texture[REVISION]
	if slot not in _textures:
		_textures[slot] = ImageTexture.new()
	if Vector2i(_textures[slot].get_size()) == size:
		_textures[slot].update(image)
	else:
		_textures[slot].set_image(image)
