package dev.fulcrum.scene.validation;

import static org.junit.jupiter.api.Assertions.*;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Numbers;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.BoxCollider3D;
import dev.fulcrum.scene.component.CapsuleCollider3D;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.ColliderPart;
import dev.fulcrum.scene.component.ColliderSource;
import dev.fulcrum.scene.component.ConvexCollider3D;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.scene.component.ModelCollider3D;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.scene.component.SphereCollider3D;
import dev.fulcrum.scene.geometry.ColliderParts;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class Rules3DTest {
    private static final Component DYNAMIC = Rigidbody3D.of(BodyType.DYNAMIC);
    private static final Component BOX = BoxCollider3D.TYPE.create();
    private static final List<Vec3> CORNER =
            List.of(Vec3.ZERO, new Vec3(1, 0, 0), new Vec3(0, 1, 0), new Vec3(0, 0, 1));

    static Stream<Arguments> faults() {
        Component part = ColliderPart.TYPE
                .create()
                .with(ColliderPart.ID, "leg")
                .with(ColliderPart.SHAPE, ColliderPart.Shape.BOX);
        Component field = HeightfieldCollider.TYPE.create();
        List<Vec3> spiral = IntStream.range(0, 300)
                .mapToObj(i -> new Vec3(Math.cos(i), i / 300.0, Math.sin(i)))
                .toList();
        return Stream.of(
                fault("SphereCollider3D: A 3D entity takes one", BOX, SphereCollider3D.TYPE.create()),
                fault("needs a collider", DYNAMIC),
                fault("triangle mesh", DYNAMIC, mesh(List.of(List.of(0, 1, 2)))),
                fault("source/triangles[1]", mesh(List.of(List.of(0, 1, 2), List.of(0, 1, 4)))),
                fault("cannot use a heightfield", Rigidbody3D.of(BodyType.KINEMATIC), field),
                fault(
                        "height: The capsule is shorter",
                        CapsuleCollider3D.TYPE.create().with(CapsuleCollider3D.HEIGHT, 0.9)),
                fault("this has 3", hull(CORNER.subList(0, 3))),
                fault("this has 0", hull(List.of())),
                fault("this has 300", hull(spiral)),
                fault("one plane", hull(List.of(Vec3.ZERO, new Vec3(1, 1, 0), new Vec3(1, 1, 1), new Vec3(0, 0, 1)))),
                fault("parts[1]/id", compound(part, part)),
                fault(
                        "parts[0]/height",
                        compound(part.with(ColliderPart.SHAPE, ColliderPart.Shape.CAPSULE)
                                .with(ColliderPart.RADIUS, 2.0))),
                fault("need 6 values, and there are 4", field.with(HeightfieldCollider.ROWS, 3)),
                fault("surface_map[2]", field.with(HeightfieldCollider.SURFACE_MAP, Numbers.copyOf(0, 0, 1, 0))),
                fault("rig body meets nothing", Rigidbody3D.of(BodyType.RIG), BOX));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("faults")
    void eachFaultIsNamedAndItsFixClearsIt(String words, Scene scene) {
        List<Problem> problems = Validator.validate(scene, Assets.NONE);
        assertEquals(1, problems.size(), problems::toString);
        assertTrue(problems.get(0).message().contains(words), problems.get(0).message());
        assertEquals(List.of(), Validator.validate(fixed(scene), Assets.NONE));
    }

    @Test
    void aSolidChildBecomesAPartWhereItStood() {
        Scene scene = Scene.of(
                Entity.of("truck", Transform3D.at(5, 0, 0), DYNAMIC, BOX.with(Collider.FRICTION, 0.9)),
                Entity.of("bumper", Transform3D.at(1, 2, 0).with(Transform3D.SCALE, new Vec3(3, 1, 1)), BOX)
                        .with(Entity.PARENT, "truck"));
        Scene joined = fixed(scene);
        Component compound = Objects.requireNonNull(ColliderParts.colliderOf(joined.entity("truck")));
        Component part = ColliderParts.of(compound, Assets.NONE).get(1);
        assertEquals(List.of(), Validator.validate(joined, Assets.NONE));
        assertEquals(0.9, compound.get(Collider.FRICTION));
        assertEquals("bumper", part.get(ColliderPart.ID));
        assertEquals(new Vec3(1, 2, 0), part.get(ColliderPart.OFFSET));
        assertEquals(new Vec3(3, 1, 1), part.get(ColliderPart.SIZE));
    }

    private static Scene fixed(Scene scene) {
        return Objects.requireNonNull(
                        Validator.validate(scene, Assets.NONE).get(0).fix())
                .edit()
                .apply(scene);
    }

    private static Arguments fault(String words, Component... components) {
        return Arguments.of(words, Scene.of(Entity.of("thing", components)));
    }

    private static Component hull(List<Vec3> points) {
        return ConvexCollider3D.TYPE.create().with(ConvexCollider3D.POINTS, points);
    }

    private static Component mesh(List<List<Integer>> triangles) {
        return model(
                ColliderSource.Shape.TRIANGLE_MESH,
                source -> source.with(ColliderSource.POINTS, CORNER).with(ColliderSource.TRIANGLES, triangles));
    }

    private static Component compound(Component... parts) {
        return model(ColliderSource.Shape.COMPOUND, source -> source.with(ColliderSource.PARTS, List.of(parts)));
    }

    private static Component model(ColliderSource.Shape shape, UnaryOperator<Component> fill) {
        return ModelCollider3D.TYPE
                .create()
                .with(
                        ModelCollider3D.SOURCE,
                        fill.apply(ColliderSource.TYPE.create().with(ColliderSource.SHAPE, shape)));
    }
}
