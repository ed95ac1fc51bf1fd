extends "helper.gd"
## Godot gives a pair the lesser friction and the sum of the bounces. Before each step this gives each body the values
## that make the scene's rule come out for what it rests on or is about to hit, and brakes its rolling and spinning.
## A body's values are its physics material's, unless its shape's "surface" metadata has others. On terrain with
## "paint" metadata, they are the nearest sample's.

enum Combine { AVERAGE, MINIMUM, MAXIMUM, MULTIPLY, UNSET }

const Body = preload("body.gd")
## Steps of travel in which an impact is looked for.
const LOOK_AHEAD: float = 2.0
## The share of an overlap that a 2D step removes.
const PUSH_OUT: float = 0.8

@export var bodies: Array[NodePath] = []
## Slower impacts do not bounce.
@export var bounce_threshold: float = 1.0

var _bodies: Array[Body] = []
## Where the pair in hand touches.
var _point: Vector3
var _jolt: bool = ProjectSettings.get_setting("physics/3d/physics_engine") == "Jolt Physics"


func _start() -> void:
	for path: NodePath in bodies:
		_bodies.append(Body.new(get_node(path)))


func _before_step(delta: float) -> void:
	var moving: Array[Body] = []
	for body: Body in _bodies:
		if body.refresh() and body.is_moving():
			moving.append(body)
			_give(body.node, PhysicsServer2D.BODY_PARAM_BOUNCE, _value(body.node, null, "bounce"))
			_rest(body, delta)
	for body: Body in moving:
		_look_ahead(body, delta)


## Goes by the contact that most nearly holds it up.
func _rest(body: Body, delta: float) -> void:
	var best: int = -1
	var most: float = -INF
	for i: int in body.state.get_contact_count():
		var support: float = -body.gravity().dot(Body.solid(body.state.get_contact_local_normal(i)))
		if support > most and _is_body(body.state.get_contact_collider_object(i)):
			most = support
			best = i
	if best < 0:
		return
	_point = Body.solid(body.state.get_contact_local_position(best))
	var other: Node = body.state.get_contact_collider_object(best)
	var own_shape: Object = _shape(body.node, body.state.get_contact_local_shape(best))
	var other_shape: Object = _shape(other, body.state.get_contact_collider_shape(best))
	_grip(body.node, own_shape, other, other_shape)
	var rolling: float = maxf(_value(body.node, own_shape, "rolling"), _value(other, other_shape, "rolling"))
	var spinning: float = maxf(_value(body.node, own_shape, "spinning"), _value(other, other_shape, "spinning"))
	if most > 0.0 and rolling + spinning > 0.0 and own_shape != null and "shape" in own_shape and "radius" in own_shape.shape:
		var normal: Vector3 = Body.solid(body.state.get_contact_local_normal(best))
		_brake(body, normal, own_shape.shape.radius, rolling * most * delta, spinning * most * delta, delta)


func _look_ahead(body: Body, delta: float) -> void:
	var velocity: Vector3 = body.velocity()
	if body.state.get_contact_count() == 0:
		velocity += body.gravity() * delta
	var hit: Object = body.node.move_and_collide(
		body.native(velocity * delta * LOOK_AHEAD), true, 0.08 if body.flat else 0.001, body.state.get_contact_count() == 0)
	if hit == null or not _is_body(hit.get_collider()):
		return
	_point = Body.solid(hit.get_position())
	var other: Node = hit.get_collider()
	var own_shape: Object = hit.get_local_shape()
	var other_shape: Object = hit.get_collider_shape()
	var relative: Vector3 = Body.solid(hit.get_collider_velocity()) - body.velocity_at(_point)
	var normal: Vector3 = Body.solid(hit.get_normal())
	var approach: float = relative.dot(normal)
	var bounce: float = _pair(body.node, own_shape, other, other_shape, "bounce") if approach > bounce_threshold else 0.0
	if bounce > 0.0 and not (other is RigidBody2D or other is RigidBody3D):
		bounce *= _fair_share(body, approach, -body.gravity().dot(normal), Body.solid(hit.get_travel()).dot(normal), delta)
	_give(body.node, PhysicsServer2D.BODY_PARAM_BOUNCE, bounce - _given(other, PhysicsServer2D.BODY_PARAM_BOUNCE))
	if body.state.get_contact_count() == 0:
		_grip(body.node, own_shape, other, other_shape)


## Takes back the height that a bounce would gain: in 2D from being pushed out, and with Jolt from the last step's fall.
## [param sunk] is how far inside the body is, or if negative how far off.
func _fair_share(body: Body, approach: float, fall: float, sunk: float, delta: float) -> float:
	if body.flat:
		return sqrt(maxf(0.0, 1.0 - 2.0 * fall * PUSH_OUT * maxf(0.0, sunk) / (approach * approach)))
	return approach / (approach + maxf(0.0, fall) * delta) if _jolt else 1.0


## A negative friction is a rough one, which wins over a lesser.
func _grip(node: Node, own_shape: Object, other: Node, other_shape: Object) -> void:
	var friction: float = _pair(node, own_shape, other, other_shape, "friction")
	var lesser: bool = friction <= _given(other, PhysicsServer2D.BODY_PARAM_FRICTION)
	_give(node, PhysicsServer2D.BODY_PARAM_FRICTION, friction if lesser else -friction)


## [param rolling] and [param spinning] are the most speed that its rim may lose.
func _brake(body: Body, normal: Vector3, radius: float, rolling: float, spinning: float, delta: float) -> void:
	var twist: Vector3 = normal * body.spin().dot(normal)
	var pull: Vector3 = normal.cross(body.gravity()) * delta / radius
	var turning: float = body.turned_by(pull.normalized()).length() * radius * radius
	var roll: Vector3 = body.spin() - twist + pull * turning / (turning + body.inverse_mass())
	var lost: Vector3 = roll.limit_length(rolling / radius)
	if not body.node.lock_rotation:
		body.add_velocity(-lost.cross(normal) * radius, -lost - twist.limit_length(spinning / radius))


func _pair(node: Node, own_shape: Object, other: Node, other_shape: Object, key: String) -> float:
	var first: float = _value(node, own_shape, key)
	var second: float = _value(other, other_shape, key)
	match mini(_surface(own_shape).get(key + "_combine", Combine.UNSET), _surface(other_shape).get(key + "_combine", Combine.UNSET)):
		Combine.AVERAGE:
			return (first + second) / 2.0
		Combine.MINIMUM:
			return minf(first, second)
		Combine.MAXIMUM:
			return maxf(first, second)
		Combine.MULTIPLY:
			return first * second
	return sqrt(first * second) if key == "friction" else maxf(first, second)


func _value(node: Node, shape: Object, key: String) -> float:
	var material: PhysicsMaterial = node.get("physics_material_override")
	if material != null and key in material:
		return _surface(shape).get(key, material.get(key))
	return _surface(shape).get(key, 1.0 if key == "friction" else 0.0)


func _surface(shape: Object) -> Dictionary:
	if shape == null:
		return {}
	if shape.has_meta("paint"):
		var paint: Dictionary = shape.get_meta("paint")
		var at: Vector3 = ((shape.get_parent().global_transform * paint.grid).affine_inverse() * _point).round()
		at = at.clamp(Vector3.ZERO, Vector3(paint.columns - 1, 0.0, paint.rows - 1))
		return paint.surfaces[paint.map[int(at.z) * paint.columns + int(at.x)]]
	return shape.get_meta("surface", {})


func _shape(node: Node, index: int) -> Object:
	return node.shape_owner_get_owner(node.shape_find_owner(index))


func _is_body(object: Object) -> bool:
	return object is PhysicsBody2D or object is PhysicsBody3D


## The two servers number these parameters alike.
func _give(node: Node, param: int, value: float) -> void:
	_server(node).body_set_param(node.get_rid(), param, value)


func _given(node: Node, param: int) -> float:
	return _server(node).body_get_param(node.get_rid(), param)


func _server(node: Node) -> Object:
	return Engine.get_singleton("PhysicsServer2D" if node is Node2D else "PhysicsServer3D")
