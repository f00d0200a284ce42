# The load of peer.gd on the add-on. Export orb.bullet.json --to godot4 beside it first.
# Usage: godot --headless --fixed-fps 60 --path . --script addon.gd -- BULLETS FRAMES
# With homing.pattern.json exported too, a last argument "homing" fires its 5,000 bullets instead.
extends SceneTree

const Bullets := preload("res://addons/shotglass/bullets.gd")
const Peer := preload("peer.gd")

var bullets := Bullets.new()
var wanted := int(OS.get_cmdline_user_args()[0])
var frames := int(OS.get_cmdline_user_args()[1])
var is_homing := "homing" in OS.get_cmdline_user_args()
var options := {}
var hits := 0
var times: Array[int] = []
var last := 0


func _initialize() -> void:
	if is_homing:
		bullets.start("homing", Vector2.ZERO).target = Vector2(0, 300)
	else:
		bullets.bounds = Peer.VIEW
	root.add_child(bullets)


func _process(_delta: float) -> bool:
	hits += bullets.collide(Peer.PLAYER, Peer.HIT_RADIUS).size()
	for i in 0 if is_homing else wanted - bullets.count():
		options["acceleration"] = randf() * 20
		options["turn_rate"] = rad_to_deg(randf() - 0.5)
		# One that turns may come back, and is kept. With these lifetimes about as many are fired anew as by the peer.
		options["lifetime"] = randf() * 7
		bullets.fire("orb", Vector2(randf(), randf()) * Peer.VIEW.size, randf() * 360, randf_range(60, 180), options)
	# With no display Godot draws nothing, and the bullets would skip their work for the GPU.
	RenderingServer.frame_pre_draw.emit()

	var now := Time.get_ticks_usec()
	if last > 0:
		times.append(now - last)
	last = now
	if times.size() < frames:
		return false
	times.sort()
	print(JSON.stringify({"bullets": bullets.count(), "frame_ms": times[frames >> 1] / 1000.0}))
	return true
