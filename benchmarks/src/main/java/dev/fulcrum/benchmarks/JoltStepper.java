package dev.fulcrum.benchmarks;

import com.github.stephengold.joltjni.Body;
import com.github.stephengold.joltjni.BodyCreationSettings;
import com.github.stephengold.joltjni.BoxShapeSettings;
import com.github.stephengold.joltjni.CapsuleShapeSettings;
import com.github.stephengold.joltjni.ConvexHullShapeSettings;
import com.github.stephengold.joltjni.Float3;
import com.github.stephengold.joltjni.HeightFieldShapeSettings;
import com.github.stephengold.joltjni.JobSystemSingleThreaded;
import com.github.stephengold.joltjni.Jolt;
import com.github.stephengold.joltjni.MapObj2Bp;
import com.github.stephengold.joltjni.MeshShapeSettings;
import com.github.stephengold.joltjni.ObjVsBpFilter;
import com.github.stephengold.joltjni.ObjVsObjFilter;
import com.github.stephengold.joltjni.PhysicsSystem;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.ShapeSettings;
import com.github.stephengold.joltjni.SphereShapeSettings;
import com.github.stephengold.joltjni.TempAllocatorImpl;
import com.github.stephengold.joltjni.Triangle;
import com.github.stephengold.joltjni.enumerate.EActivation;
import com.github.stephengold.joltjni.enumerate.EMotionType;
import com.github.stephengold.joltjni.enumerate.EOverrideMassProperties;
import com.github.stephengold.joltjni.readonly.Vec3Arg;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BoxCollider3D;
import dev.fulcrum.scene.component.CapsuleCollider3D;
import dev.fulcrum.scene.component.ColliderSource;
import dev.fulcrum.scene.component.ConvexCollider3D;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.scene.component.ModelCollider3D;
import dev.fulcrum.scene.component.SphereCollider3D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Jolt, through jolt-jni. */
final class JoltStepper implements Stepper {
    private static final int MOST_PAIRS = 1 << 16;

    static {
        Natives.load("/linux/x86-64/com/github/stephengold/libjoltjni.so");
        Jolt.registerDefaultAllocator();
        Jolt.installDefaultTraceCallback();
        Jolt.newFactory();
        Jolt.registerTypes();
    }

    private final PhysicsSystem system = new PhysicsSystem();
    private final TempAllocatorImpl memory = new TempAllocatorImpl(1 << 28);
    private final JobSystemSingleThreaded jobs = new JobSystemSingleThreaded(Jolt.cMaxPhysicsJobs);
    private final List<Body> bodies = new ArrayList<>();

    /** Layer 0 is static, and 1 moves. */
    JoltStepper(Scene scene) {
        system.init(
                scene.entities().size(),
                0,
                MOST_PAIRS,
                MOST_PAIRS,
                new MapObj2Bp(2, 2).add(0, 0).add(1, 1),
                new ObjVsBpFilter(2, 2).disablePair(0, 0),
                new ObjVsObjFilter(2).disablePair(0, 0));
        system.setGravity(0, (float) -Workload.GRAVITY, 0);
        for (Entity entity : scene.entities()) {
            boolean moves = Workload.isDynamic(entity);
            Vec3 at = entity.localPose().position();
            Quat turn = entity.localPose().rotation();
            BodyCreationSettings settings = new BodyCreationSettings(
                    shape(Workload.colliderOf(entity)),
                    new RVec3(at.x(), at.y(), at.z()),
                    new com.github.stephengold.joltjni.Quat(
                            (float) turn.x(), (float) turn.y(), (float) turn.z(), (float) turn.w()),
                    moves ? EMotionType.Dynamic : EMotionType.Static,
                    moves ? 1 : 0);
            settings.setFriction((float) Workload.FRICTION)
                    .setAllowSleeping(false)
                    .setLinearDamping(0)
                    .setAngularDamping(0);
            settings.setOverrideMassProperties(EOverrideMassProperties.CalculateInertia)
                    .getMassPropertiesOverride()
                    .setMass(1);
            Body body = system.getBodyInterface().createBody(settings);
            system.getBodyInterface().addBody(body, moves ? EActivation.Activate : EActivation.DontActivate);
            bodies.add(body);
        }
        system.optimizeBroadPhase();
    }

    @Override
    public void step() {
        int errors = system.update(TIME_STEP, 1, memory, jobs);
        if (errors != 0) {
            throw new IllegalStateException("Jolt ran out of room: error bits " + errors);
        }
    }

    @Override
    public Pose pose(int index) {
        RVec3 at = bodies.get(index).getPosition();
        var turn = bodies.get(index).getRotation();
        return new Pose(
                new Vec3(at.xx(), at.yy(), at.zz()),
                new Quat(turn.getX(), turn.getY(), turn.getZ(), turn.getW()).normalized(),
                Vec3.ONE);
    }

    @Override
    public void close() {
        system.close();
        memory.close();
    }

    private static ShapeSettings shape(Component collider) {
        if (collider.is(BoxCollider3D.TYPE)) {
            return new BoxShapeSettings(vector(collider.get(BoxCollider3D.SIZE).times(0.5)));
        }
        if (collider.is(SphereCollider3D.TYPE)) {
            return new SphereShapeSettings(collider.get(SphereCollider3D.RADIUS).floatValue());
        }
        if (collider.is(ConvexCollider3D.TYPE)) {
            return new ConvexHullShapeSettings(collider.get(ConvexCollider3D.POINTS).stream()
                    .map(JoltStepper::vector)
                    .toList());
        }
        if (collider.is(CapsuleCollider3D.TYPE)) {
            float radius = collider.get(CapsuleCollider3D.RADIUS).floatValue();
            return new CapsuleShapeSettings(
                    collider.get(CapsuleCollider3D.HEIGHT).floatValue() / 2 - radius, radius);
        }
        if (collider.is(HeightfieldCollider.TYPE)) {
            Vec3 corner = collider.get(HeightfieldCollider.EXTENT).times(new Vec3(-0.5, 0, -0.5));
            return new HeightFieldShapeSettings(
                    Natives.floats(Arrays.stream(
                            collider.get(HeightfieldCollider.HEIGHTS).toDoubles())),
                    vector(corner),
                    vector(Vec3.ONE),
                    collider.get(HeightfieldCollider.ROWS));
        }
        Component mesh = collider.get(ModelCollider3D.SOURCE);
        List<Float3> points = mesh.get(ColliderSource.POINTS).stream()
                .map(point -> new Float3((float) point.x(), (float) point.y(), (float) point.z()))
                .toList();
        return new MeshShapeSettings(mesh.get(ColliderSource.TRIANGLES).stream()
                .map(corners -> new Triangle(
                        points.get(corners.get(0)), points.get(corners.get(1)), points.get(corners.get(2))))
                .toList());
    }

    private static Vec3Arg vector(Vec3 point) {
        return new com.github.stephengold.joltjni.Vec3(point.x(), point.y(), point.z());
    }
}
