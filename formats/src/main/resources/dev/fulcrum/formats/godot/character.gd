extends "helper.gd"
## Walks and jumps its parent, a CharacterBody2D or 3D. Call walk and jump from your own script.
## Its values are in metres with Y up, in both dimensions.

## Metres that it looks past a step's edge for the top.
const PAST_THE_EDGE: float = 0.02

@export var units_per_metre: float = 1.0
@export var mass: float = 1.0
@export var gravity: float = 9.81
@export var move_speed: float = 5.0
@export var jump_force: float = 7.0
@export var step_height: float = 0.0
@export var acceleration: float = 40.0
@export var deceleration: float = 40.0
@export var air_acceleration: float = 32.5
@export var air_deceleration: float = 32.5
@export var coyote_time: float = 0.0
@export var jump_buffer_time: float = 0.1
@export var jump_cut: float = 1.0
@export var fall_gravity_scale: float = 1.0
@export var max_fall_speed: float = INF
@export var air_jumps: int = 0

var grounded: bool = false

var _input: Vector3
var _held: bool = false
var _rising: bool = false
var _since_press: float = INF
var _since_ground: float = INF
var _air_jumps_used: int = 0
## It is on the edge of a step, which Godot takes for a wall.
var _perched: bool = false
## The height that steps are measured from.
var _level: float = 0.0
## What it keeps of the velocity of the platform that it left.
var _drift: Vector3

@onready var _body: Node = get_parent()


## Along X, and in 3D along Z; a length of 1 is its top speed. It holds until the next call.
func walk(x: float, z: float = 0.0) -> void:
	_input = Vector3(x, 0.0, 0.0 if _body is Node2D else z).limit_length()


## With false, lets go of the jump, which jump_cut then shortens.
func jump(held: bool = true) -> void:
	_held = held
	if held:
		_since_press = 0.0


func _before_step(delta: float) -> void:
	var velocity: Vector3 = _metres(_body.velocity)
	var stride: Vector3 = Vector3(velocity.x, 0.0, velocity.z) - _drift
	var wanted: Vector3 = _input * move_speed
	var gain: float = acceleration if grounded else air_acceleration
	var loss: float = deceleration if grounded else air_deceleration
	var rate: float = maxf(gain, loss) if wanted.dot(stride) < 0.0 else gain if wanted.dot(wanted - stride) > 0.0 else loss
	stride = stride.move_toward(wanted, rate * delta)
	var start: float = _leap(velocity.y, delta)
	var walks: bool = grounded and start <= 0.0
	if walks and step_height > 0.0 and _step(stride * delta):
		_body.velocity = _native(stride)
		return
	_perched = false
	var end: float = maxf(start - gravity * delta * (fall_gravity_scale if start <= 0.0 else 1.0), -max_fall_speed)
	_body.velocity = _native(stride + _drift + Vector3.UP * (start + end) / 2.0)
	var carried: Vector3 = _metres(_body.get_platform_velocity()) * Vector3(1.0, 0.0, 1.0) if _body.is_on_floor() else _drift
	_body.move_and_slide()
	grounded = _body.is_on_floor()
	if walks and not grounded and _body.floor_snap_length > 0.0 and step_height > 0.0 and _settle(step_height):
		grounded = true
		_body.velocity = _native(stride)
	_drift = Vector3.ZERO if grounded or _body.is_on_wall() else carried
	if not grounded and not _body.is_on_ceiling():
		_body.velocity.y += _native(Vector3.UP * (end - start) / 2.0).y
	for i: int in _body.get_slide_collision_count():
		_touch(_body.get_slide_collision(i), stride)


## The upward speed once a jump that is wanted has been made, and one that is let go has been cut.
func _leap(speed: float, delta: float) -> float:
	_since_ground = 0.0 if grounded else _since_ground + delta
	if grounded:
		_air_jumps_used = 0
	var footing: bool = _since_ground - delta / 2.0 <= coyote_time
	if (_since_press == 0.0 or _since_press + delta / 2.0 <= jump_buffer_time) and (footing or _air_jumps_used < air_jumps):
		_air_jumps_used += 0 if footing else 1
		_since_press = INF
		_since_ground = INF
		_rising = true
		speed = maxf(speed, jump_force)
	_since_press += delta
	if _rising and (speed <= 0.0 or not _held):
		_rising = false
		return speed * jump_cut if speed > 0.0 else speed
	return speed


## Goes up, ahead and down, if that ends on a step or its edge.
func _step(travel: Vector3) -> bool:
	if travel.is_zero_approx():
		return _perched
	var ahead: Variant = _body.move_and_collide(_native(travel), true)
	if not _perched and (ahead == null or _is_walkable(ahead.get_normal()) or _is_light(ahead.get_collider())):
		return false
	var from: Variant = _body.global_position
	_body.move_and_collide(_native(Vector3.UP * step_height))
	var wall: Variant = _body.move_and_collide(_native(travel))
	if wall != null:
		_body.move_and_collide(wall.get_remainder().slide(wall.get_normal()))
	if _settle(2.0 * step_height):
		return true
	_body.global_position = from
	return false


## Goes down, if within so many metres there is a step or its edge.
func _settle(reach: float) -> bool:
	var under: Variant = _body.move_and_collide(_native(Vector3.DOWN * reach), true)
	if under == null or _metres(under.get_position()).y > _level + step_height + PAST_THE_EDGE / 2.0 or not _has_top(under):
		return false
	_body.global_position += under.get_travel()
	_level = _metres(under.get_position()).y
	_perched = not _is_walkable(under.get_normal())
	return true


func _has_top(contact: Variant) -> bool:
	if _is_walkable(contact.get_normal()):
		return true
	var past: Vector3 = _metres(contact.get_position()) - (_metres(contact.get_normal()) * Vector3(1.0, 0.0, 1.0)).normalized() * PAST_THE_EDGE
	var from: Variant = _native(past + Vector3.UP * 2.0 * PAST_THE_EDGE)
	var to: Variant = _native(past + Vector3.DOWN * 2.0 * PAST_THE_EDGE)
	var top: Dictionary
	if _body is Node2D:
		top = _body.get_world_2d().direct_space_state.intersect_ray(PhysicsRayQueryParameters2D.create(from, to, _body.collision_mask, [_body.get_rid()]))
	else:
		top = _body.get_world_3d().direct_space_state.intersect_ray(PhysicsRayQueryParameters3D.create(from, to, _body.collision_mask, [_body.get_rid()]))
	return not top.is_empty() and _is_walkable(top.normal)


## Notes the ground's height, and brings a loose thing that it walks into up to its pace.
func _touch(contact: Variant, stride: Vector3) -> void:
	var other: Object = contact.get_collider()
	if _is_walkable(contact.get_normal()):
		_level = _metres(contact.get_position()).y
	elif other is RigidBody2D or other is RigidBody3D:
		var way: Vector3 = -(_metres(contact.get_normal()) * Vector3(1.0, 0.0, 1.0)).normalized()
		var closing: float = (stride - _metres(other.linear_velocity)).dot(way)
		if closing > 0.0:
			other.apply_central_impulse(_native(way * closing * other.mass * mass / (other.mass + mass)))
			_body.velocity += _native(way * (stride.dot(way) - closing * other.mass / (other.mass + mass) - _metres(_body.velocity).dot(way)))


func _is_walkable(normal: Variant) -> bool:
	return normal.dot(_body.up_direction) >= cos(_body.floor_max_angle + 0.01)


func _is_light(other: Object) -> bool:
	return (other is RigidBody2D or other is RigidBody3D) and other.mass < mass


func _metres(vector: Variant) -> Vector3:
	return Vector3(vector.x, -vector.y, 0.0) / units_per_metre if vector is Vector2 else vector


func _native(vector: Vector3) -> Variant:
	if _body is Node2D:
		return Vector2(vector.x, -vector.y) * units_per_metre
	return vector
