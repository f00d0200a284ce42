extends Node2D
# Shows one preset around the origin. Each function here is an example of a node.

const Bullets := preload("res://addons/shotglass/bullets.gd")
const Burst := preload("res://addons/shotglass/burst.gd")
const Effect := preload("res://addons/shotglass/parts/effect.gd")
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

var extent := Vector2(640, 640)

var _name: String
var _data: Dictionary
var _on_click := func(_at: Vector2) -> void: pass
var _on_drag := func(_at: Vector2) -> void: pass
var _on_tick := func() -> void: pass


func _unhandled_input(event: InputEvent) -> void:
	if event is not InputEventMouse or not event.button_mask & MOUSE_BUTTON_MASK_LEFT:
		return
	var at: Vector2 = make_input_local(event).position
	if event is InputEventMouseButton:
		_on_click.call(at)
	_on_drag.call(at)


func _physics_process(_delta: float) -> void:
	_on_tick.call()


# Gives a line that says what the mouse does.
func open(entry: Dictionary) -> String:
	_name = entry.name
	_data = Library.preset(_name, entry.kind)
	return call("_" + entry.kind) if has_method("_" + entry.kind) else _any_other()


func _show(effect: Effect) -> Effect:
	effect.preset = _name
	add_child(effect)
	return effect


func _carried_sprite(preset: Variant) -> Sprite:
	var sprite := Sprite.new()
	sprite.autoplay = false
	sprite.data = preset if preset else {}
	add_child(sprite)
	return sprite


func _bullet() -> String:
	var bullets: Bullets = _show(Bullets.new())
	var fire_ring := func(at: Vector2, hues: float) -> void:
		for angle in range(0, 360, 15):
			bullets.fire(_name, at, angle + bullets.tick, 130.0, {"hue": angle * hues, "turn_rate": 10.0, "lifetime": 4.0})
	_on_tick = func() -> void:
		if bullets.tick % 25 == 0:
			fire_ring.call(Vector2.ZERO, 0.0)
	_on_click = fire_ring.bind(1.0)
	return "Click for a ring in every hue."


func _pattern() -> String:
	var pattern: Pattern = _show(Pattern.new())
	extent = Vector2(_data.area[0], _data.area[1])
	pattern.position = Vector2(_data.emitter[0], _data.emitter[1])
	pattern.get_bullets().bounds = Rect2(-extent / 2.0, extent).grow(40.0)
	_on_drag = func(at: Vector2) -> void: pattern.position = at
	return "Drag to move it."


func _laser() -> String:
	var laser: Laser = _show(Laser.new())
	laser.position.x = -280.0
	_on_drag = func(at: Vector2) -> void: laser.look_at(at)
	_on_click = func(at: Vector2) -> void:
		laser.look_at(at)
		laser.fire()
	return "Click to fire it, and drag to sweep it."


func _burst() -> String:
	var burst: Burst = _show(Burst.new())
	extent = Vector2(320, 320)
	burst.finished.connect(burst.play)
	_on_click = func(at: Vector2) -> void:
		burst.position = at
		burst.play()
	return "Click to set it off."


func _shield() -> String:
	_carried_sprite(_data.sprite)
	var shield: Shield = _show(Shield.new())
	extent = Vector2(_data.stretch[0], _data.stretch[1]) * _data.radius * 3.0
	_on_tick = func() -> void:
		if shield.tick % 70 == 0:
			shield.hit_from(Vector2.from_angle(shield.tick))
	_on_click = shield.hit
	return "Click to hit it."


func _trail() -> String:
	var trail: Trail = _show(Trail.new())
	var sprite := _carried_sprite(_data.sprite)
	extent = Vector2(_data.screen[0], _data.screen[1])
	trail.shows_background = true
	trail.follows_path = true
	_on_tick = func() -> void: sprite.position = trail.head
	_on_drag = func(at: Vector2) -> void:
		trail.follows_path = false
		trail.position = at
	return "Drag to steer."


func _sprite() -> String:
	var sprite: Sprite = _show(Sprite.new())
	var preview := Preview.new()
	preview.preset = _name
	extent = preview.size * 1.2
	preview.free()
	_on_click = func(_at: Vector2) -> void:
		sprite.play({"type": ["explode", "teleport", "morph"][sprite.tick % 3], "to": "hexagon", "reverse": true})
	return "Click to put it together anew."


func _lens() -> String:
	var lens: Lens = _show(Lens.new())
	var area := Rect2(_data.bounds[0], _data.bounds[1], 0, 0).expand(Vector2(_data.bounds[2], _data.bounds[3]))
	extent = area.size
	lens.position = -area.get_center()
	lens.demonstrates = true
	_on_drag = func(at: Vector2) -> void: lens.position = at
	return "Drag to move it."


func _palette() -> String:
	var colors := Image.create_empty(280, 160, false, Image.FORMAT_RGB8)
	for y in 160:
		for x in 280:
			colors.set_pixel(x, y, Color.from_hsv(x / 280.0, minf(y / 80.0, 0.85), minf(2.0 - y / 80.0, 1.0)))
	var picture := Sprite2D.new()
	picture.texture = ImageTexture.create_from_image(colors)
	add_child(picture)
	var palette: Palette = _show(Palette.new())
	extent = Vector2(300, 200)
	palette.area = Rect2(-140, -80, 180, 160)
	_on_drag = func(at: Vector2) -> void: palette.area.size.x = clampf(at.x + 140.0, 1.0, 280.0)
	return "The left is snapped. Drag the border."


func _arena() -> String:
	var game: Game = _show(Game.new())
	extent = Vector2(_data.size[0], _data.size[1]).max(Vector2(480, 480))
	game.area = Rect2(-extent / 2.0, extent)
	return "Play it with W, A, S, D and the mouse. Here the arrows turn the page."


func _font() -> String:
	var sprite: Sprite = _show(Sprite.new())
	extent = Vector2(320, 160)
	_on_tick = func() -> void: sprite.text = "%s\nScore %d" % [_name.get_file().get_basename(), sprite.tick]
	return "Text that changes."


func _any_other() -> String:
	var preview: Preview = _show(Preview.new())
	extent = preview.size
	return "As Shotglass shows it."
