package dev.fulcrum.viewport.tool;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.simulation.EntityState;
import dev.fulcrum.simulation.Frame;
import dev.fulcrum.simulation.Profile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class SelectionTest extends ToolFixture {
    @Test
    void clickingAgainGoesThroughWhatOverlaps() {
        open(box("big", 0, 0, 6, 6), box("middle", 0, 0, 4, 4), box("small", 0, 0, 2, 2));
        List<String> picked = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            click(at(0.2, 0.2));
            picked.addAll(selection());
        }
        assertEquals(List.of("small", "middle", "big", "small"), picked);
        click(at(5, 4));
        assertEquals(List.of(), selection());
        assertEdits();
    }

    @Test
    void aDragTakesWhatWasClickedDownTo() {
        open(box("big", 0, 0, 4, 4), box("small", 0, 0, 2, 2));
        click(at(0.5, 0));
        click(at(0.5, 0));
        drag(at(0.5, 0), at(1, 0));
        assertNear(new Vec3(0.5, 0, 0), pose("big").position());
        drag(at(-0.5, 0), at(-0.5, 0.5));
        assertNear(new Vec3(0, 0.5, 0), pose("small").position());
        assertEdits("Move", "Move");
    }

    @Test
    void shiftAddsAndAMarqueeSweeps() {
        open(
                box("a", -3, 0, 1, 1),
                box("b", 0, 0, 1, 1),
                box("c", 3, 0, 1, 1),
                box("locked", -1.5, 0, 1, 1).with(Entity.LOCKED, true));
        drag(at(-4, 2), at(1, -2));
        assertEquals(List.of("a", "b"), selection());
        holding(KeyCode.SHIFT, () -> {
            click(at(3, 0));
            click(at(0, 0));
        });
        assertEquals(List.of("a", "c"), selection());
        holding(KeyCode.SHORTCUT, () -> drag(at(2, 2), at(4, -2)));
        assertEquals(List.of("a"), selection());
        holding(KeyCode.SHIFT, () -> drag(at(-1, 2), at(1, -2)));
        assertEquals(List.of("a", "b"), selection());
    }

    @Test
    void escapeBacksOutALevelAtATime() {
        open(box("a", 0, 0, 2, 2));
        use(ToolKind.MOVE);
        hold(at(-0.5, -0.5), at(-3, -2));
        assertNear(new Vec3(-2.5, -1.5, 0), pose("a").position());
        type(KeyCode.ESCAPE);
        moveTo(at(-4, -3));
        letGo();
        assertEdits();
        type(KeyCode.ESCAPE);
        assertEquals(ToolKind.SELECT, tools.kindProperty().get());
        assertEquals(List.of("a"), selection());
        type(KeyCode.ESCAPE);
        assertEquals(List.of(), selection());
    }

    @Test
    void undoInMidDragEndsTheGesture() {
        open(box("a", 0, 0, 2, 2));
        hold(at(0, 0), at(2, 0));
        onFx(session::undo);
        moveTo(at(3, 0));
        letGo();
        assertNear(Vec3.ZERO, pose("a").position());
        assertEquals(Optional.of("Move"), session.redoLabel());
    }

    @Test
    void whileTheClockGoesADragGrabsAndWhenPausedItMoves() {
        open(dynamic(box("crate", 1, 0, 2, 2)));
        List<Cue> cues = new CopyOnWriteArrayList<>();
        AtomicBoolean advancing = new AtomicBoolean(true);
        onFx(() -> {
            session.beginScratch();
            tools.connectRun(advancing::get, cues::add);
        });
        drag(at(1.5, 0.5), at(3, 2));
        assertEquals(
                List.of(new Cue.Grab("crate", new Vec3(0.5, 0.5, 0), new Vec3(3, 2, 0)), new Cue.Release("crate")),
                cues);
        assertEdits();
        advancing.set(false);
        drag(at(1, 0), at(-1, 0));
        assertNear(new Vec3(-1, 0, 0), pose("crate").position());
        assertEquals(2, cues.size());
    }

    @Test
    void aPausedBodyMovesFromWhereItHasGotTo() {
        open(dynamic(box("crate", 0, 3, 2, 2)));
        Frame authored = Frame.of(scene());
        Pose fallen = new Pose(new Vec3(1, -1, 0), Quat.aboutZ(90), Vec3.ONE);
        onFx(() -> {
            session.beginScratch();
            pane.showRun(new Frame(
                    9,
                    authored.timeStep(),
                    authored.scene(),
                    List.of(EntityState.at(fallen)),
                    Map.of(),
                    List.of(),
                    List.of(),
                    Profile.NONE));
        });
        drag(at(1, -1), at(3, -1));
        assertNear(new Vec3(3, -1, 0), pose("crate").position());
        assertEquals(90, value("crate", Transform2D.ROTATION));
        onFx(session::undo);
        assertNear(fallen.position(), pose("crate").position());
    }
}
