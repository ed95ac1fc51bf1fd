extends Node
## Keeps apart the bodies that layers and masks cannot: collision groups, sub-groups, worlds and contact filters.

## Lists of paths of bodies.
@export var sets: Array[Array] = []
## The indices of two sets whose bodies do not meet.
@export var apart: Array[Vector2i] = []


func _ready() -> void:
	var bodies: Array = sets.map(func(paths: Array) -> Array: return paths.map(get_node))
	for pair: Vector2i in apart:
		for i: int in bodies[pair.x].size():
			for j: int in range(i + 1 if pair.x == pair.y else 0, bodies[pair.y].size()):
				bodies[pair.x][i].add_collision_exception_with(bodies[pair.y][j])
