extends SceneTree
@warning_ignore_start("return_value_discarded")

var chart: ArcadeChart = ArcadeChart.new()


class Screen:
	var name: String

	func _init(p_name: String) -> void:
		name = p_name

	static func label(state: ArcadeChart.State) -> String:
		return "-" if state == ArcadeChart.State.NONE else ArcadeChart.STATE_LABELS[state]

	func enter(previous: ArcadeChart.State) -> void:
		print(name, " enter ", label(previous))

	func exit(next: ArcadeChart.State) -> void:
		print(name, " exit ", label(next))

	func update(seconds: float) -> void:
		print(name, " update ", floori(seconds * 1000))

	func render() -> void:
		print(name, " render")


func on_play_sound(name: String) -> void:
	print("sound ", name)
	print("queued ", chart.send_pause())


func on_changed(state: ArcadeChart.State, previous: ArcadeChart.State) -> void:
	print("changed ", Screen.label(state), " ", Screen.label(previous))


func _initialize() -> void:
	chart.play_sound_requested.connect(on_play_sound)
	chart.changed.connect(on_changed)
	chart.recorded.connect(func(line: String) -> void: print("| ", line))
	chart.attach(ArcadeChart.State.PLAYING, Screen.new("Playing"))
	chart.attach(ArcadeChart.State.PAUSED, Screen.new("Paused"))
	chart.record()
	chart.send_start()
	print("error ", chart.last_error)
	chart.set_locked(true)
	chart.start(42)
	print("can ", chart.can_start())
	chart.set_locked(false)
	chart.send_start()
	chart.update(0.25)
	chart.send_score(5)
	chart.attach(ArcadeChart.State.RUN, Screen.new("Run"))
	chart.update(0.5005)
	chart.render()
	chart.send_pause()
	print("error ", chart.last_error)
	print("score ", chart.get_score(), " luck ", chart.get_luck())

	var saved: Dictionary = JSON.parse_string(JSON.stringify(chart.save()))
	var later: ArcadeChart = ArcadeChart.new()
	later.attach(ArcadeChart.State.PAUSED, Screen.new("Paused"))
	print("misfit ", later.misfit({}))
	later.restore({})
	print("error ", later.last_error)
	later.restore(saved)
	later.send(ArcadeChart.Event.START)
	print("says ", later.says()[0])
	later.update(0.999)
	print("finished ", later.is_finished(), " ", later.get_millis())
	later.update(0.0005)
	print("finished ", later.is_finished(), " ", later.get_millis())
	quit()
