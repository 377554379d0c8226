extends ColorRect
## The chart holds the rules, and its node gives it time. The game gives it keys, and draws what it says.

## With no window, the game taps by itself and stops at the result.
var headless: bool = DisplayServer.get_name() == "headless"

@onready var chart: TapChart = ($Tap as TapChartNode).chart
@onready var words: Label = $Words


func _ready() -> void:
	if headless:
		chart.set_length(0.5)


func _process(delta: float) -> void:
	if chart.get_score() < 3 if headless else Input.is_action_just_pressed("ui_accept"):
		chart.send_tap()
	color.g = move_toward(color.g, 0.1, 2 * delta)
	words.text = chart.says()[0]


func _on_tap_changed(state: TapChart.State, _previous: TapChart.State) -> void:
	print(TapChart.STATE_LABELS[state], ": ", chart.says()[0])
	if headless and state == TapChart.State.RESULT:
		get_tree().quit()


func _on_tap_flash_requested() -> void:
	color.g = 0.6
