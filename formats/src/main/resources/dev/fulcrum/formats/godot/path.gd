extends "helper.gd"
## Steers a kinematic body by its timetable, through the next node, whose script moves it.

## A body that has been put off its path comes back at this many times its speed.
const CATCH_UP: float = 2.0

@export var speed: float
## Seconds, one for each point.
@export var times: PackedFloat64Array
## Offsets from where the body starts, in the scene's axes. In 2D, z is unused.
@export var points: PackedVector3Array
## The time that it goes back to after the last; negative if it stays at the last point.
@export var repeat_from: float = -1.0

## Seconds along the timetable.
var clock: float = 0.0
## Where the body started, and the turn and scale of the scene around it.
var _frame_of_path: Variant
var _drive: Node


func _start() -> void:
	var body: Node = get_parent()
	var flat: bool = body is Node2D
	_drive = body.get_child(get_index() + 1)
	_frame_of_path = owner.global_transform if owner != null and "global_transform" in owner else (Transform2D() if flat else Transform3D())
	_frame_of_path.origin = body.global_position


func _before_step(delta: float) -> void:
	clock += delta
	if clock > times[-1]:
		clock = times[-1] if repeat_from < 0.0 else repeat_from + fposmod(clock - repeat_from, times[-1] - repeat_from)
	var next: int = mini(times.bsearch(clock), times.size() - 1)
	var point: Vector3 = points[next]
	if next > 0:
		point = points[next - 1].lerp(point, inverse_lerp(times[next - 1], times[next], clock))
	var body: Node = get_parent()
	var target: Variant = _frame_of_path * Vector2(point.x, point.y) if body is Node2D else _frame_of_path * point
	var travel: Variant = target - body.global_position
	_drive.velocity = (travel / delta).limit_length(CATCH_UP * speed) * (0.0 if travel.is_zero_approx() else 1.0)
