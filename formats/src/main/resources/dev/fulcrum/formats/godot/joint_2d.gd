extends "helper.gd"
## The motor, spring, limits or length of the 2D joint that is its parent. Angles are clockwise, of B from A.

enum Kind { DISTANCE, REVOLUTE, PRISMATIC, WELD, WHEEL, MOTOR }

const Body = preload("body.gd")
const Freedom = preload("freedom_2d.gd")
## In radii of gyration: a lever so long that its push is all but a pure torque.
const LONG_LEVER: float = 50.0

@export var kind: Kind = Kind.REVOLUTE
@export var node_a: NodePath
@export var node_b: NodePath
@export var anchor_a: Vector2
@export var anchor_b: Vector2
## The direction of travel, in A's frame.
@export var axis: Vector2 = Vector2.RIGHT
## The distance between the anchors at which a spring rests, and from which a slide is measured.
@export var length: float = 0.0
## What the joint reads, in radians.
@export var angle: float = 0.0
@export var lower_limit: float = -INF
@export var upper_limit: float = INF
## Radians or pixels a second.
@export var motor_speed: float = 0.0
## 0 turns the motor off.
@export var max_motor_force: float = 0.0
@export var max_motor_torque: float = 0.0
@export var stiffness: float = 0.0
@export var damping: float = 0.0
@export var angular_stiffness: float = 0.0
@export var angular_damping: float = 0.0
## For a joint whose parent is no Joint2D.
@export var disable_collision: bool = false

var _a: Body
var _b: Body
var _slide: Freedom
var _across: Freedom
var _turn: Freedom
var _twist: float
var _last_motor: Vector3


func _start() -> void:
	_a = Body.new(get_node(node_a))
	_b = Body.new(get_node(node_b))
	_slide = Freedom.new(_a, _b)
	_across = Freedom.new(_a, _b)
	_turn = Freedom.new(_a, _b)
	_twist = _b.node.global_rotation - _a.node.global_rotation
	for node: Node in [self, _a.node, _b.node]:
		node.tree_exiting.connect(_release)
	if disable_collision:
		_b.node.add_collision_exception_with(_a.node)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE and disable_collision and _a != null:
		if is_instance_valid(_a.node) and is_instance_valid(_b.node):
			_b.node.remove_collision_exception_with(_a.node)


func _release() -> void:
	_slide.release()
	_across.release()
	_turn.release()


func _before_step(delta: float) -> void:
	if not (_a.refresh() and _b.refresh() and (_a.is_dynamic() or _b.is_dynamic())):
		_release()
		return
	var motor: Vector3 = Vector3(motor_speed, max_motor_force, max_motor_torque)
	if motor != _last_motor or _is_driven():
		_last_motor = motor
		_a.state.sleeping = false
		_b.state.sleeping = false
	if not (_a.is_moving() or _b.is_moving()):
		return
	var twist: float = _b.state.transform.get_rotation() - _a.state.transform.get_rotation()
	var expected: float = (_b.spin().z - _a.spin().z) * delta
	angle += expected + wrapf(twist - _twist - expected, -PI, PI)
	_twist = twist
	var from: Vector3 = _a.to_world(Body.solid(anchor_a))
	var to: Vector3 = _b.to_world(Body.solid(anchor_b))
	match kind:
		Kind.DISTANCE:
			_keep_distance(from, to, delta)
		Kind.REVOLUTE:
			if _aim_turn(to, true, delta):
				_turn.drive_within(motor_speed, max_motor_torque, lower_limit, upper_limit)
				_turn.spring(angular_stiffness, angular_damping)
				_turn.limit(lower_limit, upper_limit)
		Kind.PRISMATIC, Kind.WHEEL:
			var along: Vector3 = Body.solid(_a.state.transform.basis_xform(axis))
			_slide.aim(to if kind == Kind.WHEEL else _middle(), along, 1.0, (to - from).dot(along) - length, delta)
			_slide.drive_within(motor_speed, max_motor_force, lower_limit, upper_limit)
			_slide.spring(stiffness, damping)
			if kind == Kind.WHEEL and _aim_turn(to, false, delta):
				_turn.drive(motor_speed, max_motor_torque)
		Kind.WELD, Kind.MOTOR:
			_keep_pose(from, to, delta)


## Whether something that Godot does not see as a neighbour moves the joint: a kinematic body, or a slow motor.
func _is_driven() -> bool:
	for body: Body in [_a, _b]:
		if not body.is_dynamic() and not (body.velocity().is_zero_approx() and body.spin().is_zero_approx()):
			return true
	var free: bool = kind != Kind.REVOLUTE or (angle < upper_limit - 0.01 if motor_speed > 0.0 else angle > lower_limit + 0.01)
	return motor_speed != 0.0 and max_motor_force + max_motor_torque > 0.0 and free


func _keep_distance(from: Vector3, to: Vector3, delta: float) -> void:
	var distance: float = from.distance_to(to)
	var along: Vector3 = (to - from) / distance if distance > 1e-3 else Vector3.UP
	var swing: float = (_b.velocity_at(to) - _a.velocity_at(from)).cross(along).z
	var drift: float = swing * swing * delta / (2.0 * maxf(distance, absf(swing) * delta + 1e-3))
	_slide.aim(to + along * (_middle() - to).dot(along), along, 1.0, distance - length, delta)
	if is_inf(upper_limit) and max_motor_force == 0.0 and stiffness == 0.0:
		_slide.drive(Freedom.CORRECTION * (length - distance) / delta - drift, INF)
		return
	_slide.drive_within(motor_speed, max_motor_force, maxf(0.0, lower_limit) - length, upper_limit - length)
	_slide.spring(stiffness, damping)
	_slide.limit((lower_limit if lower_limit > 0.0 else -INF) - length, upper_limit - length, drift)


func _keep_pose(from: Vector3, to: Vector3, delta: float) -> void:
	var apart: Vector3 = to - from
	var along: Vector3 = apart.normalized() if apart.length() > 0.5 else Vector3.UP
	var across: Vector3 = Vector3(-along.y, along.x, 0.0)
	_slide.aim(to, along, 1.0, apart.dot(along), delta)
	_across.aim(to, across, 1.0, apart.dot(across), delta)
	for freedom: Freedom in [_slide, _across]:
		freedom.hold(max_motor_force)
		freedom.spring(stiffness, damping)
	if _aim_turn(to, false, delta):
		_turn.hold(max_motor_torque)
		_turn.spring(angular_stiffness, angular_damping)


## About a pin, it pushes at the centre of percussion, where the pin feels nothing. False if neither body can turn.
func _aim_turn(pivot: Vector3, pinned: bool, delta: float) -> bool:
	var turn_a: float = _a.turned_by(Vector3.BACK).z
	var turn_b: float = _b.turned_by(Vector3.BACK).z
	if turn_a + turn_b == 0.0:
		return false
	var middle: Vector3 = _middle()
	var spread: float = turn_a * middle.distance_squared_to(_a.centre()) + turn_b * middle.distance_squared_to(_b.centre())
	var gyration: float = sqrt((_a.inverse_mass() + _b.inverse_mass() + spread) / (turn_a + turn_b))
	var reach: float = pivot.distance_to(middle)
	var outward: Vector3 = (middle - pivot) / reach if reach > 1e-2 else Vector3.RIGHT
	var lever: float = reach + gyration * (gyration / maxf(reach, gyration / LONG_LEVER) if pinned else LONG_LEVER)
	_turn.aim(pivot + outward * lever, Vector3(-outward.y, outward.x, 0.0), lever, angle, delta)
	return true


## The two centres of mass, each weighed by how easily its body turns.
func _middle() -> Vector3:
	var turn_a: float = _a.turned_by(Vector3.BACK).z
	var turn_b: float = _b.turned_by(Vector3.BACK).z
	return _b.centre().lerp(_a.centre(), turn_a / (turn_a + turn_b) if turn_a > 0.0 else 0.0)
