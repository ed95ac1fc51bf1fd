extends "zone_2d.gd"
## Wind or a current.

const GUST_SECONDS: float = 0.25
## How fast a body far from the target speed closes on it, in 1/s.
const TARGET_RATE: float = 8.0

@export var direction: Vector2 = Vector2.RIGHT
## A force, or with [member is_speed] the speed that bodies are brought to.
@export var magnitude: float = 0.0
@export var is_speed: bool = false
## The most that it accelerates a body that is near that speed.
@export var acceleration: float = 2500.0
## Gusts of plus or minus this force.
@export var variation: float = 0.0
@export var gust_seed: int = 1
@export var drag: float = 0.0
@export var angular_drag: float = 0.0

var _time: float = 0.0


func _before_step(delta: float) -> void:
	_time += delta / GUST_SECONDS
	var gust: float = variation * lerpf(_noise(int(_time)), _noise(int(_time) + 1), fmod(_time, 1.0))
	for body: RigidBody2D in _visitors():
		var state: PhysicsDirectBodyState2D = _state(body)
		var velocity: Vector2 = state.linear_velocity * exp(-drag * delta)
		var push: float = magnitude / body.mass
		if is_speed:
			var lack: float = magnitude - velocity.dot(direction)
			var most: float = maxf(acceleration, TARGET_RATE * absf(lack))
			push = clampf(lack / delta, -most, most) - state.total_gravity.dot(direction)
		state.linear_velocity = velocity + direction * (push + gust / body.mass) * delta
		state.angular_velocity *= exp(-angular_drag * delta)


func _noise(index: int) -> float:
	return rand_from_seed(hash([gust_seed, index]))[0] / 2147483648.0 - 1.0
