package dev.fulcrum.simulation.core;

/** Every tolerance that both dimensions share. Lengths are metres. */
public final class Tolerances {
    /** Gaps and overlaps of this size are taken as exact contact. */
    public static final double SLOP = 0.005;
    /** Shapes this close already have contact points, so that the solver can stop them on time. */
    public static final double SPECULATIVE = 4 * SLOP;
    /** A contact that carries no load raises events only within this gap. */
    public static final double TOUCH = 0.001;
    /** The room that a moving shape has before the broad phase must look at it again. */
    public static final float BOUNDS_MARGIN = 0.05f;
    /** Metres a second, of a body's fastest point. */
    public static final double SLEEP_SPEED = 0.05;

    /** A body that a motor, a belt or a force drives is at rest only below this, in metres or radians a second. */
    public static final double CREEP_SPEED = 0.002;

    public static final double SECONDS_TO_SLEEP = 0.5;
    /** Radians in one step. Contacts found at its start say little about a larger turn. */
    public static final double MAX_TURN = Math.PI / 2;
    /** A body is swept if one step moves it by this share of its least half-width. */
    public static final double FAST_SHARE = 0.5;
    /** A body that already touches is swept as a ball of this share of its least half-width. */
    public static final double CORE_SHARE = 0.25;

    private Tolerances() {}
}
