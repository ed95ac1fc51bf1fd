extends "helper.gd"
## Moves its parent, an AnimatableBody3D, at a steady velocity.

@export var velocity: Vector3
## Radians a second.
@export var angular_velocity: Vector3
## The point of the body that it turns about.
@export var centre: Vector3


func _before_step(delta: float) -> void:
	if velocity == Vector3.ZERO and angular_velocity == Vector3.ZERO:
		return
	var body: Node3D = get_parent()
	var pivot: Vector3 = body.global_transform * centre
	var pose: Transform3D = body.global_transform.translated(-pivot)
	if not angular_velocity.is_zero_approx():
		pose = pose.rotated(angular_velocity.normalized(), angular_velocity.length() * delta).orthonormalized()
	body.global_transform = pose.translated(pivot + velocity * delta)
