@tool
extends "source.gd"
## A straight laser. It warns, burns, and fades.

const Lasers := preload("lasers.gd")
const Shot := preload("shot.gd")
const Style := preload("style.gd")

var _style: Style
var _ticks: int


func _init(laser: Dictionary, seconds: float) -> void:
	_style = Style.of(laser)
	_ticks = Numbers.to_ticks(laser.warning + seconds) + Lasers.FADE_TICKS


## Lets it fade now.
func stop() -> void:
	_ticks = mini(_ticks, age + Lasers.FADE_TICKS)


func fire(interpreter: Interpreter) -> void:
	stopped = age >= _ticks or _style.is_retired
	if stopped:
		return
	var beam := Shot.make(interpreter.tick - age)
	beam.steer(interpreter.tick, position, deg_to_rad(facing), 0.0, 0.0, 0.0)
	beam.style = _style
	beam.added_hue = 0.0
	beam.hostile = _style.is_hostile
	beam.expires = beam.born + _ticks
	interpreter.beams.append(beam)
	age += 1
