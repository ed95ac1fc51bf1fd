extends RefCounted
## Has Godot's solver hold two bodies' relative speed along one line, together with their contacts and other joints.
## It is a groove across that line, made anew for each step, whose push back into the groove is the wanted speed.

const Body = preload("body.gd")
## Pixels: half of the groove's length, and how far off it the body is put.
const REACH: float = 100.0
const OFFSET: float = 1.0
## So strong that the joint's top speed of correction always decides.
const BIAS: float = 1e4

var _a: Body
var _b: Body
var _joint: RID = PhysicsServer2D.joint_create()
var _point: Vector3
var _along: Vector3
var _arm_a: Vector3
var _arm_b: Vector3


func _init(a: Body, b: Body) -> void:
	_a = a
	_b = b


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		PhysicsServer2D.free_rid(_joint)


func aim(point: Vector3, along: Vector3) -> void:
	_point = point
	_along = along
	_arm_a = (point - _a.centre()).cross(along)
	_arm_b = (point - _b.centre()).cross(along)


## Of B from A, along the line as last aimed.
func speed() -> float:
	return (_b.velocity() - _a.velocity()).dot(_along) + _b.spin().dot(_arm_b) - _a.spin().dot(_arm_a)


func mass() -> float:
	var turning: float = _a.turned_by(_arm_a).dot(_arm_a) + _b.turned_by(_arm_b).dot(_arm_b)
	return 1.0 / (_a.inverse_mass() + _b.inverse_mass() + turning)


func drive(target: float, max_force: float) -> void:
	var across: Vector3 = Vector3(-_along.y, _along.x, 0.0)
	var wanted: float = target - _leak(across) * (_b.velocity_at(_point) - _a.velocity_at(_point)).dot(across)
	var middle: Vector3 = _point + _along * (OFFSET if wanted >= 0.0 else -OFFSET)
	var from: Vector2 = _b.native(middle - across * REACH)
	var to: Vector2 = _b.native(middle + across * REACH)
	PhysicsServer2D.joint_make_groove(_joint, from, to, _b.native(_point), _a.node.get_rid(), _b.node.get_rid())
	PhysicsServer2D.joint_set_param(_joint, PhysicsServer2D.JOINT_PARAM_BIAS, BIAS)
	PhysicsServer2D.joint_set_param(_joint, PhysicsServer2D.JOINT_PARAM_MAX_BIAS, absf(wanted))
	PhysicsServer2D.joint_set_param(_joint, PhysicsServer2D.JOINT_PARAM_MAX_FORCE, max_force)


## Pushes and never pulls: a steady force, which the groove may cancel or double.
func prop(target: float, force: float) -> void:
	drive(target, force)
	if _a.is_dynamic():
		_a.state.apply_force(_a.native(-_along * force), _a.native(_point) - _a.state.transform.origin)
	if _b.is_dynamic():
		_b.state.apply_force(_b.native(_along * force), _b.native(_point) - _b.state.transform.origin)


func release() -> void:
	PhysicsServer2D.joint_clear(_joint)


## Godot's groove mistakes this share of the speed along it for speed across it.
func _leak(across: Vector3) -> float:
	var arm_a: Vector3 = (_point - _a.centre()).cross(across)
	var arm_b: Vector3 = (_point - _b.centre()).cross(across)
	var turn_a: Vector3 = _a.turned_by(arm_a)
	var turn_b: Vector3 = _b.turned_by(arm_b)
	var lightness: float = _a.inverse_mass() + _b.inverse_mass() + turn_a.dot(arm_a) + turn_b.dot(arm_b)
	return (turn_a.dot(_arm_a) + turn_b.dot(_arm_b)) / lightness
