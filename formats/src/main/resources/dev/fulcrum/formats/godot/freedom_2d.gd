extends RefCounted
## One way in which a 2D joint's bodies can move, with its motor, spring and limits. Positions are pixels or radians.

const Body = preload("body.gd")
const Row = preload("row_2d.gd")
## The share of an error that a step removes, as in Godot's own joints.
const CORRECTION: float = 0.2
## The same for a limit, which remembers its load, and would otherwise keep a chain bobbing.
const LIMIT_CORRECTION: float = 0.05
## Pixels a second: faster than anything goes, and so slow that a limit which pushes back at it throws nothing.
const FASTEST: float = 2e5
const GENTLE: float = 30.0
## Pixels a second squared that a limit is ready for before it has felt its load.
const READINESS: float = 1000.0

var _motor: Row
var _spring: Row
var _limit: Row
var _point: Vector3
var _along: Vector3
## Pixels of the line's travel in one unit of position.
var _lever: float = 1.0
var _position: float
var _delta: float
## The force that the limit has been found to need, and the speed that it last had to keep.
var _load: float = 0.0
var _least_speed: float = -INF


func _init(a: Body, b: Body) -> void:
	_motor = Row.new(a, b)
	_spring = Row.new(a, b)
	_limit = Row.new(a, b)


## A turn is a push at the end of a lever.
func aim(point: Vector3, along: Vector3, lever: float, position: float, delta: float) -> void:
	_point = point
	_along = along
	_lever = lever
	_position = position
	_delta = delta


func drive(speed: float, max_force: float) -> void:
	if max_force > 0.0:
		_motor.aim(_point, _along)
		_motor.drive(clampf(speed * _lever, -FASTEST, FASTEST), max_force / _lever)
	else:
		_motor.release()


## Stops at a limit, since a strong motor that leaned on it would bend it.
func drive_within(speed: float, max_force: float, low: float, high: float) -> void:
	drive(clampf(speed, minf(0.0, (low - _position) / _delta), maxf(0.0, (high - _position) / _delta)), max_force)


## Goes back to zero, no faster than half of its force can brake.
func hold(max_force: float) -> void:
	_motor.aim(_point, _along)
	var error: float = absf(_position) * _lever
	var speed: float = minf(CORRECTION * error / _delta, sqrt(max_force / _lever / _motor.mass() * error))
	drive(-signf(_position) * speed / _lever, max_force)


## Pushes with the spring's force, but not past the speed at which that force would end, so it cannot blow up.
func spring(stiffness: float, damping: float) -> void:
	if stiffness <= 0.0 and damping <= 0.0:
		_spring.release()
		return
	_spring.aim(_point, _along)
	var phase: float = sqrt(stiffness / _spring.mass()) / _lever * _delta
	var drag: float = damping + stiffness * _delta * smoothstep(0.5, 1.5, phase)
	var force: float = -stiffness * _position - drag * _spring.speed() / _lever
	var balance: float = -stiffness * _position / drag * _lever if drag > 0.0 else signf(force) * FASTEST
	_spring.drive(clampf(balance, -FASTEST, FASTEST), absf(force) / _lever)


## Holds the nearer limit. [param drift] is the speed at which the position grows while the line's speed is zero.
func limit(low: float, high: float, drift: float = 0.0) -> void:
	if _least_speed > -INF:
		_load = maxf(0.0, _load + (_least_speed - _limit.speed()) * _limit.mass() / _delta)
	var side: float = 1.0 if _position - low < high - _position else -1.0
	var gap: float = minf(_position - low, high - _position) * _lever
	_limit.aim(_point, _along * side)
	_least_speed = -maxf(0.0, gap) / _delta - drift * side
	var push: float = clampf(-LIMIT_CORRECTION * gap / _delta, 0.0, GENTLE)
	var excess: float = _least_speed - _limit.speed()
	if excess < -8.0 * READINESS * _delta - absf(_limit.speed()):
		_least_speed = -INF
		_load = 0.0
		_limit.release()
	else:
		_limit.prop(_least_speed + push, _load + _limit.mass() * (maxf(0.0, excess + push) / _delta + READINESS))


func release() -> void:
	_motor.release()
	_spring.release()
	_limit.release()
