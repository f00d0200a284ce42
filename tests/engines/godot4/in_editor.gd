@tool
extends Node2D
# The root of a scene that is opened in Godot's editor. It saves what that shows, twice, and closes it.


func _ready():
	for number in 2:
		for frame in 40:
			await get_tree().physics_frame
		await RenderingServer.frame_post_draw
		get_viewport().get_texture().get_image().save_png("user://%d.png" % number)
	get_tree().root.get_texture().get_image().save_png("user://window.png")
	get_tree().quit()
