extends "zone_2d.gd"
## A steady push that turns with its parent, on the body that carries it.

@export var force: Vector2


func _before_step(delta: float) -> void:
	var body: RigidBody2D = get_node(carrier)
	_state(body).linear_velocity += _pose().basis_xform(force) / body.mass * delta
