package dev.fulcrum.benchmarks;

import com.jme3.bullet.PhysicsSpace;
import com.jme3.bullet.collision.shapes.BoxCollisionShape;
import com.jme3.bullet.collision.shapes.CapsuleCollisionShape;
import com.jme3.bullet.collision.shapes.CollisionShape;
import com.jme3.bullet.collision.shapes.HeightfieldCollisionShape;
import com.jme3.bullet.collision.shapes.HullCollisionShape;
import com.jme3.bullet.collision.shapes.MeshCollisionShape;
import com.jme3.bullet.collision.shapes.SphereCollisionShape;
import com.jme3.bullet.collision.shapes.infos.IndexedMesh;
import com.jme3.bullet.objects.PhysicsRigidBody;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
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
import java.util.logging.Level;

/** Bullet, through Libbulletjme. */
final class BulletStepper implements Stepper {
    /** Bullet grows hulls and meshes by their margin, which is 4 cm unless set. */
    private static final float MARGIN = 0.005f;

    static {
        Natives.load("/native/linux/x86_64/libbulletjme.so");
        PhysicsRigidBody.logger2.setLevel(Level.WARNING);
    }

    private final PhysicsSpace space = new PhysicsSpace(PhysicsSpace.BroadphaseType.DBVT);
    private final List<PhysicsRigidBody> bodies = new ArrayList<>();

    BulletStepper(Scene scene) {
        space.setGravity(new Vector3f(0, (float) -Workload.GRAVITY, 0));
        for (Entity entity : scene.entities()) {
            PhysicsRigidBody body =
                    new PhysicsRigidBody(shape(Workload.colliderOf(entity)), Workload.isDynamic(entity) ? 1 : 0);
            Quat turn = entity.localPose().rotation();
            body.setPhysicsLocation(vector(entity.localPose().position()));
            body.setPhysicsRotation(
                    new Quaternion((float) turn.x(), (float) turn.y(), (float) turn.z(), (float) turn.w()));
            body.setFriction((float) Math.sqrt(Workload.FRICTION)); // a pair multiplies them
            if (Workload.isDynamic(entity)) {
                body.setEnableSleep(false);
            }
            space.addCollisionObject(body);
            bodies.add(body);
        }
    }

    @Override
    public void step() {
        space.update(TIME_STEP, 0);
    }

    @Override
    public Pose pose(int index) {
        Vector3f at = bodies.get(index).getPhysicsLocation(new Vector3f());
        Quaternion turn = bodies.get(index).getPhysicsRotation(new Quaternion());
        return new Pose(
                new Vec3(at.x, at.y, at.z),
                new Quat(turn.getX(), turn.getY(), turn.getZ(), turn.getW()).normalized(),
                Vec3.ONE);
    }

    @Override
    public void close() {
        space.destroy();
    }

    private static CollisionShape shape(Component collider) {
        if (collider.is(BoxCollider3D.TYPE)) {
            return new BoxCollisionShape(vector(collider.get(BoxCollider3D.SIZE).times(0.5)));
        }
        if (collider.is(SphereCollider3D.TYPE)) {
            return new SphereCollisionShape(
                    collider.get(SphereCollider3D.RADIUS).floatValue());
        }
        if (collider.is(CapsuleCollider3D.TYPE)) {
            float radius = collider.get(CapsuleCollider3D.RADIUS).floatValue();
            return new CapsuleCollisionShape(
                    radius, collider.get(CapsuleCollider3D.HEIGHT).floatValue() - 2 * radius);
        }
        CollisionShape shape;
        if (collider.is(ConvexCollider3D.TYPE)) {
            shape = new HullCollisionShape(vectors(collider.get(ConvexCollider3D.POINTS)));
        } else if (collider.is(HeightfieldCollider.TYPE)) {
            shape = new HeightfieldCollisionShape(Natives.floats(
                    Arrays.stream(collider.get(HeightfieldCollider.HEIGHTS).toDoubles())));
        } else {
            Component mesh = collider.get(ModelCollider3D.SOURCE);
            int[] indices = mesh.get(ColliderSource.TRIANGLES).stream()
                    .flatMap(List::stream)
                    .mapToInt(Integer::intValue)
                    .toArray();
            shape = new MeshCollisionShape(true, new IndexedMesh(vectors(mesh.get(ColliderSource.POINTS)), indices));
        }
        shape.setMargin(MARGIN);
        return shape;
    }

    private static Vector3f[] vectors(List<Vec3> points) {
        return points.stream().map(BulletStepper::vector).toArray(Vector3f[]::new);
    }

    private static Vector3f vector(Vec3 point) {
        return new Vector3f((float) point.x(), (float) point.y(), (float) point.z());
    }
}
