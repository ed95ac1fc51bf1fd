extends "helper.gd"
## Acts on the dynamic bodies in an entity's triggers. Its parent is the entity's node.

@export var areas: Array[NodePath] = []
## The body that carries it, which it leaves alone.
@export var carrier: NodePath


func _visitors() -> Array[RigidBody2D]:
	var found: Dictionary = {}
	for path: NodePath in areas:
		for body: Node2D in get_node(path).get_overlapping_bodies():
			found[body] = true
	return _dynamic(found.keys())


func _dynamic(nodes: Array) -> Array[RigidBody2D]:
	var bodies: Array[RigidBody2D] = []
	for node: Node in nodes:
		if node is RigidBody2D and not node.freeze and node.can_process() and node != get_node_or_null(carrier):
			bodies.append(node)
	return bodies


func _pose() -> Transform2D:
	return get_parent().global_transform


func _centre(body: RigidBody2D) -> Vector2:
	return body.global_transform * body.center_of_mass


func _state(body: RigidBody2D) -> PhysicsDirectBodyState2D:
	return PhysicsServer2D.body_get_direct_state(body.get_rid())
