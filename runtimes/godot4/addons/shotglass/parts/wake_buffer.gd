@tool
extends SubViewport
# A wake's particles and stamps as a small grey texture. One shader sums them all for each texel, since blending into
# 8 bits would round faint particles away.

# What a mark does to the buffer, as shaders/wake.gdshader numbers it.
enum Mode { PARTICLE, ADD, MASK, MASK_BY_ALPHA }

const Library := preload("../library.gd")
const Numbers := preload("numbers.gd")
const Painter := preload("painter.gd")
const Table := preload("table.gd")
const Wake := preload("wake.gd")

# What the filled part covers, and its size in texels.
var area: Rect2
var texels: Vector2

var _painter := Painter.new(preload("../shaders/wake.gdshader"))
var _table := Table.new()
var _marks := PackedColorArray()
# Of each image, in one sheet.
var _rectangles := {}


func _init() -> void:
	disable_3d = true
	add_child(_painter)
	_painter.show_instances(1)


func adopt(preset: Dictionary) -> void:
	var sheet := Image.create_empty(1, 1, false, Image.FORMAT_RGBA8)
	_rectangles.clear()
	for part: Dictionary in [preset.emitter] + preset.stamps:
		for file: String in part.image.levels if part.image else []:
			var level := Library.image(file)
			var left := sheet.get_width()
			sheet.crop(left + level.get_width(), maxi(sheet.get_height(), level.get_height()))
			sheet.blit_rect(level, Rect2i(Vector2i.ZERO, level.get_size()), Vector2i(left, 0))
			_rectangles[file] = Color(left, 0, level.get_width(), level.get_height())
	_painter.set_uniforms({"images": ImageTexture.create_from_image(sheet)})


# Draws as much of the wake as lies in a view.
func fill(wake: Wake, view: Rect2) -> void:
	var preset := wake.preset
	var texel: float = preset.downscale
	_marks.clear()
	area = Rect2(wake.at, Vector2.ZERO)
	wake.measure()
	for particle in wake.particles:
		_mark(preset.emitter.image, particle.at, particle.size, texel, Color(particle.weight, Mode.PARTICLE, 1, 0))
	for stamp: Dictionary in preset.stamps:
		var turn := wake.heading if stamp.turns else Vector2.RIGHT
		# A mask may be drawn in black on nothing, so only a fully opaque one is read by its lightness.
		var mask := Mode.MASK_BY_ALPHA if stamp.image and not stamp.image.opaque else Mode.MASK
		var manner := Color(1, Mode.ADD if stamp.mode == "add" else mask, turn.x, turn.y)
		_mark(stamp.image, wake.at + Numbers.turned(Numbers.pair(stamp.offset), turn), stamp.size, texel, manner)
	var low := ((area.position - Vector2.ONE * texel).clamp(view.position, view.end) / texel).floor() * texel
	texels = (((area.end + Vector2.ONE * texel).clamp(view.position, view.end) - low) / texel).ceil().maxf(1.0)
	area = Rect2(low, texels * texel)
	if texels.x > size.x or texels.y > size.y:
		# With room to spare, since a wake changes its size in every frame.
		size = size.max(Vector2i(texels) + Vector2i(32, 32))
	_painter.set_uniforms({"marks": _table.upload(_marks), "mark_texels": _marks.size(), "corner": low / texel, "texels": texels})
	render_target_update_mode = UPDATE_ONCE


func _mark(art: Variant, at: Vector2, width: float, texel: float, manner: Color) -> void:
	if width <= 0.0:
		return
	var height: float = width * art.size[1] / art.size[0] if art else width
	var reach := maxf(width, height) * (0.5 if manner.g == Mode.PARTICLE else 0.71)
	area = area.merge(Rect2(at, Vector2.ZERO).grow(reach))
	var rectangle := Color(0, 0, 0, 0)
	if art:
		var level := clampi(roundi(log(art.size[0] * texel / width) / log(2.0)), 0, art.levels.size() - 1)
		rectangle = _rectangles[art.levels[level]]
	_marks.append_array([Color(at.x / texel, at.y / texel, width / texel, height / texel), rectangle, manner])
