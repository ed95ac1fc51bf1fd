extends "helper.gd"
## A rod, rope, spring or winch: a joint that acts along one axis alone, which is kept pointing from anchor to anchor.

const Body = preload("body.gd")

@export var node_a: NodePath
@export var node_b: NodePath
@export var anchor_a: Vector3
@export var anchor_b: Vector3
## Where a spring rests.
@export var length: float = 1.0
@export var lower_limit: float = 0.0
@export var upper_limit: float = 1e6
## Metres a second; a positive speed lengthens it.
@export var motor_speed: float = 0.0
## 0 turns the motor off.
@export var max_motor_force: float = 0.0
@export var stiffness: float = 0.0
@export var damping: float = 0.0
@export var disable_collision: bool = true

var _a: Body
var _b: Body
## One axis cannot have both a motor and a spring.
var _main: RID = PhysicsServer3D.joint_create()
var _spring: RID = PhysicsServer3D.joint_create()
## The axis as last made, in A's frame, and the motor that it had.
var _axis: Vector3
var _motor: Vector2


func _start() -> void:
	_a = Body.new(get_node(node_a))
	_b = Body.new(get_node(node_b))
	for node: Node in [self, _a.node, _b.node]:
		node.tree_exiting.connect(_release)
	if disable_collision:
		_b.node.add_collision_exception_with(_a.node)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		PhysicsServer3D.free_rid(_main)
		PhysicsServer3D.free_rid(_spring)
		if disable_collision and _a != null and is_instance_valid(_a.node) and is_instance_valid(_b.node):
			_b.node.remove_collision_exception_with(_a.node)


func _release() -> void:
	PhysicsServer3D.joint_clear(_main)
	PhysicsServer3D.joint_clear(_spring)
	_axis = Vector3.ZERO


func _before_step(_delta: float) -> void:
	if not (_a.refresh() and _b.refresh()):
		_release()
		return
	var pose_a: Transform3D = _a.state.transform
	var pose_b: Transform3D = _b.state.transform
	var axis: Vector3 = (pose_a.inverse() * (pose_b * anchor_b) - anchor_a).normalized()
	var motor: Vector2 = Vector2(motor_speed, max_motor_force)
	if axis == Vector3.ZERO or (axis.distance_to(_axis) < 1e-3 and motor == _motor):
		return  # making a joint wakes its bodies
	_axis = axis
	_motor = motor
	var across: Vector3 = axis.cross(Vector3.UP if absf(axis.y) < 0.9 else Vector3.RIGHT).normalized()
	var frame_a: Transform3D = Transform3D(axis, across, axis.cross(across), anchor_a)
	var frame_b: Transform3D = Transform3D(pose_b.basis.inverse() * pose_a.basis * frame_a.basis, anchor_b)
	_make(_main, frame_a, frame_b)
	_enable(_main, PhysicsServer3D.G6DOF_JOINT_FLAG_ENABLE_LINEAR_LIMIT)
	_give(_main, PhysicsServer3D.G6DOF_JOINT_LINEAR_LOWER_LIMIT, lower_limit)
	_give(_main, PhysicsServer3D.G6DOF_JOINT_LINEAR_UPPER_LIMIT, upper_limit)
	if max_motor_force > 0.0:
		_enable(_main, PhysicsServer3D.G6DOF_JOINT_FLAG_ENABLE_LINEAR_MOTOR)
		_give(_main, PhysicsServer3D.G6DOF_JOINT_LINEAR_MOTOR_TARGET_VELOCITY, motor_speed)
		_give(_main, PhysicsServer3D.G6DOF_JOINT_LINEAR_MOTOR_FORCE_LIMIT, max_motor_force)
	if stiffness > 0.0:
		_make(_spring, frame_a, frame_b)
		_enable(_spring, PhysicsServer3D.G6DOF_JOINT_FLAG_ENABLE_LINEAR_SPRING)
		_give(_spring, PhysicsServer3D.G6DOF_JOINT_LINEAR_SPRING_STIFFNESS, stiffness)
		_give(_spring, PhysicsServer3D.G6DOF_JOINT_LINEAR_SPRING_DAMPING, damping)
		_give(_spring, PhysicsServer3D.G6DOF_JOINT_LINEAR_SPRING_EQUILIBRIUM_POINT, length)


## Makes a joint that holds nothing.
func _make(joint: RID, frame_a: Transform3D, frame_b: Transform3D) -> void:
	PhysicsServer3D.joint_make_generic_6dof(joint, _a.node.get_rid(), frame_a, _b.node.get_rid(), frame_b)
	for axis: int in [Vector3.AXIS_X, Vector3.AXIS_Y, Vector3.AXIS_Z]:
		PhysicsServer3D.generic_6dof_joint_set_flag(joint, axis, PhysicsServer3D.G6DOF_JOINT_FLAG_ENABLE_LINEAR_LIMIT, false)
		PhysicsServer3D.generic_6dof_joint_set_flag(joint, axis, PhysicsServer3D.G6DOF_JOINT_FLAG_ENABLE_ANGULAR_LIMIT, false)


func _enable(joint: RID, flag: PhysicsServer3D.G6DOFJointAxisFlag) -> void:
	PhysicsServer3D.generic_6dof_joint_set_flag(joint, Vector3.AXIS_X, flag, true)


func _give(joint: RID, param: PhysicsServer3D.G6DOFJointAxisParam, value: float) -> void:
	PhysicsServer3D.generic_6dof_joint_set_param(joint, Vector3.AXIS_X, param, value)
