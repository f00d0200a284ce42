@tool
extends RefCounted
## Something that fires in each tick, until it is stopped.

const Interpreter := preload("interpreter.gd")
const Numbers := preload("numbers.gd")

## Local to its ShotglassBullets.
var position := Vector2.ZERO
## The direction of fans and beams, in degrees.
var facing := 90.0
var stopped := false
## In ticks.
var age := 0


func fire(_interpreter: Interpreter) -> void:
	age += 1
