extends RefCounted
## Tells which of a level's entities have begun and ceased to touch, in the protocol's units.

const MOST_CONTACTS: int = 32

var _entities: Dictionary
var _pixels: float
var _bodies: Array[Node] = []
## By pair of ids: the nodes that touch, and how many pairs of shapes overlap.
var _touching: Dictionary = {}
var _overlaps: Dictionary = {}
var _overlaps_told: Dictionary = {}


func _init(level: Node, entities: Dictionary, pixels: float) -> void:
	_entities = entities
	_pixels = pixels
	for node: Node in level.find_children("*", "", true, false):
		if node is RigidBody2D or node is RigidBody3D:
			node.max_contacts_reported = MOST_CONTACTS
			_bodies.append(node)
		elif node is Area2D or node is Area3D:
			node.body_shape_entered.connect(_on_overlap.bind(node, 1))
			node.body_shape_exited.connect(_on_overlap.bind(node, -1))


func plain(vector: Variant) -> Array:
	return [vector.x / _pixels, -vector.y / _pixels] if vector is Vector2 else [vector.x, vector.y, vector.z]


func shape_of(object: Node, index: int) -> Node:
	return object.shape_owner_get_owner(object.shape_find_owner(index))


func entity_of(object: Node, shape: int) -> String:
	return shape_of(object, shape).get_meta("id", object.get_meta("id"))


func changes() -> Dictionary:
	var began: Array[Dictionary] = []
	var ended: Array[Dictionary] = []
	var touching: Dictionary = {}
	for body: Node in _bodies:
		var server: Object = Engine.get_singleton("PhysicsServer2D" if body is Node2D else "PhysicsServer3D")
		var state: Object = server.body_get_direct_state(body.get_rid())
		for i: int in 0 if state == null or state.sleeping else state.get_contact_count():
			var other: Node = state.get_contact_collider_object(i)
			var own_id: String = entity_of(body, state.get_contact_local_shape(i))
			var other_id: String = entity_of(other, state.get_contact_collider_shape(i))
			var pair: Array = [own_id, other_id] if own_id < other_id else [other_id, own_id]
			if not touching.has(pair) and not _touching.has(pair):
				began.append(_describe(state, i, own_id, other_id))
			touching[pair] = [body, other]
	for pair: Array in _touching:
		if not touching.has(pair):
			if _touching[pair].all(_rests):
				touching[pair] = _touching[pair]
			else:
				ended.append({"a": pair[0], "b": pair[1]})
	_touching = touching
	for pair: Array in _overlaps:
		if (_overlaps[pair] > 0) != _overlaps_told.get(pair, false):
			_overlaps_told[pair] = _overlaps[pair] > 0
			(began if _overlaps[pair] > 0 else ended).append({"a": pair[0], "b": pair[1], "trigger": true})
	return {"began": began, "ended": ended}


func wake_neighbours(moved: Node) -> void:
	for nodes: Array in _touching.values():
		if nodes.any(func(node: Node) -> bool: return node == moved or moved.is_ancestor_of(node)):
			for node: Node in nodes:
				if "sleeping" in node:
					node.sleeping = false


## Sleeping bodies report no contacts, and have lost none.
func _rests(node: Node) -> bool:
	return node.sleeping if "sleeping" in node else true


func _describe(state: Object, i: int, a: String, b: String) -> Dictionary:
	var normal: Variant = state.get_contact_local_normal(i)
	var unit: float = _pixels if normal is Vector2 else 1.0
	var closing: Variant = state.get_contact_collider_velocity_at_position(i) - state.get_contact_local_velocity_at_position(i)
	return {
		"a": a,
		"b": b,
		"point": plain(state.get_contact_collider_position(i)),
		"normal": plain(normal * unit),
		"speed": maxf(0.0, closing.dot(normal) / unit),
	}


## A trigger needs a rigidbody on one side, and does not notice its own.
func _on_overlap(_rid: RID, body: Node, body_shape: int, area_shape: int, area: Node, change: int) -> void:
	if body != null and body.is_inside_tree() and area.is_inside_tree():
		var pair: Array = [entity_of(body, body_shape), entity_of(area, area_shape)]
		if _entities[pair[0]].body != _entities[pair[1]].body:
			_overlaps[pair] = _overlaps.get(pair, 0) + change
