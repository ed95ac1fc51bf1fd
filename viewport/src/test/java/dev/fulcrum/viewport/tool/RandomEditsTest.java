package dev.fulcrum.viewport.tool;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.edit.Arrange;
import dev.fulcrum.scene.edit.Clipping;
import dev.fulcrum.scene.edit.Ids;
import dev.fulcrum.scene.edit.Placement;
import dev.fulcrum.scene.edit.Repeat;
import dev.fulcrum.scene.edit.SettledPoses;
import dev.fulcrum.scene.edit.Structure;
import dev.fulcrum.scene.edit.Template;
import dev.fulcrum.scene.validation.Validator;
import dev.fulcrum.viewport.Pointer;
import dev.fulcrum.viewport.tool.gesture.Axes;
import dev.fulcrum.viewport.tool.handle.Handle;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.canvas.Canvas;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeded random gestures and commands, each seed in a scene that starts with one of everything. */
class RandomEditsTest extends ToolFixture {
    private static final int EDITS = 120;
    private Random random;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void undoingEverythingRestoresTheBytesAndSavingLosesNothing(int seed, @TempDir Path folder)
            throws ResourceException {
        random = new Random(seed);
        Dimension dimension = seed % 2 == 0 ? Dimension.TWO_D : Dimension.THREE_D;
        Entity[] entities = Template.of(dimension).stream()
                .map(template -> template.at(point()))
                .toArray(Entity[]::new);
        if (dimension == Dimension.TWO_D) {
            open(entities);
        } else {
            open3D(entities);
        }
        String before = SceneFiles.text(scene());
        onFx(() -> {
            for (int i = 0; i < EDITS; i++) {
                if (random.nextInt(3) == 0) {
                    command();
                } else {
                    gesture(dimension);
                }
            }
            while (session.redoLabel().isPresent()) {
                session.redo();
            }
        });
        Scene edited = scene();
        String after = SceneFiles.text(edited);
        Path file = folder.resolve("edited.scene.json");
        SceneFiles.save(edited, file);
        assertEquals(edited, SceneFiles.load(file).scene());
        int undone = fx(() -> {
            int steps = 0;
            for (; session.undoLabel().isPresent(); steps++) {
                session.undo();
            }
            return steps;
        });
        assertTrue(undone > EDITS / 4, "only " + undone + " edits changed anything");
        assertEquals(before, SceneFiles.text(scene()));
        onFx(() -> IntStream.range(0, undone).forEach(step -> session.redo()));
        assertEquals(after, SceneFiles.text(scene()));
    }

    /** A gesture is one undo step at most, leaves nothing if cancelled, and brings no new error. */
    private void gesture(Dimension dimension) {
        ToolKind kind = any(Stream.of(ToolKind.values())
                .filter(each -> each.fits(dimension))
                .flatMap(each -> Collections.nCopies(each.compareTo(ToolKind.BOX) < 0 ? 3 : 1, each).stream())
                .toList());
        tools.kindProperty().set(kind);
        tools.options().joint2D.set(any(List.of(Joint2D.Type.values())));
        tools.options().joint3D.set(any(List.of(Joint3D.Type.values())));
        tools.options().tileMode.set(any(List.of(ToolOptions.TileMode.values())));
        tools.options().sculptMode.set(any(List.of(ToolOptions.SculptMode.values())));
        tools.options().surface.set(any(List.of("", "ice", "mud")));
        selectSome();
        Scene before = session.scene();
        List<Handle> handles = tools.handles().stream()
                .filter(handle -> !handle.mark().points().isEmpty())
                .toList();
        Pointer pointer =
                pointer(handles.isEmpty() ? screenPoint() : any(handles).mark().tip());
        if (!tools.pressed(pointer)) {
            return;
        }
        for (int moves = random.nextInt(4); moves > 0; moves--) {
            pointer = pointer(screenPoint());
            tools.dragged(pointer);
            tools.paint(new Canvas().getGraphicsContext2D(), pane.view());
        }
        if (random.nextInt(8) == 0) {
            tools.cancel();
            assertEquals(before, session.scene());
            return;
        }
        tools.released(pointer);
        if (!session.scene().equals(before)) {
            assertEquals(
                    List.of(),
                    errors(before).isEmpty() ? errors(session.scene()) : List.of(),
                    session.undoLabel().orElseThrow());
            session.undo();
            assertEquals(before, session.scene());
            session.redo();
        }
    }

    private void command() {
        selectSome();
        List<String> ids = session.selection();
        String other = anyId();
        switch (random.nextInt(10)) {
            case 0 ->
                session.edit(
                        "Delete",
                        scene -> scene.entities().size()
                                        > 3
                                                * ids.stream()
                                                        .mapToInt(id -> scene.subtree(id)
                                                                .size())
                                                        .sum()
                                ? Structure.delete(scene, ids)
                                : scene);
            case 1 -> session.add("Duplicate", scene -> Structure.duplicate(scene, ids));
            case 2 ->
                session.edit(
                        "Reparent",
                        scene -> Structure.canReparent(scene, ids, other)
                                ? Structure.reparent(scene, ids, other, null)
                                : scene);
            case 3 -> session.add("Paste", scene -> Clipping.paste(scene, Clipping.copy(scene, ids)));
            case 4 ->
                session.edit(
                        "Rename",
                        scene -> Ids.rename(
                                scene, other, Ids.fresh(scene, any(List.of("Tür \"1\"", "箱", "a\\b", "1e3")))));
            case 5 -> session.add("Repeat", scene -> Repeat.ring(scene, ids.subList(0, 1), 3, point(), Axes.Z, true));
            case 6 -> session.add("Group", scene -> Structure.group(scene, ids));
            case 7 ->
                session.edit(
                        "Keep",
                        scene -> SettledPoses.keep(
                                scene,
                                Map.of(
                                        other,
                                        Placement.turned(
                                                scene.worldPose(other),
                                                point(),
                                                Quat.aboutZ(random.nextDouble(360))))));
            case 8 -> tools.arranger().align(Axes.X, any(List.of(Arrange.Edge.values())));
            default -> session.undo();
        }
    }

    private static List<Problem> errors(Scene scene) {
        return Validator.validate(scene, Assets.NONE).stream()
                .filter(Problem::isError)
                .toList();
    }

    private void selectSome() {
        session.select(random.nextInt(4) == 0 ? List.of(anyId(), anyId()) : List.of(anyId()));
    }

    private Pointer pointer(Vec2 at) {
        return new Pointer(pane.view(), at, 1, random.nextInt(6) == 0, random.nextInt(6) == 0, random.nextInt(12) == 0);
    }

    private Vec2 screenPoint() {
        return new Vec2(random.nextDouble(pane.getWidth()), random.nextDouble(pane.getHeight()));
    }

    private Vec3 point() {
        return new Vec3(random.nextDouble(-5, 5), random.nextDouble(-4, 4), 0);
    }

    private String anyId() {
        return any(session.scene().entities()).id();
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
