## Tells a test outside the game what a person sees, and changes nothing: each line is the state of one frame.
extends Node

var report := FileAccess.open(OS.get_environment("ONLOOKER"), FileAccess.WRITE)
var due := 0


func _ready() -> void:
	process_mode = PROCESS_MODE_ALWAYS


func _process(_delta: float) -> void:
	if Time.get_ticks_msec() >= due:
		report.store_line(JSON.stringify(_seen()))
		report.flush()
		due = Time.get_ticks_msec() + 200


func _seen() -> Dictionary:
	var window := get_window()
	var seen := {"buttons": {}, "words": [], "scenes": [], "curtain": false}
	for control: Control in window.find_children("*", "Control", true, false):
		if not control.is_visible_in_tree():
			continue
		if control is BaseButton and not control.disabled:
			var middle := window.get_final_transform() * control.get_global_transform_with_canvas() * (control.size / 2)
			seen.buttons[str(control.name)] = [roundi(middle.x) + window.position.x, roundi(middle.y) + window.position.y]
			if control is Button and not seen.buttons.has(control.text):
				seen.buttons[control.text] = seen.buttons[str(control.name)]
		if control is Label or control is Button:
			seen.words.append(control.text)
		seen.curtain = seen.curtain or control.name == "Cloth"
	for child in get_tree().current_scene.get_children():
		seen.scenes.append(child.scene_file_path)
	return seen
