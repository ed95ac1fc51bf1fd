package dev.fulcrum.viewport.tool;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.AreaEffector2D;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.BoxCollider3D;
import dev.fulcrum.scene.component.BuoyancyEffector2D;
import dev.fulcrum.scene.component.CapsuleCollider2D;
import dev.fulcrum.scene.component.CapsuleCollider3D;
import dev.fulcrum.scene.component.CircleCollider2D;
import dev.fulcrum.scene.component.Collider2D;
import dev.fulcrum.scene.component.ColliderPart;
import dev.fulcrum.scene.component.ColliderSource;
import dev.fulcrum.scene.component.ConvexCollider3D;
import dev.fulcrum.scene.component.EdgeCollider2D;
import dev.fulcrum.scene.component.ModelCollider3D;
import dev.fulcrum.scene.component.PolygonCollider2D;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.component.SegmentCollider2D;
import dev.fulcrum.scene.edit.Template;
import dev.fulcrum.scene.geometry.Polygons;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class ShapeHandlesTest extends ToolFixture {
    private static final List<Vec2> SQUARE = Polygons.rectangle(new Vec2(-2, -2), new Vec2(2, 2));

    private void openShape(Component collider) {
        boolean flat = collider.type().dimension() == Dimension.TWO_D;
        Entity entity = dynamic(Entity.of("a", (flat ? Transform2D.TYPE : Transform3D.TYPE).create(), collider));
        if (flat) {
            open(entity);
        } else {
            open3D(entity);
        }
        select("a");
    }

    private void openSquare() {
        openShape(PolygonCollider2D.TYPE.create().with(PolygonCollider2D.POINTS, SQUARE));
    }

    @Test
    void aBoxGrowsFromItsFarSideOrWithShiftFromItsMiddle() {
        open(box("a", 0, 0, 2, 2));
        select("a");
        drag(at(1, 1), at(3, 2));
        assertEquals(new Vec2(4, 3), value("a", BoxCollider2D.SIZE));
        assertNear(new Vec3(1, 0.5, 0), pose("a").position());
        holding(KeyCode.SHIFT, () -> drag(at(-1, 0.5), at(-2, 1)));
        assertEquals(new Vec2(6, 3), value("a", BoxCollider2D.SIZE));
        assertNear(new Vec3(1, 0.5, 0), pose("a").position());
        drag(at(1, 2), at(1, -4));
        assertEquals(new Vec2(6, 0.125), value("a", BoxCollider2D.SIZE));
        assertEdits("Resize", "Resize", "Resize");
    }

    @Test
    void aPlanksEndGoesAnywhereWhileTheOtherStays() {
        open(box("a", 0, 0, 4, 0.25));
        select("a");
        dragHandle("Right end", at(2, 0), at(2, 3));
        assertEquals(new Vec2(5, 0.25), value("a", BoxCollider2D.SIZE));
        assertNear(new Vec3(-2, 0, 0), pose("a").toWorld(new Vec3(-2.5, 0, 0)));
        assertEdits("Move End");
    }

    @Test
    void aSmallShapeKeepsOneHandleAndRoomToDragIt() {
        open(box("a", 0, 0, 0.5, 0.5));
        select("a");
        assertEquals(List.of("Size +X +Y", "Rotate"), handleNames());
    }

    @Test
    void resizingLeavesChildrenWhereTheyAre() {
        open(
                box("a", 0, 0, 1, 1)
                        .update(
                                Slot.first(Transform2D.TYPE),
                                transform -> transform.with(Transform2D.SCALE, new Vec2(-2, 2))),
                box("child", 0, -2, 0.5, 0.5).with(Entity.PARENT, "a"));
        select("a");
        drag(at(1, 0), at(3, 0));
        assertEquals(new Vec2(2, 1), value("a", BoxCollider2D.SIZE));
        assertEquals(new Vec2(-0.5, 0), value("a", Collider2D.OFFSET));
        assertNear(new Vec3(0, -4, 0), pose("child").position());
        assertEdits("Resize");
    }

    @Test
    void radiusOffsetCentreOfMassAndVelocity() {
        openShape(CircleCollider2D.TYPE.create());
        drag(at(0.5, 0), at(2, 0));
        assertEquals(2, value("a", CircleCollider2D.RADIUS));
        use(ToolKind.DETAIL);
        dragHandle("Offset", at(0, 0), at(1, -0.5));
        assertEquals(new Vec2(1, -0.5), value("a", Collider2D.OFFSET));
        drag(at(1, -0.5), at(1, -1.5));
        assertEquals(new Vec2(0, -1), value("a", Rigidbody2D.CENTER_OF_MASS));
        drag(handle("Velocity"), at(3, 0.5));
        assertEquals(new Vec2(8, 8), value("a", Rigidbody2D.VELOCITY));
        assertEdits("Resize", "Set Offset", "Set Centre of mass", "Set Velocity");
    }

    @Test
    void aCapsuleKeepsItsWrittenFormWhileItIsUpright() {
        openShape(CapsuleCollider2D.TYPE.create().with(CapsuleCollider2D.HEIGHT, 2.0));
        drag(at(0, 1), at(0, 2));
        assertEquals(3, value("a", CapsuleCollider2D.HEIGHT));
        drag(at(0.5, 0.5), at(4.5, 0.5));
        assertEquals(new Vec2(5, 3), CapsuleCollider2D.size(scene().entity("a").find(CapsuleCollider2D.TYPE)));
        assertEdits("Resize", "Resize");
    }

    @Test
    void effectorsAreAimedAndFilled() {
        open(Template.WIND_2D.at(new Vec3(-4, 0, 0)), Template.WATER_2D.at(new Vec3(2, 0, 0)));
        use(ToolKind.DETAIL);
        select("wind");
        drag(handle("Force angle"), at(-2, 2.1));
        assertEquals(45, value("wind", AreaEffector2D.FORCE_ANGLE));
        select("water");
        dragHandle("Surface level", at(0, 0), at(0, -1));
        assertEquals(0.5, value("water", BuoyancyEffector2D.SURFACE_LEVEL));
        assertEdits("Set Force angle", "Set Surface level");
    }

    @Test
    void verticesAreMovedInsertedWeldedAndDeleted() {
        openSquare();
        drag(at(2, 2), at(3, 3));
        drag(at(0, -2), at(0, -3));
        assertEquals(
                List.of(SQUARE.get(0), new Vec2(0, -3), SQUARE.get(1), new Vec2(3, 3), SQUARE.get(3)),
                value("a", PolygonCollider2D.POINTS));
        drag(at(0, -3), at(1.9, -2.05));
        assertEquals(4, value("a", PolygonCollider2D.POINTS).size());
        click(at(3, 3));
        type(KeyCode.DELETE);
        assertEquals(List.of(SQUARE.get(0), SQUARE.get(1), SQUARE.get(3)), value("a", PolygonCollider2D.POINTS));
        click(at(-2, 2));
        type(KeyCode.DELETE);
        assertEquals(1, messages.size());
        assertEdits("Move Vertex", "Insert Vertex", "Weld Vertex", "Delete Vertex");
    }

    @Test
    void aVertexStopsBeforeThePolygonCrossesItself() {
        openSquare();
        drag(at(2, 2), at(0, 1), at(-4, 0));
        assertEquals(new Vec2(0, 1), value("a", PolygonCollider2D.POINTS).get(2));
        assertEdits("Move Vertex");
    }

    @Test
    void chainsAndSegmentsHaveVerticesToo() {
        open(
                Template.CHAIN_2D.at(Vec3.ZERO),
                Entity.of("segment", Transform2D.at(0, -3), SegmentCollider2D.TYPE.create()));
        select("chain");
        drag(at(3, 1), at(1, 0));
        assertEquals(3, value("chain", EdgeCollider2D.POINTS).size());
        select("segment");
        drag(at(0.5, -3), at(2, -2), at(-0.5, -3));
        assertEquals(new Vec2(2, 1), value("segment", SegmentCollider2D.POINT1));
        assertEdits("Weld Vertex", "Move Vertex");
    }

    @Test
    void aSolidBoxGrowsByAFace() {
        openShape(BoxCollider3D.TYPE.create().with(BoxCollider3D.SIZE, new Vec3(2, 2, 2)));
        drag(at(1, 0, 0), at(3, 0, 0));
        assertNear(new Vec3(4, 2, 2), value("a", BoxCollider3D.SIZE));
        assertNear(new Vec3(1, 0, 0), pose("a").position());
        assertEdits("Resize");
    }

    @Test
    void aCompoundsPartsAreMovedResizedTurnedAndDeleted() {
        Component box = ColliderPart.TYPE
                .create()
                .with(ColliderPart.SHAPE, ColliderPart.Shape.BOX)
                .with(ColliderPart.SIZE, new Vec3(2, 2, 2));
        Component seat = box.with(ColliderPart.ID, "seat").with(ColliderPart.OFFSET, new Vec3(-3, 0, 0));
        Component back = box.with(ColliderPart.ID, "back")
                .with(ColliderPart.OFFSET, new Vec3(2, 0, 0))
                .with(ColliderPart.ROTATION, new Vec3(0, 0, 90));
        openShape(ModelCollider3D.TYPE
                .create()
                .with(
                        ModelCollider3D.SOURCE,
                        ColliderSource.TYPE
                                .create()
                                .with(ColliderSource.SHAPE, ColliderSource.Shape.COMPOUND)
                                .with(ColliderSource.PARTS, List.of(seat, back))));
        Supplier<List<Component>> parts =
                () -> value("a", ModelCollider3D.SOURCE).get(ColliderSource.PARTS);
        use(ToolKind.DETAIL);
        click(handle("Part back"));
        dragHandle("Size +X of back", at(2, 1, 0), at(2, 2, 0));
        assertNear(new Vec3(3, 2, 2), parts.get().get(1).get(ColliderPart.SIZE));
        assertNear(new Vec3(2, 0.5, 0), parts.get().get(1).get(ColliderPart.OFFSET));
        dragHandle("Part back", at(2, 0.5, 0), at(1, 1.5, 0));
        assertNear(new Vec3(1, 1.5, 0), parts.get().get(1).get(ColliderPart.OFFSET));
        drag(handle("Rotation of back"), at(1, 4, 0));
        assertNear(Vec3.ZERO, parts.get().get(1).get(ColliderPart.ROTATION));
        click(handle("Part back"));
        type(KeyCode.DELETE);
        assertEquals(List.of(seat), parts.get());
        assertEdits("Resize", "Move Part", "Rotate Part", "Delete Part");
    }

    @Test
    void aSolidCapsuleIsNeverShorterThanItsCaps() {
        openShape(CapsuleCollider3D.TYPE.create());
        drag(at(0.5, 0, 0), at(1.5, 0, 0));
        assertEquals(
                List.of(1.5, 3.0), List.of(value("a", CapsuleCollider3D.RADIUS), value("a", CapsuleCollider3D.HEIGHT)));
        drag(at(0, 1.5, 0), at(0, 2.5, 0), at(0, 0, 0));
        assertEdits("Resize");
    }

    @Test
    void aHullsPointsMoveAndGoWhileItKeepsAVolume() {
        openShape(ConvexCollider3D.TYPE
                .create()
                .with(
                        ConvexCollider3D.POINTS,
                        ConvexCollider3D.POINTS.defaultValue().stream()
                                .map(point -> point.times(4))
                                .toList()));
        Vec3 target = fx(() -> new Vec3(0, 2, 0).plus(pane.camera().right()));
        drag(at(0, 2, 0), at(target.x(), target.y(), target.z()));
        assertNear(new Vec3(0.75, 2, -0.5), value("a", ConvexCollider3D.POINTS).get(4));
        click(handle("Vertex 5"));
        type(KeyCode.DELETE);
        assertEquals(1, messages.size());
        click(handle("Vertex 3"));
        type(KeyCode.DELETE);
        assertEdits("Move Vertex", "Delete Vertex");
    }
}
