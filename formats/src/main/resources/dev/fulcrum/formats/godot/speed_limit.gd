extends "helper.gd"
## Keeps bodies from going faster than a speed.

const Body = preload("body.gd")

@export var bodies: Array[NodePath] = []
@export var max_speed: float = INF

var _bodies: Array[Body] = []


func _start() -> void:
	for path: NodePath in bodies:
		_bodies.append(Body.new(get_node(path)))


func _before_step(delta: float) -> void:
	for body: Body in _bodies:
		if body.refresh() and body.is_moving():
			var push: Vector3 = Body.solid(body.node.constant_force) * body.inverse_mass()
			var next: Vector3 = body.velocity() + (body.gravity() + push) * delta
			if next.length() > max_speed:
				body.add_velocity(next.limit_length(max_speed) - next)
