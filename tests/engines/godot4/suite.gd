extends "harness.gd"
# Runs each test with a small view and some bullets of its own.

var view
var bullets


func run():
	for method in get_method_list():
		if method.name.begins_with("test_"):
			view = add_view(Vector2i(64, 64))
			bullets = add_still(view, Bullets.new())
			await call(method.name)
			view.free()


func step(ticks, node = bullets):
	for tick in ticks:
		node.step()


func near(got, wanted, tolerance = 0.02):
	var away = got.distance_to(wanted) if got is Vector2 else absf(got - wanted)
	assert(away <= tolerance, "%s is not %s" % [got, wanted])


func add_body(body, shape, at):
	var collider = CollisionShape2D.new()
	collider.shape = shape
	body.add_child(collider)
	body.position = at
	view.add_child(body)
	return body


func disc(radius):
	var shape = CircleShape2D.new()
	shape.radius = radius
	return shape


func log_of(news):
	var heard = []
	news.connect(func(a = null, b = null): heard.append([a, b]))
	return heard


func brightness(picture):
	var sum = 0.0
	for y in picture.get_height():
		for x in picture.get_width():
			sum += picture.get_pixel(x, y).get_luminance()
	return sum


func middle_of_red(picture):
	var columns = range(64).filter(func(x): return picture.get_pixel(x, 32).r > 0.6)
	return (columns[0] + columns[-1] + 1) / 2.0 - 32
