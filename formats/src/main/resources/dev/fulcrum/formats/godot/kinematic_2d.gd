extends "helper.gd"
## Moves its parent, an AnimatableBody2D, at a steady velocity.

@export var velocity: Vector2
## Radians a second, clockwise.
@export var angular_velocity: float = 0.0
## The point of the body that it turns about.
@export var centre: Vector2


func _before_step(delta: float) -> void:
	if velocity == Vector2.ZERO and angular_velocity == 0.0:
		return
	var body: Node2D = get_parent()
	var pivot: Vector2 = body.global_transform * centre
	body.global_transform = body.global_transform.translated(-pivot).rotated(angular_velocity * delta).translated(pivot + velocity * delta)
