extends "zone_2d.gd"
## Attracts or repels the bodies in its triggers, or all of the level's if it has none.

## The force at [member unit_distance]; a positive one attracts.
@export var force: float = 0.0
@export var unit_distance: float = 100.0
## The power of the distance by which the force is divided.
@export var falloff: int = 0
## The distance within which the force stops growing.
@export var core: float = 5.0
@export var level: NodePath


func _before_step(delta: float) -> void:
	for body: RigidBody2D in _visitors() if areas else _dynamic(get_node(level).find_children("*", "RigidBody2D", true, false)):
		var toward: Vector2 = _pose().origin - _centre(body)
		var distance: float = maxf(core, toward.length())
		_state(body).linear_velocity += toward / distance * force / pow(distance / unit_distance, falloff) / body.mass * delta
