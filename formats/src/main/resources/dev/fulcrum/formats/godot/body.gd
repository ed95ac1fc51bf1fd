extends RefCounted
## A physics body of either dimension, in 3D vectors. A 2D body lies in the XY plane and turns about Z.

var node: Node
var flat: bool
## The body's PhysicsDirectBodyState2D or 3D, since the last [method refresh].
var state: Object


func _init(body: Node) -> void:
	node = body
	flat = body is Node2D


static func solid(vector: Variant) -> Vector3:
	return Vector3(vector.x, vector.y, 0.0) if vector is Vector2 else vector


## A vector as this body's own methods take it.
func native(vector: Vector3) -> Variant:
	if flat:
		return Vector2(vector.x, vector.y)
	return vector


## False if the body has been freed, or taken out of the world.
func refresh() -> bool:
	state = null
	if is_instance_valid(node) and node.is_inside_tree():
		if flat:
			state = PhysicsServer2D.body_get_direct_state(node.get_rid())
		else:
			state = PhysicsServer3D.body_get_direct_state(node.get_rid())
	return state != null


func is_dynamic() -> bool:
	return (node is RigidBody2D or node is RigidBody3D) and not node.freeze


func is_moving() -> bool:
	return is_dynamic() and not state.sleeping


func inverse_mass() -> float:
	return 1.0 / node.mass if is_dynamic() else 0.0


## The change of spin that an angular impulse makes.
func turned_by(impulse: Vector3) -> Vector3:
	if not is_dynamic() or node.lock_rotation:
		return Vector3.ZERO
	if flat:
		return Vector3(0.0, 0.0, impulse.z * (1.0 / node.inertia if node.inertia > 0.0 else state.inverse_inertia))
	return state.inverse_inertia_tensor * impulse


func to_world(point: Vector3) -> Vector3:
	return solid(state.transform * native(point))


func centre() -> Vector3:
	return solid(state.transform.origin + state.center_of_mass)


func gravity() -> Vector3:
	return solid(state.total_gravity)


func velocity() -> Vector3:
	return solid(state.linear_velocity)


func spin() -> Vector3:
	return Vector3(0.0, 0.0, state.angular_velocity) if flat else state.angular_velocity


func velocity_at(point: Vector3) -> Vector3:
	return velocity() + spin().cross(point - centre())


func add_velocity(linear: Vector3, angular: Vector3 = Vector3.ZERO) -> void:
	state.linear_velocity += native(linear)
	if flat:
		state.angular_velocity += angular.z
	else:
		state.angular_velocity += angular
