extends Node2D
# Lists the exported presets, and shows the chosen one. It follows each new export.

const Library := preload("res://addons/shotglass/library.gd")
const Page := preload("page.gd")

const LIST_WIDTH := 250.0
const HEADER := 70.0

var _list := ItemList.new()
var _hint := Label.new()
var _camera := Camera2D.new()
var _page: Page


func _ready() -> void:
	var panels := CanvasLayer.new()
	add_child(panels)
	add_child(_camera)
	panels.add_child(_list)
	panels.add_child(_hint)
	var backing := StyleBoxFlat.new()
	backing.bg_color = Color("161822")
	backing.set_content_margin_all(10.0)
	_list.add_theme_stylebox_override("panel", backing)
	_list.add_theme_stylebox_override("focus", StyleBoxEmpty.new())
	_hint.add_theme_stylebox_override("normal", backing)
	var entries := Library.index()
	entries.sort_custom(func(a: Dictionary, b: Dictionary) -> bool: return _order_of(a) < _order_of(b))
	for entry: Dictionary in entries:
		_list.add_item("%s  (%s)" % [entry.title.trim_suffix("." + entry.kind), entry.kind])
		_list.set_item_metadata(-1, entry)
	_list.item_selected.connect(_open)
	# Letters are for an arena's player.
	_list.allow_search = false
	_list.grab_focus()
	if _list.item_count > 0:
		_list.select(0)
		_open(0)


func _process(_delta: float) -> void:
	Library.refresh()
	var window := get_viewport_rect().size
	_list.size = Vector2(LIST_WIDTH, window.y)
	_hint.position.x = LIST_WIDTH
	_hint.size = Vector2(window.x - LIST_WIDTH, HEADER)
	var fit := (window - Vector2(LIST_WIDTH, HEADER)) / (_page.extent if _page else window)
	var zoom := minf(minf(fit.x, fit.y), 8.0)
	# A whole number keeps pixels square.
	_camera.zoom = Vector2.ONE * (floorf(zoom) if zoom >= 1.0 else zoom)
	_camera.position = -Vector2(LIST_WIDTH, HEADER) / 2.0 / _camera.zoom


# What other presets are made with comes last.
func _order_of(entry: Dictionary) -> Array:
	return [int(entry.kind in ["font", "ramp"]), entry.kind, entry.name]


func _open(number: int) -> void:
	if _page:
		_page.queue_free()
	_page = Page.new()
	add_child(_page)
	_hint.text = _list.get_item_text(number) + "\n" + _page.open(_list.get_item_metadata(number))
