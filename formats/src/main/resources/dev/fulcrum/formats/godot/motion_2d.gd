extends "helper.gd"
## Stops fast bodies at what they would have passed through, at their full speed, where Godot's continuous_cd would
## take their momentum. Also keeps a large body awake while it turns slowly.

## Pixels that a stopped body is left inside, so that the next step finds the contact.
const BITE: float = 0.25

@export var bodies: Array[NodePath] = []
## For each body: half of its least width, and the distance from its centre of mass to its furthest point.
@export var sizes: PackedVector2Array
## A body whose fastest point is slower may sleep.
@export var sleep_speed: float = 5.0

var _bodies: Array = []
var _starts: PackedVector2Array
var _kept_awake: Dictionary = {}
var _hit: KinematicCollision2D = KinematicCollision2D.new()


func _start() -> void:
	_bodies = bodies.map(get_node)
	_starts.resize(_bodies.size())


func _before_step(_delta: float) -> void:
	for i: int in _bodies.size():
		if is_instance_valid(_bodies[i]) and _bodies[i].is_inside_tree():
			var body: RigidBody2D = _bodies[i]
			_starts[i] = body.global_transform * body.center_of_mass
			var turns: bool = absf(body.angular_velocity) * sizes[i].y > sleep_speed
			if turns != _kept_awake.get(i, false):
				_kept_awake[i] = turns
				PhysicsServer2D.body_set_state(body.get_rid(), PhysicsServer2D.BODY_STATE_CAN_SLEEP, body.can_sleep and not turns)


func _after_step(delta: float) -> void:
	for i: int in _bodies.size():
		if is_instance_valid(_bodies[i]) and _bodies[i].linear_velocity.length() * delta > sizes[i].x / 2.0:
			_sweep(_bodies[i], _starts[i], sizes[i].x, delta)


func _sweep(body: RigidBody2D, start: Vector2, thickness: float, delta: float) -> void:
	if not body.is_inside_tree() or not body.can_process():
		return
	var end: Transform2D = body.global_transform
	var travel: Vector2 = body.linear_velocity * delta
	if (end * body.center_of_mass - start).distance_to(travel) > travel.length() / 2.0:
		return  # the game has put it somewhere else
	if not body.test_move(end.translated(-travel), travel, _hit):
		return
	if _hit.get_collider() is RigidBody2D or _hit.get_collider() is AnimatableBody2D:
		travel -= _hit.get_collider_velocity() * delta
		if not body.test_move(end.translated(-travel), travel, _hit):
			return
	var normal: Vector2 = _hit.get_normal()
	if -_hit.get_remainder().dot(normal) > thickness / 2.0:
		# Godot's search for the hit is coarse over a long way, so it is repeated over what is left of that.
		var stop: Transform2D = end.translated(_hit.get_travel() - travel)
		if body.test_move(stop, travel / 64.0, _hit):
			stop = stop.translated(_hit.get_travel())
		body.global_transform = stop.translated(-normal * BITE)
		body.force_update_transform()
