extends Node
## Moves the bones of its parent, a skeleton, with the nodes that stand for them.

## One for each bone after the first, which stays with the skeleton.
@export var movers: Array[NodePath] = []
## For each of those, the skeleton's place in its frame as the scene is placed.
@export var offsets: Array[Transform3D] = []


func _process(_delta: float) -> void:
	var skeleton: Skeleton3D = get_parent()
	var to_skeleton: Transform3D = skeleton.global_transform.affine_inverse()
	for i: int in movers.size():
		var mover: Node3D = get_node_or_null(movers[i])
		if mover:
			skeleton.set_bone_pose(i + 1, to_skeleton * mover.global_transform * offsets[i])
