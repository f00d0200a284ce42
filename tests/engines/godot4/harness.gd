extends SceneTree
# What the scripts here share. Each has a `run`, and Godot quits after it.

const Bullets := preload("res://addons/shotglass/bullets.gd")
const Burst := preload("res://addons/shotglass/burst.gd")
const Fight := preload("res://addons/shotglass/fight.gd")
const Game := preload("res://addons/shotglass/game.gd")
const Laser := preload("res://addons/shotglass/laser.gd")
const Lens := preload("res://addons/shotglass/lens.gd")
const Library := preload("res://addons/shotglass/library.gd")
const Palette := preload("res://addons/shotglass/palette.gd")
const Pattern := preload("res://addons/shotglass/pattern.gd")
const Preview := preload("res://addons/shotglass/preview.gd")
const Shield := preload("res://addons/shotglass/shield.gd")
const Sprite := preload("res://addons/shotglass/sprite.gd")
const Trail := preload("res://addons/shotglass/trail.gd")

var output: String = OS.get_cmdline_user_args()[0]


func _initialize():
	# Godot falls back on another renderer in silence, and the run would then prove nothing.
	assert(RenderingServer.get_current_rendering_driver_name() == OS.get_cmdline_user_args()[1])
	await process_frame
	await call("run")
	quit()


func add_view(size):
	var view = SubViewport.new()
	view.size = size
	view.disable_3d = true
	view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
	root.add_child(view)
	var background = CanvasLayer.new()
	background.layer = -1
	background.add_child(ColorRect.new())
	background.get_child(0).color = Color("182030")
	background.get_child(0).size = size
	background.get_child(0).mouse_filter = Control.MOUSE_FILTER_IGNORE
	view.add_child(background)
	view.canvas_transform.origin = Vector2(size) / 2
	return view


# It steps only when it is told to.
func add_still(parent, node, preset = null):
	if preset is String:
		node.preset = preset
	elif preset:
		node.data = preset
	parent.add_child(node)
	node.set_physics_process(false)
	return node


func picture_of(view):
	await process_frame
	await RenderingServer.frame_post_draw
	var picture = view.get_texture().get_image()
	picture.convert(Image.FORMAT_RGB8)
	return picture


func pair(row):
	return Vector2(row[0], row[1])
