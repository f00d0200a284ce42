@tool
extends RefCounted
# A canvas item that carries out one draw command.

const Core := preload("core.gd")

const SAMPLERS: Array[StringName] = [&"numbers", &"image0", &"image1", &"image2", &"image3"]
const BODY := 2
# blend_add multiplies both colour and alpha by alpha. With the root, light stays the same, and covers as it is bright.
const WRAPPER := """shader_type canvas_item;
render_mode unshaded, skip_vertex_transform, {blend};
uniform vec4 given[16];
uniform vec3 canvas_anchor;
uniform sampler2D numbers : filter_nearest;
uniform sampler2D image0 : {picture}filter_linear, repeat_enable;
uniform sampler2D image1 : filter_linear, repeat_enable;
uniform sampler2D image2 : filter_linear, repeat_enable;
uniform sampler2D image3 : filter_linear, repeat_enable;
const bool BOTTOM_UP = !{reads_screen};
float numberAt(int index) {
	uvec4 bytes = uvec4(texelFetch(numbers, ivec2(index & 4095, index >> 12), 0) * 255.0 + 0.5);
	return uintBitsToFloat(bytes.r | bytes.g << 8u | bytes.b << 16u | bytes.a << 24u);
}
vec4 numbersAt(int i) { return vec4(numberAt(4 * i), numberAt(4 * i + 1), numberAt(4 * i + 2), numberAt(4 * i + 3)); }
{body}
varying vec3 own_pixel;
varying vec4 own_across;
varying flat vec4 own_first;
varying flat vec4 own_second;
varying flat vec4 own_third;
void vertex() {
	Placed own = placeCorner(VERTEX, INSTANCE_ID);
	vec2 place = onCanvas(own.pixel);
	VERTEX = canvas_anchor.z > 0.0 ? place + canvas_anchor.xy : (MODEL_MATRIX * vec4(place, 0.0, 1.0)).xy;
	own_pixel = own.pixel; own_across = own.across; own_first = own.first; own_second = own.second; own_third = own.third;
}
void fragment() {
	COLOR = shadePixel(own_pixel, {across}, own_first, own_second, own_third) * vec4(COLOR.rgb, 1.0) * COLOR.a;
	float cover = sqrt(clamp(max(COLOR.r, max(COLOR.g, COLOR.b)), 1e-8, 1.0));
	if ({adds}) COLOR = vec4(COLOR.rgb / cover, cover);
}"""

static var _shaders: Dictionary[Vector3i, Shader] = {}
static var _square := ArrayMesh.new()

var _item := RenderingServer.canvas_item_create()
var _material := ShaderMaterial.new()
var _instances := MultiMesh.new()
var _prepared: Array = []


func _init(order: int) -> void:
	if _square.get_surface_count() == 0:
		var arrays := []
		arrays.resize(Mesh.ARRAY_MAX)
		arrays[Mesh.ARRAY_VERTEX] = PackedVector2Array([Vector2.ZERO, Vector2.RIGHT, Vector2.DOWN, Vector2.ONE])
		_square.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLE_STRIP, arrays)
	_instances.mesh = _square
	RenderingServer.canvas_item_add_multimesh(_item, _instances.get_rid())
	RenderingServer.canvas_item_set_custom_rect(_item, true, Rect2(-1e7, -1e7, 2e7, 2e7))
	RenderingServer.canvas_item_set_draw_index(_item, order)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		RenderingServer.free_rid(_item)


func prepare(parent: RID, shader: int, adds: bool, reads_screen: bool, inputs: Array[Texture2D]) -> void:
	var key := Vector3i(shader, adds, reads_screen)
	if [parent, key, inputs] == _prepared:
		return
	_prepared = [parent, key, inputs]
	if key not in _shaders:
		_shaders[key] = Shader.new()
		_shaders[key].code = WRAPPER.format({
			"blend": "blend_add" if adds else "blend_premul_alpha", "adds": adds, "reads_screen": reads_screen,
			"picture": "hint_screen_texture, " if reads_screen else "",
			"across": "vec4(SCREEN_UV, own_across.zw)" if reads_screen else "own_across",
			"body": Core.ask(&"shader_source", [shader, BODY], "")})
	_material.shader = _shaders[key]
	for i in SAMPLERS.size():
		_material.set_shader_parameter(SAMPLERS[i], inputs[i])
	RenderingServer.canvas_item_set_parent(_item, parent)
	RenderingServer.canvas_item_set_material(_item, _material.get_rid())
	# An earlier shader that reads the screen would leave this one a stale copy.
	RenderingServer.canvas_item_set_copy_to_backbuffer(_item, reads_screen, Rect2())


func show(count: int, given: PackedByteArray, anchor: Variant) -> void:
	if count > _instances.instance_count:
		var identities := PackedFloat32Array([1, 0, 0, 0, 0, 1, 0, 0])
		while identities.size() < 8 * count:
			identities += identities
		_instances.instance_count = nearest_po2(count)
		_instances.buffer = identities
	_instances.visible_instance_count = count
	_material.set_shader_parameter(&"given", given.to_float32_array())
	_material.set_shader_parameter(&"canvas_anchor", Vector3.ZERO if anchor == null else Vector3(anchor.x, anchor.y, 1))


func hide() -> void:
	_prepared = []
	RenderingServer.canvas_item_set_parent(_item, RID())
