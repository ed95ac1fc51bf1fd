extends Node
## Mends the parent hinge for Godot Physics, which gives a motor its whole strength in every pass of the solver, and
## has no angles past half a turn. With Jolt it does nothing.


func _ready() -> void:
	if ProjectSettings.get_setting("physics/3d/physics_engine") != "Jolt Physics":
		_mend.call_deferred(get_parent())


func _mend(hinge: HingeJoint3D) -> void:
	var passes: int = ProjectSettings.get_setting("physics/3d/solver/solver_iterations")
	hinge.set_param(HingeJoint3D.PARAM_MOTOR_MAX_IMPULSE, hinge.get_param(HingeJoint3D.PARAM_MOTOR_MAX_IMPULSE) / passes)
	var low: float = hinge.get_param(HingeJoint3D.PARAM_LIMIT_LOWER)
	var high: float = hinge.get_param(HingeJoint3D.PARAM_LIMIT_UPPER)
	if not hinge.get_flag(HingeJoint3D.FLAG_USE_LIMIT) or maxf(-low, high) < PI:
		return
	var a: PhysicsBody3D = hinge.get_node(hinge.node_a)
	var b: PhysicsBody3D = hinge.get_node(hinge.node_b)
	var middle: Transform3D = hinge.global_transform.rotated_local(Vector3.BACK, -(low + high) / 2.0)
	var frame_b: Transform3D = b.global_transform.inverse() * hinge.global_transform
	PhysicsServer3D.joint_make_hinge(hinge.get_rid(), a.get_rid(), a.global_transform.inverse() * middle, b.get_rid(), frame_b)
	hinge.set_param(HingeJoint3D.PARAM_LIMIT_LOWER, (low - high) / 2.0)
	hinge.set_param(HingeJoint3D.PARAM_LIMIT_UPPER, (high - low) / 2.0)
	for param: HingeJoint3D.Param in HingeJoint3D.PARAM_MAX:
		hinge.set_param(param, hinge.get_param(param))
	for flag: HingeJoint3D.Flag in HingeJoint3D.FLAG_MAX:
		hinge.set_flag(flag, hinge.get_flag(flag))
