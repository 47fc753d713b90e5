extends Node2D

signal pinged(number: int)

var heard := 0


func _ready() -> void:
	pinged.connect(hear)


func hear(number: int) -> void:
	heard += number


func method_call(count: int) -> void:
	var place := Vector2(1, 2)
	for i in count:
		set_position(place)


func property(count: int) -> void:
	for i in count:
		rotation = rotation


func vector_arithmetic(count: int) -> void:
	var a := Vector2(1, 2)
	var b := Vector2(3, 4)
	for i in count:
		a = (a + b) * 0.5 - b


func vector_method(count: int) -> void:
	var a := Vector2(1, 2)
	var b := Vector2(3, 4)
	for i in count:
		a.direction_to(b)


func float_arithmetic(count: int) -> void:
	var a := 1.0
	var b := 3.0
	for i in count:
		a = (a + b) * 0.5 - b


func signal_emit(count: int) -> void:
	for i in count:
		pinged.emit(1)
