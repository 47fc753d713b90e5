extends Node2D

signal rang(times, text)

var count := 3
var target := Vector2(1, 2)
var heard := []
var kept


func echo(value):
	return value


func kind(value) -> int:
	return typeof(value)


func add(a: int, b: int = 10) -> int:
	return a + b


func hear(where, strength):
	heard.append([where, strength])


func use(ball):
	ball.speed += 1
	ball.colour = "blue"
	ball.tags.append("kicked")
	ball.bounced.connect(hear)
	rang.connect(ball.hear)
	return [ball.add(1, 2), ball.add(1), ball.twice(4), ball.SIDES, ball.has_method("add"), ball.has_signal("bounced")]


func wait_for(ball):
	heard.append(await ball.bounce_twice())


func slowly(value):
	await get_tree().process_frame
	return value * 2


func make():
	return preload("res://actors/ball.py").new("green")


func on_thread(work: Callable):
	var thread := Thread.new()
	thread.start(work)
	return thread.wait_to_finish()
