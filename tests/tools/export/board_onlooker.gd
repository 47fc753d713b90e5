## Also says which row of a list has the focus, and where a duel's board is:
## the pixels of its origin, and of a point 100 units to the south-east.
extends "../../windows/onlooker.gd"


func _seen() -> Dictionary:
	var seen := super()
	var window := get_window()
	var focus := window.gui_get_focus_owner()
	var title := focus.get_parent().find_child("Name", true, false) as Label if focus else null
	seen.row = title.text if title else ""
	var slabs := window.find_child("Slabs", true, false) as Node2D
	if slabs:
		var to_pixels := window.get_final_transform() * slabs.get_global_transform_with_canvas()
		seen.board = []
		for point in [Vector2.ZERO, Vector2(100, 100)]:
			var pixel := Vector2i((to_pixels * point).round()) + window.position
			seen.board.append([pixel.x, pixel.y])
	return seen
