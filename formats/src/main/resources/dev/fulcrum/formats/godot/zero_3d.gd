extends Node
## Gives the parent joint a zero other than the pose in which its bodies are placed. A joint takes its zero when it is
## given its bodies, so body B stands there for that moment.

## Where the joint's frame on body B is placed, in the joint's own frame.
@export var placed := Transform3D.IDENTITY


func _ready() -> void:
	var joint: Joint3D = get_parent()
	await joint.ready
	var path: NodePath = joint.node_b
	var body: Node3D = joint.get_node(path)
	var pose: Transform3D = body.transform
	var frame: Transform3D = joint.global_transform
	body.global_transform = frame * placed.affine_inverse() * frame.affine_inverse() * body.global_transform
	joint.node_b = NodePath()
	joint.node_b = path
	body.transform = pose
	body.force_update_transform()
