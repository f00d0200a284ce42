extends Node2D
# The gallery's heading, and the exported presets down the left side under their kinds.
const Compat = preload("../shotglass/compat.gd")

const KINDS = ["shield", "pattern", "bullet", "palette", "trail", "sprite", "lens", "laser", "burst", "ramp", "font", "arena"]
const WIDTH = 260
const HEADER = 80
const ROW = 26
const TOP = 12
const STAGE = Color(0.043, 0.047, 0.07)
const PANEL = Color(0.085, 0.092, 0.13)
const CHOSEN = Color(0.15, 0.18, 0.27)
const ACCENT = Color(0.35, 0.72, 1)
const TEXT = Color(0.9, 0.92, 0.96)
const FAINT = Color(0.56, 0.6, 0.7)

var hint = ""

# A heading's entry is null.
var _entries = []
var _labels = []
var _chosen = 1
var _scrolled = 0
var _title
var _hint


func _init(index):
	for kind in KINDS:
		var headed = false
		for entry in index:
			if entry["kind"] != kind:
				continue
			if not headed:
				_add_row(null, kind.to_upper())
				headed = true
			_add_row(entry, entry["name"])
	_title = _add_label(Vector2(WIDTH + 24, 20), 4096, TEXT)
	_hint = _add_label(Vector2(WIDTH + 24, 46), 4096, FAINT)


func current():
	return _entries[_chosen]


func stage():
	return Rect2(Vector2(WIDTH, HEADER), get_viewport_rect().size - Vector2(WIDTH, HEADER))


func step(by):
	_chosen = posmod(_chosen + by, _entries.size())
	if current() == null:
		step(by)
	_scrolled = int(max(min(_scrolled, _chosen - 1), _chosen + 1 - _rows_shown()))


func scroll_by(rows):
	_scrolled = int(max(0, min(_scrolled + rows, _entries.size() - _rows_shown())))


# Gives true if there is a preset at this point.
func pick(at):
	var number = int((at.y - TOP) / ROW) + _scrolled
	if at.x > WIDTH or number >= _entries.size() or _entries[number] == null:
		return false
	_chosen = number
	return true


func _rows_shown():
	return int((get_viewport_rect().size.y - TOP) / ROW)


func _add_row(entry, text):
	_entries.append(entry)
	_labels.append(_add_label(Vector2.ZERO, WIDTH - 40, ACCENT))
	_labels[-1].text = text.replace("\n", " ")


func _add_label(at, width, color):
	var label = Label.new()
	label.clip_text = true
	label.modulate = color
	label.set_position(at)
	label.set_size(Vector2(width, 0))
	add_child(label)
	return label


func _process(_delta):
	_title.text = current()["title"].replace("\n", " ")
	_hint.text = hint
	for number in range(_labels.size()):
		var label = _labels[number]
		label.set_position(Vector2(20, floor(TOP + (number - _scrolled + 0.5) * ROW - label.get_size().y / 2.0)))
		if _entries[number] != null:
			label.modulate = TEXT if number == _chosen else FAINT
	Compat.redraw(self)


func _draw():
	var window = get_viewport_rect().size
	draw_rect(Rect2(0, 0, window.x, HEADER), PANEL)
	draw_rect(Rect2(0, 0, WIDTH, window.y), PANEL)
	draw_rect(Rect2(10, TOP + (_chosen - _scrolled) * ROW, WIDTH - 24, ROW), CHOSEN)
	if _entries.size() > _rows_shown():
		var per_row = window.y / _entries.size()
		draw_rect(Rect2(WIDTH - 8, per_row * _scrolled, 4, per_row * _rows_shown()), CHOSEN)
