# All that differs between Godot 3 and 4. Methods are named as text, since each version refuses the other's.


static func is_godot_4():
	return Engine.get_version_info()["major"] >= 4


static func redraw(item):
	item.call("queue_redraw" if is_godot_4() else "update")


static func set_uniforms(material, uniforms):
	var setter = "set_shader_parameter" if is_godot_4() else "set_shader_param"
	for key in uniforms:
		material.call(setter, key, uniforms[key])


static func set_image(texture, image):
	if is_godot_4():
		texture.call("set_image", image)
	else:
		texture.call("create_from_image", image, 0)


static func float_image(width, height, bytes):
	var image = Image.new()
	image.call("set_data" if is_godot_4() else "create_from_data", width, height, false, Image.FORMAT_RF, bytes)
	return image


# In Godot 3 the texture's own flags decide.
static func keep_crisp(item):
	if is_godot_4():
		item.set("texture_filter", 1)


static func palette_shader():
	return "palette_godot4" if is_godot_4() else "palette_godot3"
