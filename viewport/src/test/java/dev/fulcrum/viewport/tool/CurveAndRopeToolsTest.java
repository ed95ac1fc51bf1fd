package dev.fulcrum.viewport.tool;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.CurveCollider2D;
import dev.fulcrum.scene.component.Rope;
import dev.fulcrum.scene.edit.LaidRope;
import dev.fulcrum.scene.edit.Template;
import dev.fulcrum.scene.geometry.Curve;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class CurveAndRopeToolsTest extends ToolFixture {
    private Curve curve() {
        return Curve.of(scene().entity("curve").find(CurveCollider2D.TYPE));
    }

    private Vec2 named(String start) {
        return handle(handleNames().stream()
                .filter(name -> name.startsWith(start))
                .findFirst()
                .orElseThrow());
    }

    private LaidRope laid(String id) {
        return LaidRope.of(scene(), scene().entity(id));
    }

    @Test
    void aFreehandStrokeIsASolidHillOfFewKnots() {
        open();
        use(ToolKind.CURVE);
        drag(IntStream.rangeClosed(-20, 20)
                .mapToObj(i -> at(i / 4.0, Math.cos(i / 5.0)))
                .toArray(Vec2[]::new));

        assertEquals(CurveCollider2D.Form.FILLED, value("curve", CurveCollider2D.FORM));
        assertTrue(curve().knots().size() <= 9, curve().toString());
        for (int span = 0; span < curve().knots().size() - 3; span++) {
            Vec2 point = pose("curve").toWorld(curve().span(span).at(0.5));
            assertEquals(Math.cos(0.8 * point.x()), point.y(), 0.13);
        }
        assertEdits("Draw Curve");
    }

    @Test
    void knotsAreClickedMovedBentInsertedSharpenedAndDeleted() {
        open();
        use(ToolKind.CURVE);
        onFx(() -> tools.options().curve.set(ToolOptions.CurveMode.LINE));
        Stream.of(at(-4, -1), at(0, 1), at(4, -1)).forEach(this::click);
        type(KeyCode.ENTER);
        use(ToolKind.SELECT);

        drag(named("Knot 1"), at(-4, 0));
        assertEquals(new Vec2(-4, 0), curve().position(0));
        drag(named("Tangent out of knot 2"), at(1, 2));
        assertEquals(
                -1, curve().handle(1, 1).normalized().dot(curve().handle(1, -1).normalized()), 1e-9);
        assertEquals(0, curve().handle(1, 1).distance(new Vec2(1, 1)), 0.05);

        Vec2 middle = curve().span(1).at(0.5);
        click(named("Insert after knot 2"));
        assertEquals(0, curve().position(2).distance(middle), 1e-5);
        holding(KeyCode.SHIFT, () -> click(named("Knot 2")));
        assertEquals(0, curve().handle(1, -1).cross(new Vec2(4, 1)), 1e-9);
        click(named("Knot 3"));
        type(KeyCode.DELETE);
        assertEquals(3, curve().knots().size());
        assertEdits("Draw Curve", "Move Knot", "Move Tangent", "Insert Knot", "Make Corner", "Delete Knot");
    }

    @Test
    void aBridgeIsTiedToTheEdgesOfItsBodiesAndItsEndsAreDraggedAndUntied() {
        open(box("left", -4, 0, 2, 2), box("right", 4, 0, 2, 2), dynamic(box("crate", 2, 3, 1, 1)));
        use(ToolKind.ROPE);
        onFx(() -> tools.options().rope.set(Rope.Type.BRIDGE));
        drag(at(4, 0.5), at(0, 0), at(-4, 0.5));

        assertEquals("left", laid("bridge").end(-1).body());
        assertNear(new Vec3(3, 0.5, 0), laid("bridge").end(1).point());
        assertEquals(12, laid("bridge").links().size());

        use(ToolKind.SELECT);
        select();
        Vec3 plank = pose("bridge-link-4").position();
        click(at(plank.x(), plank.y()));
        assertEquals(List.of("bridge"), selection());
        Vec3 other = pose("bridge-link-9").position();
        click(at(other.x(), other.y()));
        assertEquals(List.of("bridge-link-9"), selection());
        select("bridge");
        drag(named("Tie of the end"), at(2, 3));
        assertEquals("crate", laid("bridge").end(1).body());
        assertNear(new Vec3(1.5, 2.75, 0), laid("bridge").end(1).point());
        click(named("Tie of the start"));
        type(KeyCode.DELETE);
        assertFalse(laid("bridge").end(-1).tied());
        assertEdits("Draw Bridge", "Move Rope's End", "Untie");
    }

    @Test
    void aRopeIsHungIn3D() {
        open3D(Template.WALL_3D.at(new Vec3(-2, 1, 0)));
        use(ToolKind.ROPE);
        drag(at(-1, 2, 0), at(4, 2, 0));

        assertEquals("wall", laid("rope").end(-1).body());
        assertEquals(0, laid("rope").end(1).point().distance(new Vec3(4, 2, 0)), 0.2);
        assertEdits("Draw Rope");
    }
}
