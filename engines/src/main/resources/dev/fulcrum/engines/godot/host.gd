extends Node
## Speaks Fulcrum's engine protocol. It waits for requests inside the physics frame, and leaves it only to be stepped.

const Contacts = preload("contacts.gd")
const NEWLINE: int = 10

## Children share the project, so each keeps its scenes apart.
var _folder: String = OS.get_cmdline_user_args()[0].replace("\\", "/").path_join("run_%d_%d" % [Time.get_ticks_usec(), randi()])
## A load that waits for the frame in which its physics rate holds.
var _pending: Dictionary = {}
var _stepping: bool = false
var _stage: SubViewport
var _level: Node
var _pixels: float
## By id: the nodes whose states are told, the last states told, and kinematic bodies' velocities and probes.
var _nodes: Dictionary = {}
var _told: Dictionary = {}
var _drives: Dictionary = {}
var _probes: Dictionary = {}
var _characters: Dictionary = {}
var _entities: Dictionary = {}
var _contacts: Contacts
var _broken: Array[Dictionary] = []


func _ready() -> void:
	if OS.has_method("read_buffer_from_stdin"):
		_reply({"protocol": 1, "name": "godot", "version": Engine.get_version_info().string, "operations": ["input"]})
	else:
		_reply({"error": "This is Godot %s. Install 4.4 or later." % Engine.get_version_info().string})
		_quit()


func _physics_process(delta: float) -> void:
	if _pending:
		if not is_equal_approx(delta * _pending.rate, 1.0):
			return
		_reply(_load(_pending))
		_pending = {}
	elif _stepping:
		var reply: Dictionary = _contacts.changes()
		reply.states = _states()
		reply.broken = _broken
		_reply(reply)
		_broken = []
	_stepping = false
	while not _stepping and not _pending:
		var request: Variant = _read()
		if request == null:
			_quit()
			return
		_serve(request)


func _serve(request: Dictionary) -> void:
	if request.op == "load":
		if _stage != null:
			_stage.free()
			_stage = null
		_pending = request.scene
		_pending.step = request.get("step", 0)
		Engine.physics_ticks_per_second = int(_pending.rate)
	elif _stage == null:
		_reply({"error": "No scene is loaded."})
	elif request.op == "step":
		_stepping = true
	elif request.op == "input":
		_reply(_give(request.cue))
	elif request.op == "set":
		for id: String in request.states:
			_put(id, request.states[id])
		_reply({})
	else:
		_reply({"error": "Godot has no operation %s." % request.op})


func _give(cue: Dictionary) -> Dictionary:
	if cue.has("pass_through"):
		return {"error": "Godot takes no pass_through cue."}
	var character: Node = _characters.get(cue.get("walk", cue.get("jump")))
	if character != null and cue.has("jump"):
		character.jump(cue.get("value", true))
	elif character != null:
		character.callv("walk", cue.value if cue.value is Array else [cue.value])
	return {}


func _quit() -> void:
	set_physics_process(false)
	get_tree().quit()


## Null at the end of the input. Only single bytes are read alike on every system.
func _read() -> Variant:
	var line: PackedByteArray = []
	var next: PackedByteArray = OS.call("read_buffer_from_stdin", 1)
	while next and next[0] != NEWLINE:
		line.append(next[0])
		next = OS.call("read_buffer_from_stdin", 1)
	return JSON.parse_string(line.get_string_from_utf8()) if next else null


func _reply(reply: Dictionary) -> void:
	print(JSON.stringify(reply, "", false, true))


func _load(scene: Dictionary) -> Dictionary:
	DirAccess.make_dir_recursive_absolute(_folder.path_join("level_scripts"))
	for path: String in scene.files:
		var file: FileAccess = FileAccess.open(_folder.path_join(path), FileAccess.WRITE)
		if file == null:
			return {"error": "Godot cannot write to its temporary folder."}
		file.store_string(scene.files[path])
		file.close()
	var packed: PackedScene = ResourceLoader.load(_folder.path_join("level.tscn"), "", ResourceLoader.CACHE_MODE_IGNORE)
	if packed == null:
		return {"error": "Godot cannot read the exported scene."}
	_level = packed.instantiate()
	_stage = SubViewport.new()  # worlds of its own, so that no earlier scene affects this one
	_stage.own_world_3d = true
	_stage.add_child(_level)
	add_child(_stage)
	_pixels = scene.pixels
	_entities = scene.entities
	_contacts = Contacts.new(_level, _entities, _pixels)
	_broken = []
	for known: Dictionary in [_nodes, _told, _drives, _probes, _characters]:
		known.clear()
	var paths: Dictionary = _level.get_meta("entities")
	for id: String in paths:
		_find(id, _level.get_node(paths[id]), scene.step / scene.rate)
	for node: Node in _level.find_children("Breaking", "", true, false):
		if node.has_signal("broke"):
			node.connect("broke", _on_broke)
	return {"states": _states(), "unsupported": scene.unsupported}


func _find(id: String, node: Node, seconds: float) -> void:
	for child: Node in node.get_children():
		if child is RayCast2D or child is RayCast3D:
			_probes[id] = child
		elif child.get_script() != null and "centre" in child:
			_drives[id] = child
		elif child.has_method("walk"):
			_characters[id] = child
		elif "repeat_from" in child:
			child.clock = seconds
	if _entities[id].body == id or _probes.has(id):
		_nodes[id] = node


func _on_broke(joint: Node) -> void:
	_broken.append({"entity": joint.get_meta("id"), "index": joint.get_meta("index")})


func _states() -> Dictionary:
	var changed: Dictionary = {}
	for id: String in _nodes:
		var state: Dictionary = _state(id, _nodes[id])
		if state != _told.get(id):
			_told[id] = state
			changed[id] = state
	return changed


func _state(id: String, node: Node) -> Dictionary:
	var flat: bool = node is Node2D
	var rigid: bool = node is RigidBody2D or node is RigidBody3D
	var velocity: Variant = node.linear_velocity if rigid else node.position * 0.0
	var spin: Variant = node.angular_velocity if rigid else node.rotation * 0.0
	if _drives.has(id):
		velocity = _drives[id].velocity
		spin = _drives[id].angular_velocity
	if _characters.has(id):
		velocity = node.velocity + node.get_platform_velocity() * float(node.is_on_floor())
	var state: Dictionary = {
		"position": _contacts.plain(node.global_position),
		"velocity": _contacts.plain(velocity),
		"mass": node.mass if rigid else 0.0,
		"awake": not node.sleeping if rigid else velocity or spin,
	}
	if _characters.has(id):
		state.grounded = _characters[id].grounded
		state.mass = _characters[id].mass
	if flat:
		state.rotation = -node.global_rotation_degrees
		state.angular_velocity = -rad_to_deg(spin)
	else:
		var turn: Quaternion = node.global_basis.get_rotation_quaternion()
		state.rotation = [turn.x, turn.y, turn.z, turn.w]
		state.angular_velocity = _contacts.plain(spin * rad_to_deg(1.0))
	if _probes.has(id):
		state.hit = _hit(_probes[id])
	return state


func _hit(ray: Node) -> Variant:
	ray.force_raycast_update()
	if not ray.is_colliding():
		return null
	var entity: String = _contacts.entity_of(ray.get_collider(), ray.get_collider_shape())
	var unit: float = _pixels if ray is Node2D else 1.0
	var hit: Dictionary = {
		"entity": entity,
		"distance": ray.get_collision_point().distance_to(ray.global_position) / unit,
		"point": _contacts.plain(ray.get_collision_point()),
		"normal": _contacts.plain(ray.get_collision_normal() * unit),
		"surface": _entities[entity].surface,
	}
	var shape: Node = _contacts.shape_of(ray.get_collider(), ray.get_collider_shape())
	if shape.has_meta("part"):
		hit.collider_part_id = shape.get_meta("part")
	return hit


func _put(id: String, state: Dictionary) -> void:
	var node: Node = _level.get_node(_level.get_meta("entities")[id])
	var pose: Variant
	var spin: Variant
	if node is Node2D:
		pose = Transform2D(-deg_to_rad(state.rotation), _native(state.position))
		spin = -deg_to_rad(state.angular_velocity)
	else:
		var turn: Array = state.rotation
		pose = Transform3D(Basis(Quaternion(turn[0], turn[1], turn[2], turn[3]).normalized()), _native(state.position))
		spin = _native(state.angular_velocity) * deg_to_rad(1.0)
	_teleport(node, pose)
	if node is RigidBody2D or node is RigidBody3D:
		node.linear_velocity = _native(state.velocity)
		node.angular_velocity = spin
		node.sleeping = false
	else:
		_contacts.wake_neighbours(node)
		if _characters.has(id):
			node.velocity = _native(state.velocity)
		if _drives.has(id):
			_drives[id].velocity = _native(state.velocity)
			_drives[id].angular_velocity = spin
	_told.erase(id)


## A kinematic body is static for the moment, or it would sweep there and throw what it touches.
func _teleport(node: Node, pose: Variant) -> void:
	node.global_transform = pose
	if node is PhysicsBody2D or node is PhysicsBody3D:
		var server: Object = Engine.get_singleton("PhysicsServer2D" if node is Node2D else "PhysicsServer3D")
		var sweeps: bool = server.body_get_mode(node.get_rid()) == PhysicsServer2D.BODY_MODE_KINEMATIC
		if sweeps:
			server.body_set_mode(node.get_rid(), PhysicsServer2D.BODY_MODE_STATIC)
		server.body_set_state(node.get_rid(), PhysicsServer2D.BODY_STATE_TRANSFORM, pose)
		if sweeps:
			server.body_set_mode(node.get_rid(), PhysicsServer2D.BODY_MODE_KINEMATIC)
			server.body_set_state(node.get_rid(), PhysicsServer2D.BODY_STATE_TRANSFORM, pose)


func _native(list: Array) -> Variant:
	if list.size() == 2:
		return Vector2(list[0], -list[1]) * _pixels
	return Vector3(list[0], list[1], list[2])
