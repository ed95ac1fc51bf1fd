extends "zone_2d.gd"
## Water: lift and drag from the part of a body that is in its triggers and under its surface.

const CORNERS: int = 24
## Pixels: larger than any pool.
const FAR: float = 1e6

## Kilograms a square pixel.
@export var density: float = 2e-4
## The surface's Y in the parent's frame, and which way along Y is down.
@export var surface_level: float = 0.0
@export var down: float = 1.0
@export var linear_drag: float = 1.0
@export var angular_drag: float = 1.0
@export var flow_velocity: Vector2
@export var gravity: Vector2 = Vector2(0.0, 981.0)


func _before_step(delta: float) -> void:
	var deep: float = surface_level + down * FAR
	var below: PackedVector2Array = _pose() * PackedVector2Array(
		[Vector2(-FAR, surface_level), Vector2(FAR, surface_level), Vector2(FAR, deep), Vector2(-FAR, deep)])
	var water: Array[PackedVector2Array] = []
	for path: NodePath in areas:
		for outline: PackedVector2Array in _outlines(get_node(path)):
			water.append_array(Geometry2D.intersect_polygons(outline, below))
	for body: RigidBody2D in _visitors():
		if not body.sleeping:
			_lift(body, water, delta)


func _lift(body: RigidBody2D, water: Array[PackedVector2Array], delta: float) -> void:
	var whole: float = 0.0
	var wet: Vector3 = Vector3.ZERO
	for outline: PackedVector2Array in _outlines(body):
		whole += _patch(outline, _centre(body)).z
		for pool: PackedVector2Array in water:
			for part: PackedVector2Array in Geometry2D.intersect_polygons(outline, pool):
				wet += _patch(part, _centre(body))
	if wet.z <= 0.0:
		return
	var state: PhysicsDirectBodyState2D = _state(body)
	var soaked: float = minf(1.0, wet.z / whole) * delta
	var lift: Vector2 = -gravity * density * minf(1.0, whole / wet.z)
	# A very light body would bob faster than steps can follow, so its motion is eased as backward Euler would ease it.
	var eased: float = 1.0 / (1.0 + 2.0 * maxf(0.0, lift.length() * sqrt(whole) * delta * delta / body.mass - 0.25))
	var velocity: Vector2 = flow_velocity + (state.linear_velocity - flow_velocity) * exp(-linear_drag * soaked)
	var rise: Vector2 = velocity.project(_pose().y)
	var fall: Vector2 = state.total_gravity * delta
	state.linear_velocity = velocity - rise + (rise + lift * wet.z / body.mass * delta + fall) * eased - fall
	var turn: float = Vector2(wet.x, wet.y).cross(lift) * state.inverse_inertia * delta
	state.angular_velocity = (state.angular_velocity * exp(-angular_drag * soaked) + turn) * eased


## An outline's first moment about a point in X and Y, and its area in Z.
func _patch(outline: PackedVector2Array, about: Vector2) -> Vector3:
	var sum: Vector3 = Vector3.ZERO
	for i: int in outline.size():
		var from: Vector2 = outline[i - 1] - about
		var to: Vector2 = outline[i] - about
		sum += Vector3((from.x + to.x) / 3.0, (from.y + to.y) / 3.0, 1.0) * from.cross(to) / 2.0
	return sum * signf(sum.z)


func _outlines(object: CollisionObject2D) -> Array[PackedVector2Array]:
	var outlines: Array[PackedVector2Array] = []
	for id: int in object.get_shape_owners():
		for i: int in 0 if object.is_shape_owner_disabled(id) else object.shape_owner_get_shape_count(id):
			var outline: PackedVector2Array = _outline(object.shape_owner_get_shape(id, i))
			if outline.size() > 2:
				outlines.append(object.global_transform * object.shape_owner_get_transform(id) * outline)
	return outlines


func _outline(shape: Shape2D) -> PackedVector2Array:
	var box: Rect2 = shape.get_rect()
	var points: PackedVector2Array = []
	if shape is ConvexPolygonShape2D:
		points = shape.points
	elif shape is RectangleShape2D:
		points = [box.position, Vector2(box.end.x, box.position.y), box.end, Vector2(box.position.x, box.end.y)]
	elif shape is CircleShape2D or shape is CapsuleShape2D:
		var spread: float = sqrt(TAU / CORNERS / sin(TAU / CORNERS))  # so that the areas agree
		for i: int in CORNERS:
			var rim: Vector2 = Vector2.from_angle((i + 0.5) * TAU / CORNERS)
			points.append(rim * box.end.x * spread + Vector2(0.0, signf(rim.y) * (box.end.y - box.end.x)))
	return points
