extends "zone_2d.gd"
## Sends the bodies that enter its triggers to another node.

enum Velocity { KEEP, TURN, AIM, STOP }

## The steps that an area may take to notice a body.
const LAG: int = 3

@export var target: NodePath
@export var velocity: Velocity = Velocity.KEEP
## The bodies that have joints, which stay.
@export var joined: Array[NodePath] = []

## The bodies that came out here or were just sent on, each with the frame until which it is left alone.
var _passing: Dictionary = {}


func _before_step(_delta: float) -> void:
	var frame: int = Engine.get_physics_frames()
	var exit: Node2D = get_node_or_null(target)
	for body: RigidBody2D in _visitors():
		if _passing.get(body.get_instance_id(), -1) >= frame:
			_passing[body.get_instance_id()] = maxi(_passing[body.get_instance_id()], frame + 1)
		elif exit != null and exit.can_process() and body not in joined.map(get_node_or_null):
			_send(body, exit)
			_passing[body.get_instance_id()] = frame + LAG
			for other: Node in exit.get_children():
				if other.get_script() == get_script():
					other._passing[body.get_instance_id()] = frame + LAG
	for id: int in _passing.keys():
		if _passing[id] < frame:
			_passing.erase(id)


func _send(body: RigidBody2D, exit: Node2D) -> void:
	body.global_position = exit.global_position
	_state(body).transform = body.global_transform
	body.reset_physics_interpolation()
	match velocity:
		Velocity.TURN:
			body.linear_velocity = body.linear_velocity.rotated(exit.global_rotation - _pose().get_rotation())
		Velocity.AIM:
			body.linear_velocity = -exit.global_transform.y * body.linear_velocity.length()
		Velocity.STOP:
			body.linear_velocity = Vector2.ZERO
			body.angular_velocity = 0.0
