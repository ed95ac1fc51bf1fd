extends "zone_2d.gd"
## Kicks away the bodies that touch the entity's shapes, or are in its triggers.

## The least speed at which a body leaves.
@export var speed: float = 1000.0
## In the parent's frame; zero means along the contact's normal.
@export var direction: Vector2
## How far a body that touched it may have bounced in one step.
@export var reach: float = 100.0
## The entity's solid CollisionShape2D nodes.
@export var shapes: Array[NodePath] = []


func _after_step(_delta: float) -> void:
	for body: RigidBody2D in _visitors():
		_kick(body, _centre(body) - _pose().origin)
	for path: NodePath in shapes:
		var shape: CollisionShape2D = get_node(path)
		var query: PhysicsShapeQueryParameters2D = PhysicsShapeQueryParameters2D.new()
		query.shape = shape.shape
		query.transform = shape.global_transform
		query.margin = reach
		var near: Array = shape.get_world_2d().direct_space_state.intersect_shape(query, 256)
		for body: RigidBody2D in _dynamic(near.map(func(hit: Dictionary) -> Object: return hit.collider)):
			_kick_if_touched(body, shape)


func _kick_if_touched(body: RigidBody2D, shape: CollisionShape2D) -> void:
	var state: PhysicsDirectBodyState2D = _state(body)
	var object: CollisionObject2D = shape.get_parent()
	if body.max_contacts_reported == 0:
		body.max_contacts_reported = 8
	for i: int in state.get_contact_count():
		if state.get_contact_collider_object(i) == object:
			if object.shape_owner_get_owner(object.shape_find_owner(state.get_contact_collider_shape(i))) == shape:
				_kick(body, state.get_contact_local_normal(i))


func _kick(body: RigidBody2D, outward: Vector2) -> void:
	var away: Vector2 = (_pose().basis_xform(direction) if direction else outward).normalized()
	var velocity: Vector2 = _state(body).linear_velocity
	var own: Vector2 = Vector2.ZERO
	if has_node(carrier):
		var mount: PhysicsDirectBodyState2D = PhysicsServer2D.body_get_direct_state(get_node(carrier).get_rid())
		own = mount.get_velocity_at_local_position(_centre(body) - mount.transform.origin)
	var lack: float = speed - (velocity - own).dot(away)
	if lack > 0.0 and speed > 0.0:
		body.linear_velocity = velocity + away * lack
