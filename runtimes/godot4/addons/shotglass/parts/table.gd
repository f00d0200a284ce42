@tool
extends RefCounted
# Numbers for a shader, as a float texture. A MultiMesh's own colours and data would be rounded to 16 bits.

const COLUMNS := 1024

var texture := ImageTexture.new()


# Each Color is four numbers.
func upload(texels: PackedColorArray) -> ImageTexture:
	var rows := maxi(ceili(texels.size() / float(COLUMNS)), maxi(texture.get_height(), 1))
	# Some drivers compile a shader anew when a side stops being a power of two. A large table is not worth doubling.
	rows = nearest_po2(rows) if rows <= 32 else rows
	var bytes := texels.to_byte_array()
	bytes.resize(rows * COLUMNS * 16)
	var image := Image.create_from_data(COLUMNS, rows, false, Image.FORMAT_RGBAF, bytes)
	if texture.get_height() == rows:
		texture.update(image)
	else:
		texture.set_image(image)
	return texture
