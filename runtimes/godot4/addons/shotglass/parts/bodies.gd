@tool
extends RefCounted
# What bullets can hit in one tick, as the library takes it: all within a radius of a point, a line or a convex polygon.

enum Role { ENEMY = 1, PLAYER = 2, WALL = 4 }

const FAR := 1e6
const CORNERS_OF_ELLIPSE := 32

# By their ids.
var nodes: Array = []
var bodies := StreamPeerBuffer.new()
var points := PackedFloat64Array()

var _side: Role
var _graze := 0.0
var _tiles_seen: Array = []
var _sizes_of_tiles := Vector2i.ZERO


# Starts anew, with the tiles of some layers. They are many and seldom change, so they stay from the last tick if they can.
func begin(layers: Array, to_bullets: Transform2D) -> void:
	var seen := layers.map(func(layer: TileMapLayer) -> Array:
		return [layer, layer.tile_set, layer.tile_map_data, to_bullets * layer.global_transform])
	var sizes := _sizes_of_tiles if seen == _tiles_seen else Vector2i.ZERO
	bodies.resize(sizes.x)
	bodies.seek(sizes.x)
	points.resize(sizes.y)
	nodes = []
	for layer: TileMapLayer in layers:
		enter(layer, Role.WALL, 0.0)
		if seen != _tiles_seen:
			_add_tiles(layer, to_bullets * layer.global_transform)
	_tiles_seen = seen
	_sizes_of_tiles = Vector2i(bodies.get_size(), points.size())


# The hulls that follow are this node's.
func enter(node: Node2D, side: Role, graze: float) -> void:
	nodes.append(node)
	_side = side
	_graze = maxf(graze, 0.0)


func add_shapes(body: CollisionObject2D, to_bullets: Transform2D) -> void:
	for holder in body.get_shape_owners():
		var placed := to_bullets * body.global_transform * body.shape_owner_get_transform(holder)
		for i in 0 if body.is_shape_owner_disabled(holder) else body.shape_owner_get_shape_count(holder):
			_add_shape(body.shape_owner_get_shape(holder, i), placed)


func add_hull(placed: Transform2D, corners: PackedVector2Array, radius: float = 0.0) -> void:
	if radius > 0.0 and not placed.is_conformal():
		var outline := PackedVector2Array()
		for i in CORNERS_OF_ELLIPSE:
			var shift := Transform2D(0.0, Vector2.from_angle(TAU * i / CORNERS_OF_ELLIPSE) * radius)
			outline += shift * (corners if corners else PackedVector2Array([Vector2.ZERO]))
		add_hull(placed, Geometry2D.convex_hull(outline).slice(1))
		return
	bodies.put_data(PackedFloat64Array([placed.origin.x, placed.origin.y, radius * placed.x.length(), _graze]).to_byte_array())
	bodies.put_data(PackedInt32Array([nodes.size() - 1, _side, points.size() >> 1, corners.size()]).to_byte_array())
	for corner in corners:
		points.append_array([placed.basis_xform(corner).x, placed.basis_xform(corner).y])


# Whether Godot's own physics would meet it.
static func is_solid(node: Variant) -> bool:
	if not is_instance_valid(node) or not node.is_inside_tree():
		return false
	if node is TileMapLayer:
		return node.enabled and node.collision_enabled and node.tile_set != null
	var deciding: Node = node
	while deciding.process_mode == Node.PROCESS_MODE_INHERIT and deciding.get_parent():
		deciding = deciding.get_parent()
	var stays: bool = node is CollisionObject2D and node.disable_mode != CollisionObject2D.DISABLE_MODE_REMOVE
	return stays or deciding.process_mode != Node.PROCESS_MODE_DISABLED


func _add_shape(shape: Shape2D, placed: Transform2D) -> void:
	if shape is CircleShape2D:
		add_hull(placed, [], shape.radius)
	elif shape is CapsuleShape2D:
		var end := Vector2(0.0, shape.height / 2.0 - shape.radius)
		add_hull(placed, [-end, end], shape.radius)
	elif shape is SegmentShape2D:
		add_hull(placed, [shape.a, shape.b])
	elif shape is SeparationRayShape2D:
		add_hull(placed, [Vector2.ZERO, Vector2(0.0, shape.length)])
	elif shape is ConvexPolygonShape2D and shape.points:
		add_hull(placed, shape.points)
	elif shape is ConcavePolygonShape2D:
		for i in range(0, shape.segments.size() - 1, 2):
			add_hull(placed, shape.segments.slice(i, i + 2))
	elif shape is WorldBoundaryShape2D:
		var line := Transform2D(shape.normal.angle(), shape.normal.normalized() * shape.distance)
		add_hull(placed * line, _corners_of(Rect2(-FAR, -FAR, FAR, 2.0 * FAR)))
	elif shape is RectangleShape2D:
		add_hull(placed, _corners_of(shape.get_rect()))


func _add_tiles(layer: TileMapLayer, placed: Transform2D) -> void:
	var boxes := []
	var cells := layer.get_used_cells()
	cells.sort()
	for cell in cells:
		for outline in _outlines_of(layer, cell):
			var box := Array(outline).reduce(func(so_far: Rect2, corner: Vector2) -> Rect2:
				return so_far.expand(corner), Rect2(outline[0], Vector2.ZERO)) as Rect2
			if outline.size() == 4 and Array(_corners_of(box)).all(func(corner: Vector2) -> bool: return corner in outline):
				boxes.append(box)
			else:
				for piece in Geometry2D.decompose_polygon_in_convex(outline):
					add_hull(placed, piece)
	for box: Rect2 in _joined(_joined(boxes, Vector2.DOWN), Vector2.RIGHT):
		add_hull(placed, _corners_of(box))


# Boxes that come in order and lie end to end become one.
static func _joined(boxes: Array, way: Vector2) -> Array:
	var by_last_side := {}
	for box: Rect2 in boxes:
		var first_side := Rect2(box.position, box.size - box.size * way)
		by_last_side[Rect2(box.position + box.size * way, first_side.size)] = box.merge(by_last_side.get(first_side, box))
		by_last_side.erase(first_side)
	return by_last_side.values()


static func _outlines_of(layer: TileMapLayer, cell: Vector2i) -> Array[PackedVector2Array]:
	var tile := layer.get_cell_tile_data(cell)
	var turn := Transform2D(Vector2.DOWN, Vector2.RIGHT, Vector2.ZERO) if layer.is_cell_transposed(cell) else Transform2D()
	turn = turn.scaled(Vector2(-1 if layer.is_cell_flipped_h(cell) else 1, -1 if layer.is_cell_flipped_v(cell) else 1))
	var outlines: Array[PackedVector2Array] = []
	for physics in layer.tile_set.get_physics_layers_count() if tile else 0:
		for i in tile.get_collision_polygons_count(physics):
			outlines.append(turn.translated(layer.map_to_local(cell)) * tile.get_collision_polygon_points(physics, i))
	return outlines.filter(func(outline: PackedVector2Array) -> bool: return outline.size() > 2)


static func _corners_of(box: Rect2) -> PackedVector2Array:
	return [box.position, Vector2(box.end.x, box.position.y), box.end, Vector2(box.position.x, box.end.y)]
