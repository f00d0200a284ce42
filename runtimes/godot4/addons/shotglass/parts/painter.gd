@tool
extends Node2D
# Draws instances of a mesh, by default a square from (0, 0) to (1, 1), through a shader that places them itself.

const EVERYWHERE := Rect2(-1e7, -1e7, 2e7, 2e7)
const IDENTITY: PackedFloat32Array = [1, 0, 0, 0, 0, 1, 0, 0]

var _instances := MultiMesh.new()


func _init(shader: Shader, corners: PackedVector2Array = []) -> void:
	if corners.is_empty():
		corners = [Vector2(0, 0), Vector2(1, 0), Vector2(0, 1), Vector2(0, 1), Vector2(1, 0), Vector2(1, 1)]
	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = corners
	var mesh := ArrayMesh.new()
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	_instances.mesh = mesh
	material = ShaderMaterial.new()
	material.shader = shader
	visible = false


func _draw() -> void:
	draw_multimesh(_instances, null)
	RenderingServer.canvas_item_set_custom_rect(get_canvas_item(), true, EVERYWHERE)


func show_instances(count: int) -> void:
	if count > _instances.instance_count:
		var transforms := IDENTITY.duplicate()
		while transforms.size() < count * IDENTITY.size():
			transforms += transforms
		_instances.instance_count = nearest_po2(count)
		_instances.buffer = transforms
	_instances.visible_instance_count = count
	visible = count > 0


func set_uniforms(uniforms: Dictionary) -> void:
	for key: String in uniforms:
		material.set_shader_parameter(key, uniforms[key])
