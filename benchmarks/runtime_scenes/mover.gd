extends Node2D

var velocity := Vector2(30, 40)


func _process(delta: float) -> void:
	position += velocity * delta
