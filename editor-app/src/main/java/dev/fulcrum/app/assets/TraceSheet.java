package dev.fulcrum.app.assets;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.app.window.Choice;
import dev.fulcrum.app.window.Notices;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.formats.generate.AlphaOutlines;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.asset.Bitmap;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.Collider2D;
import dev.fulcrum.scene.component.PolygonCollider2D;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.scene.geometry.Rect;
import dev.fulcrum.scene.geometry.Sprites;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Slider;

/** Traces a sprite's alpha into polygon colliders, with a live preview and vertex count. */
final class TraceSheet {
    private static final int OPAQUE = 255;
    /** In the preview, so that the outline shows against any colour. */
    private static final double FADED = 0.4;

    private final Workspace workspace;
    private final Entity entity;
    private final Component sprite;
    private final Bitmap image;
    private final Rect source;
    private final PreviewSheet sheet;
    private final Slider tolerance = new Slider(0, 20, 2);
    private final Slider threshold = new Slider(1, 100, 50);
    private final ObjectProperty<List<List<Vec2>>> polygons = new SimpleObjectProperty<>(List.of());
    private final BooleanProperty ready = new SimpleBooleanProperty();
    /** The last threshold's outlines; only the sheet's worker touches it. */
    private final Map<Integer, AlphaOutlines> traced = new HashMap<>();

    private TraceSheet(Workspace workspace, Entity entity, Component sprite) {
        this.workspace = workspace;
        this.entity = entity;
        this.sprite = sprite;
        FileAssets assets = workspace.openFile().assets();
        image = assets.image(sprite.get(Sprite2D.IMAGE));
        source = requireNonNull(Sprites.source(sprite, 0, assets));
        Sprite2D.PIXELS_PER_UNIT.check(sprite.get(Sprite2D.PIXELS_PER_UNIT));
        sheet = new PreviewSheet(workspace, Scene.of(Entity.of(entity.id(), sprite)));
    }

    /** Opens on an entity that has a sprite. */
    static void open(Workspace workspace, String id) {
        Entity entity = workspace.session().scene().entity(id);
        try {
            new TraceSheet(workspace, entity, requireNonNull(entity.find(Sprite2D.TYPE))).show();
        } catch (BadValueException unreadable) {
            workspace
                    .notices()
                    .show("trace", Notices.Level.WARNING, "The sprite cannot be traced. " + unreadable.getMessage());
        }
    }

    private void show() {
        tolerance.setBlockIncrement(0.5);
        tolerance.valueProperty().addListener((property, was, now) -> trace());
        threshold.valueProperty().addListener((property, was, now) -> trace());
        sheet.show(
                "Trace " + entity.name(),
                List.of(
                        PreviewSheet.captioned(tolerance, "trace-tolerance", "Tolerance: %.1f px"),
                        PreviewSheet.note("How far an edge may stray. More gives fewer vertices."),
                        PreviewSheet.captioned(threshold, "trace-threshold", "Solid from %.0f%% opaque"),
                        sheet.outcome(),
                        PreviewSheet.note("Holes are filled."
                                + (entity.has(PolygonCollider2D.TYPE)
                                        ? " This replaces the entity's polygon colliders, and keeps the material of the first."
                                        : ""))),
                ready,
                new Choice(
                        "Make Collider",
                        () -> workspace
                                .session()
                                .edit("Trace Alpha", scene -> scene.update(entity.id(), this::withPolygons))));
        trace();
    }

    private void trace() {
        int alpha = (int) Math.round(threshold.getValue() * OPAQUE / 100);
        double pixels = tolerance.getValue();
        ready.set(false);
        sheet.compute(
                progress -> {
                    traced.keySet().retainAll(Set.of(alpha));
                    return traced.computeIfAbsent(alpha, key -> new AlphaOutlines(image, source, key))
                            .polygons(sprite, pixels);
                },
                fraction -> {},
                found -> {
                    polygons.set(found);
                    ready.set(!found.isEmpty());
                    sheet.outcome()
                            .setText(
                                    found.isEmpty()
                                            ? "No pixel is that opaque."
                                            : found.stream()
                                                            .mapToInt(List::size)
                                                            .sum() + " vertices"
                                                    + (found.size() > 1 ? " in " + found.size() + " polygons" : ""));
                    sheet.preview(Scene.of(withPolygons(Entity.of(
                            entity.id(),
                            sprite.with(Sprite2D.OPACITY, FADED),
                            Rigidbody2D.TYPE.create().with(Rigidbody2D.BODY_TYPE, BodyType.DYNAMIC)))));
                });
    }

    private Entity withPolygons(Entity target) {
        Component pattern = requireNonNullElse(target.find(PolygonCollider2D.TYPE), PolygonCollider2D.TYPE.create())
                .without(Collider2D.OFFSET);
        Stream<Component> kept =
                target.components().stream().filter(component -> !component.is(PolygonCollider2D.TYPE));
        return new Entity(
                target.header(),
                Stream.concat(
                                kept,
                                polygons.get().stream().map(points -> pattern.with(PolygonCollider2D.POINTS, points)))
                        .toList(),
                target.strays());
    }
}
