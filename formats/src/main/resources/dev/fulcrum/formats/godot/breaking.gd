extends "helper.gd"
## Frees a joint whose force passes its limit. Godot does not tell a joint's force, so this finds the forces that best
## explain how the joined bodies' velocities changed, beyond gravity, damping, constant forces and reported contacts.

## The joint's node has left the tree, and is freed after this frame.
signal broke(joint: Node)

const Body = preload("body.gd")
const PASSES: int = 12

## Every joint that can break or shares a load with one: its node, bodies and anchors; its break_force; whether it
## pulls only from anchor to anchor; and whether it passes torque on.
@export var joints: Array[Dictionary] = []

var _links: Array[Link] = []
var _ends: Dictionary = {}


class End:
	var body: Body
	## Whether its spin says anything of the forces on it.
	var swings: bool = true
	var live: bool = false
	## The changes of velocity and spin that nothing explains yet.
	var linear: Vector3
	var angular: Vector3

	func explain(impulse: Vector3, arm: Vector3) -> void:
		linear -= impulse * body.inverse_mass()
		if swings:
			angular -= body.turned_by(arm.cross(impulse))

	func unexplained(along: Vector3, arm: Vector3) -> float:
		return linear.dot(along) + (angular.dot(arm.cross(along)) if swings else 0.0)

	func lightness(along: Vector3, arm: Vector3) -> float:
		return body.inverse_mass() + (body.turned_by(arm.cross(along)).dot(arm.cross(along)) if swings else 0.0)


class Link:
	var node: Node
	var data: Dictionary
	var a: End
	var b: End
	var arm_a: Vector3
	var arm_b: Vector3
	var axes: Array[Vector3] = []
	## On B, in the last step.
	var impulse: Vector3

	func aim() -> void:
		var from: Vector3 = a.body.to_world(Body.solid(data.anchor_a))
		var to: Vector3 = b.body.to_world(Body.solid(data.anchor_b))
		arm_a = to - a.body.centre()
		arm_b = to - b.body.centre()
		if data.lengthwise:
			axes = [from.direction_to(to)]
			impulse = axes[0] * impulse.dot(axes[0])
		elif axes.is_empty():
			axes = [Vector3.RIGHT, Vector3.UP, Vector3.BACK]
			axes.resize(2 if b.body.flat else 3)

	func explain(more: Vector3) -> void:
		a.explain(-more, arm_a)
		b.explain(more, arm_b)

	func improve() -> void:
		for along: Vector3 in axes:
			var lightness: float = a.lightness(along, arm_a) + b.lightness(along, arm_b)
			var more: Vector3 = along * (b.unexplained(along, arm_b) - a.unexplained(along, arm_a)) / lightness
			impulse += more
			explain(more)


func _start() -> void:
	for data: Dictionary in joints:
		var link: Link = Link.new()
		link.node = get_node(data.node)
		link.data = data
		link.a = _end(data.node_a, data.twists)
		link.b = _end(data.node_b, data.twists)
		_links.append(link)


func _end(path: NodePath, twists: bool) -> End:
	if not _ends.has(path):
		_ends[path] = End.new()
		_ends[path].body = Body.new(get_node(path))
	var end: End = _ends[path]
	end.swings = end.swings and not twists
	return end


func _before_step(delta: float) -> void:
	for end: End in _ends.values():
		var body: Body = end.body
		end.live = body.refresh() and body.is_moving()
		if end.live:
			var torque: Vector3 = Vector3.BACK * body.node.constant_torque if body.flat else body.node.constant_torque
			var push: Vector3 = Body.solid(body.node.constant_force) * body.inverse_mass()
			end.linear = -body.velocity() * maxf(0.0, 1.0 - body.node.linear_damp * delta) - push * delta
			end.angular = -body.spin() * maxf(0.0, 1.0 - body.node.angular_damp * delta) - body.turned_by(torque * delta)


func _after_step(delta: float) -> void:
	for end: End in _ends.values():
		end.live = end.body.refresh() and end.live
		if end.live:
			_measure(end, delta)
		else:
			end.linear = Vector3.ZERO
			end.angular = Vector3.ZERO
	var loaded: Array[Link] = []
	for link: Link in _links:
		if is_instance_valid(link.node) and link.a.body.state and link.b.body.state and (link.a.live or link.b.live):
			link.aim()
			link.explain(link.impulse)
			loaded.append(link)
	for _pass: int in PASSES:
		for link: Link in loaded:
			link.improve()
		loaded.reverse()
	for link: Link in loaded:
		if link.impulse.length() > link.data.break_force * delta:
			_links.erase(link)
			link.node.get_parent().remove_child(link.node)
			link.node.queue_free()
			broke.emit(link.node)


func _measure(end: End, delta: float) -> void:
	var body: Body = end.body
	end.linear += body.velocity() - body.gravity() * delta
	end.angular += body.spin()
	for i: int in body.state.get_contact_count():
		var impulse: Vector3 = Body.solid(body.state.get_contact_impulse(i))
		var pushes: bool = impulse.dot(Body.solid(body.state.get_contact_local_normal(i))) >= 0.0
		end.explain(impulse if pushes else -impulse, Body.solid(body.state.get_contact_local_position(i)) - body.centre())
