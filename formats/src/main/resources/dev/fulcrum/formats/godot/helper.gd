extends Node
## Does around each physics step something that Godot's own nodes cannot. Values are in Godot's units.

var _frame: int = -1


func _ready() -> void:
	_start()
	get_tree().physics_frame.connect(_on_physics_frame)
	if Engine.is_in_physics_frame():  # a node that is added now is not processed, but its bodies are stepped
		_physics_process.call_deferred(get_physics_process_delta_time())


func _physics_process(delta: float) -> void:
	if _frame != Engine.get_physics_frames() and is_inside_tree() and can_process():
		_frame = Engine.get_physics_frames()
		_before_step(delta)


func _on_physics_frame() -> void:
	if _frame == Engine.get_physics_frames() - 1 and _frame >= 0 and is_inside_tree():
		_after_step(get_physics_process_delta_time())


func _start() -> void:
	pass


func _before_step(_delta: float) -> void:
	pass


## Runs before any of the game's scripts see the step's result.
func _after_step(_delta: float) -> void:
	pass
