package dev.fulcrum.scene.physics;

/**
 * The tolerances of the physics model and the engine. Changing one changes results.
 *
 * <p>The slop, the speculative distance, the bounds margin, the speed and time for sleep, and the two shares for fast
 * bodies have the values that Box2D (Erin Catto) gives them.
 */
public final class Tolerances {
    // Contact, in both dimensions

    /** Metres. Gaps and overlaps of this size are taken as exact contact. */
    public static final double SLOP = 0.005;

    /** Metres. Shapes this close already have contact points, so that the solver can stop them on time. */
    public static final double SPECULATIVE = 4 * SLOP;

    /** Metres. A contact that carries no load raises events only within this gap. */
    public static final double TOUCH = 0.001;

    /** Radians. Keeps a normal on the edge of a one-way collider's arc outside it, whatever the rounding. */
    public static final double ONE_WAY_ARC_MARGIN = 1e-3;

    /** Metres. A body no deeper than this in a one-way collider is on top, not part way through. */
    public static final double ONE_WAY_DEPTH = 2 * SLOP;

    // Broad phase

    /** Metres that a shape may move before the broad phase must look at it again. */
    public static final float BOUNDS_MARGIN = 0.05f;

    /** Metres around every shape's bounds, so that two shapes are paired once within the speculative distance. */
    public static final float BOUNDS_GAP = (float) SPECULATIVE / 2;

    /** Steps of travel that padded bounds reach ahead, so that steady motion seldom leaves them. */
    public static final double LOOK_AHEAD_STEPS = 2;

    /** Metres. Bounds that reached further ahead would pair a fast body with too much. */
    public static final double MOST_LOOK_AHEAD = 0.5;

    // Sleep

    /** Metres a second. A body whose fastest point is faster is not at rest, whatever holds it. */
    public static final double SLEEP_SPEED = 0.05;

    /** Metres a second, against a support that grips it, below which a body only trembles. */
    public static final double CREEP_SPEED = 0.002;

    /** Metres a second. A body that nothing grips is at rest only below this. */
    public static final double STILL_SPEED = 2e-4;

    /** Metres. A slow body that damping would stop within this has stopped. */
    public static final double COASTING_DISTANCE = 0.001;

    /** Metres. A spin counts as the speed of the body's farthest point, or for a small body of one this far out. */
    public static final double LEAST_REST_LEVER = 0.25;

    /** How long a whole island must rest, so that a body at the top of its swing stays awake. */
    public static final double SECONDS_TO_SLEEP = 0.5;

    // Fast bodies

    /** Radians in one step. Contacts found at its start say little about a larger turn. */
    public static final double MAX_TURN = Math.PI / 2;

    /** Of a pair's size, which is the half-width of its thinner dynamic shape. It is swept if a step moves it by more. */
    public static final double FAST_SHARE = 0.5;

    /** Of the pair's size. An overlap that grows by less in a step is left to the solver. */
    public static final double STRIKE_SHARE = 0.25;

    /** Of the pair's size. However slowly a fast pair's overlap has grown, it is arrested here, short of passing through. */
    public static final double DEEPEST_SHARE = 0.8;

    /** Metres. Shapes that began a step apart strike if they overlap by more, even where that is less than their share. */
    public static final double GRAZE_DEPTH = 2 * SLOP;

    /** Motion that meets a surface at a smaller angle glances off it. */
    public static final double GLANCING_SINE = 0.25;

    /** A body that is this many times heavier than what it strikes keeps its path, and takes the other along. */
    public static final double OUTWEIGHS = 4;

    /** A body that a wall has stopped cannot be pushed in a direction that is nearer straight into the wall than this. */
    public static final double BRACE_COSINE = 0.9;

    /** Of its radius. A round shape whose core is this near the centre of mass looks alike at every angle. */
    public static final double CENTRED_SHARE = 1e-3;

    /** Of a step's travel. A cast back through triggers stops short of the start, which the last step has judged. */
    public static final double CROSSING_SHARE = 0.99;

    // 2D collision

    /** Metres by which B's edge must be the better to become the reference, so that the choice does not flicker. */
    public static final double FLIP_BIAS = 0.1 * SLOP;

    /** Round shapes whose nearest direction has a smaller cosine with the reference normal meet end to end. */
    public static final double END_TO_END_COSINE = 0.995;

    /** Of the shorter edge. Faces that share less are a resting body meeting the side of the next floor tile. */
    public static final double SLIVER_SHARE = 0.1;

    /** Metres. A smaller gap or overlap between two cores is rounding, and gives no direction. */
    public static final double GAP_ROUNDING = 1e-9;

    /** Metres. An incident edge that spans less of the reference edge is given no slope. */
    public static final double LEAST_CLIP_SPAN = 1e-12;

    /** Metres that two shapes may shift against each other before their facing edges are searched for again. */
    public static final double EDGE_CACHE_SHIFT = 0.1 * SLOP;

    /** The same limit for small shapes, as a share of the smaller one's span. */
    public static final double EDGE_CACHE_SHARE = 0.005;

    /** The sine of an angle, between a normal and a chain's face or between two faces, too small to catch on. */
    public static final double SEAM_SINE = 0.002;

    /** Metres from where two segments of a chain join, within which a point counts as on the join. */
    public static final double SEAM_REACH = 2.5 * SPECULATIVE;

    /** Metres. A face contact this much deeper than the true overlap is on the wrong side of a corner. */
    public static final double SEAM_ADDED_DEPTH = 0.1;

    // 3D collision between convexes

    /** Metres that two shapes may move against each other before their points are found afresh. */
    public static final double MANIFOLD_CACHE_SHIFT = 2 * SLOP;

    /** The same limit for small shapes, as a share of the thinner one. */
    public static final double MANIFOLD_CACHE_SHARE = 0.05;

    /** Between normals. Within it, a new manifold inherits an old one's impulses. */
    public static final float SAME_MANIFOLD_COSINE = 0.9f;

    /** A dynamic body's face can be grazed only if its cosine with the contact's normal is less than this. */
    public static final double GRAZE_COSINE = 0.7;

    /** The same for a face of any other body, where even a slight lean would trip what slides on it. */
    public static final double GROUND_GRAZE_COSINE = 0.99999;

    /** Metres by which another kind of axis must be the better to replace a face of A, so that it does not flicker. */
    public static final double AXIS_BIAS = 5e-4;

    /** The same limit for small shapes, as a share of the inner radius. */
    public static final double AXIS_BIAS_SHARE = 0.02;

    /** Within it, a face may stand in for the true normal, since it gives more points to rest on. */
    public static final double FACE_COSINE = 0.998;

    /** Of two round shapes' radii. Cores that are nearer give no direction between them. */
    public static final double CORES_MEET_SHARE = 1e-9;

    /** Two segments at a smaller angle lie along each other, and rest on two points. */
    public static final double ALONGSIDE_SINE_SQUARED = 0.05 * 0.05;

    /** At a smaller angle, two segments' cross product is rounding. */
    public static final double PARALLEL_SINE_SQUARED = 1e-12;

    /** Of the squared distance. Less progress than this ends the search. */
    public static final double GJK_PROGRESS = 1e-12;

    /** Of the squared size of the simplex. A smaller squared distance is rounding. */
    public static final double GJK_NOISE = 1e-24;

    /** Metres. A cast closes in without ever arriving, so a smaller gap is a hit. */
    public static final double CAST_GAP = 1e-8;

    /** Metres. Contact points nearer each other than this are one. */
    public static final double SAME_POINT = 1e-4;

    /** Metres of depth that a metre outward counts as: of two points equally deep, the outer is the better to keep. */
    public static final double OUTWARD_BONUS = 0.01;

    /** Metres above the deepest point at which another counts half as much toward the area to rest on. */
    public static final double HALF_WEIGHT_HEIGHT = 0.001;

    /** Two normals whose cosine is within this of 1 differ only by rounding. */
    public static final double COSINE_ROUNDING = 1e-9;

    /** With its axis nearer the normal than this, a cylinder stands on its cap. */
    public static final double CYLINDER_UPRIGHT_COSINE = 0.7;

    /** Radians by which two normals may differ along a cylinder's axis and still be of one line of contact. */
    public static final double CYLINDER_LEAN = 0.02;

    /** Metres by which two depths may differ in the same way. */
    public static final double CYLINDER_DEPTH = 0.001;

    /** Of the radius. A prism whose corners stray further from a circle was scaled unevenly, and is no cylinder. */
    public static final double CYLINDER_ROUNDNESS = 1e-6;

    // 3D collision with meshes and terrain

    /** Rise over run. Triangles that differ by less lie in one plane, but for rounding. */
    public static final double LEVEL_SLOPE = 1e-6;

    /** The cosine, and the sine, of the angle that parts a gentle fold between triangles from a sharp one. */
    public static final double SHARP_FOLD = 0.7;

    /** Metres of overlap with a triangle that a resting body may have. */
    public static final double RESTING_DEPTH = 0.01;

    /** Within it, the points on two triangles share one manifold. */
    public static final double SAME_NORMAL_COSINE = 0.998;

    /** Of the inner radius. A shape that is deeper in terrain was put there, and did not come from below. */
    public static final double BURIED_SHARE = 0.55;

    /** Metres. Keeps rounding from losing a ray that ends exactly on terrain. */
    public static final double RAY_SLACK = 1e-9;

    /** Of its squared sides. A triangle of less area has no normal to trust, and is left out. */
    public static final double DEGENERATE_TRIANGLE = 1e-9;

    // Solvers

    /** In 1/(kg·m²). An axis with less turns no body, and is not solved. */
    public static final double LEAST_INVERSE_INERTIA = 1e-26;

    /** How much a point that is apart counts toward where friction acts, so that the weights never sum to zero. */
    public static final double LEAST_FRICTION_WEIGHT = 1e-3;

    /** Newton-seconds. Keeps friction's division finite when there is no impulse to limit. */
    public static final float LEAST_IMPULSE = 1e-30f;

    /** A joint's axis is dropped if the others leave it less than this share of its inverse mass. */
    public static final double REDUNDANT_AXIS = 1e-10;

    /** Metres or radians. A joint that is further apart was displaced, and is closed by no more than this at a time. */
    public static final double WIDE_JOINT_GAP = 0.1;

    /** Metres or radians. A joint's lesser error is closed by velocity, and a greater one by moving the bodies. */
    public static final double JOINT_GAP = 1e-3;

    /** Metres or radians. A sub-step that leaves every joint this near its place is not solved again. */
    public static final double JOINT_MISS = 1e-7;

    /** Metres or radians a second. A limit or a motor that is off by less is left as it is. */
    public static final double JOINT_SPEED_ROUNDING = 1e-6;

    /** The share of their one force that can pass between two motors in a pass, where joints are solved one by one. */
    public static final double MOTOR_SWING = 0.05;

    /** Metres, or a sine. Anchors or axes that differ by less give a joint no direction. */
    public static final double JOINT_DIRECTION = 1e-9;

    /** Metres or radians. A joint's end that an edit moves by less has not been moved. */
    public static final double JOINT_END_ROUNDING = 1e-6;

    // 2D gameplay

    /** Metres. Bounds colliders that share less merely touch. */
    public static final double BOUNDS_TOUCH = 1e-7;

    /** Metres. A mover stands on ground this near below. */
    public static final double MOVER_STANDING = 1e-5;

    /** Radians. Lets a slope that is exactly at a character's limit count, whatever the rounding. */
    public static final double SLOPE_SLACK = 1e-3;

    /** Metres within which a character's feet touch the ground. */
    public static final double FEET_GAP = 0.015;

    /** Metres a second above which they are leaving it. */
    public static final double FEET_LEAVING_SPEED = 0.01;

    /** Metres a second. For a character that rises faster, ground nearby does not count. */
    public static final double AIRBORNE_SPEED = 0.5;

    /** A surface whose normal rises less than this is a wall, which can be pushed against without climbing it. */
    public static final double WALL_SINE = 0.02;

    /** Metres from a point effector within which its pull stops growing, so that it stays finite. */
    public static final double EFFECTOR_CORE = 0.05;

    /** Metres a second squared. An effector that gives less keeps no body awake. */
    public static final double LEAST_ACCELERATION = 1e-6;

    /** Metres. A corner this near the surface of a fluid was cut there. */
    public static final double WATERLINE = 1e-9;

    // Shapes and masses

    /** Metres. Points of a chain or ends of a capsule that are closer than this are one. */
    public static final double WELD = 1e-6;

    /** Metres. A thinner convex has no inside, and becomes a box of this thickness. */
    public static final double LEAST_THICKNESS = 1e-6;

    /** Of a piece's distance from its body's origin: what placing it may lose to rounding. */
    public static final double PLACEMENT_ROUNDING = 1e-9;

    /** Kilograms. Keeps inverse masses, and their products with lengths, within a float. */
    public static final double LEAST_MASS = 1e-15;

    /** The same for a 2D moment of inertia, in kg·m². */
    public static final double LEAST_INERTIA = LEAST_MASS * LEAST_MASS;

    /** Of the largest moment of inertia. With a smaller one, a needle would whirl about its length. */
    public static final double LEAST_MOMENT_SHARE = 1e-4;

    /** Of a shape's thickness. A centroid nearer its origin is off it by rounding alone. */
    public static final double CENTROID_ROUNDING = 1e-12;

    /** Of the largest moment of inertia. Moments that differ by less are equal. */
    public static final double MOMENT_ROUNDING = 1e-9;

    /** A joint's axis whose cosine with X is within this of -1 points straight against it. */
    public static final double OPPOSITE_AXIS = 1e-12;

    private Tolerances() {}

    /**
     * Metres by which a shape of some inner radius may dip under the plane of a face and still pass over its edge. A
     * contact there would trip a body that slides from one floor tile to the next.
     */
    public static double graze(double innerRadius) {
        return Math.min(SLOP / 2, 0.02 * innerRadius);
    }
}
