package dev.fulcrum.app.answers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fulcrum.analysis.Replay;
import dev.fulcrum.analysis.Route;
import dev.fulcrum.app.cli.Cli;
import dev.fulcrum.app.engine.Engine;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.codec.CueCodec;
import dev.fulcrum.scene.edit.Cues;
import dev.fulcrum.scripting.ScriptMessage;
import dev.fulcrum.viewport.paint.Trail;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import org.junit.jupiter.api.Test;

class TimelineTest extends RunFixture {
    private static final String BOUNCE = "ball/CircleCollider2D/restitution";

    private static double peakAfterTheBounce(Trail trail) {
        return trail.poses().stream()
                .skip(60)
                .mapToDouble(pose -> pose.position().y())
                .max()
                .orElse(0);
    }

    @Test
    void scrubbingBackAndGoingOnGivesTheSameBitsAndAnEditThereLeavesAGhost() {
        open(TestRange.scene());
        click(onTimeline(3));
        await(() -> run().hasArrived() && run().frame().step() > 170);
        int end = fx(() -> run().frame().step());
        String original = hash();
        dragBetween(onTimeline(3), onTimeline(0.3));
        await(() -> run().hasArrived() && run().frame().step() < 25);
        int past = fx(() -> run().frame().step());
        push(KeyCode.RIGHT);
        awaitStep(past + 1);
        click("#run-step-back");
        awaitStep(past);
        click("#run-latest");
        awaitStep(end);
        assertThat(hash()).isEqualTo(original);

        seek(past);
        select("ball");
        await(() -> !trails(Trail.Style.PREDICTED).isEmpty());
        onFx(find("#card-CircleCollider2D .field-restitution .text-field")::requestFocus);
        shortcut(KeyCode.A);
        write("0.9").push(KeyCode.ENTER);
        await(() -> trails(Trail.Style.GHOST).stream()
                .anyMatch(
                        ghost -> ghost.entity().equals("ball") && ghost.poses().size() == end - past + 1));
        await(() -> peakAfterTheBounce(trails(Trail.Style.PREDICTED).get(0)) > 3.8); // 0.4 + 0.81 × 4.6
        assertThat(peakAfterTheBounce(trails(Trail.Style.GHOST).get(0))).isCloseTo(0.4 + 0.36 * 4.6, within(0.1));
        await(() -> run().status().end() == past);

        seek(0);
        await(() -> TestRange.get(scene(), BOUNCE) == 0.6);
        seek(100);
        await(() -> TestRange.get(scene(), BOUNCE) == 0.9
                && !trails(Trail.Style.SERIES).isEmpty());
        click("#tab-plots");
        Chart plot = (Chart) find("#plot");
        await(() -> plot.lines().stream()
                .anyMatch(line -> line.values().get(100) > 3.5 && line.ghost().get(end) > 0));
        assertThat(fx(() -> plot.lines().get(0).ghost().get(100)))
                .isCloseTo(
                        (float) trails(Trail.Style.GHOST)
                                .get(0)
                                .poses()
                                .get(100 - past)
                                .position()
                                .y(),
                        within(1e-5f));
        click("#run-clear-ghosts");
        assertThat(trails(Trail.Style.GHOST)).isEmpty();
        await(() -> Float.isNaN(plot.lines().get(0).ghost().get(100)));
    }

    @Test
    void aSceneOfOverTwentyThousandEntitiesGetsThePathThatItsRunTakes() {
        Scene large = TestRange.scene()
                .plus(IntStream.range(0, 20_001)
                        .mapToObj(i -> Entity.of("marker" + i, Transform2D.at(500 + i, 0))
                                .with(Entity.HIDDEN, true))
                        .toList());
        List<Route> whole =
                Paths.of(Replay.of(TestRange.scene(), false, Engine.FULCRUM.silent(Assets.NONE)), List.of("ball"), 210);
        open(large);
        select("ball");
        await(() -> !trails(Trail.Style.PREDICTED).isEmpty());
        assertThat(trails(Trail.Style.PREDICTED).get(0).poses())
                .isEqualTo(whole.get(0).poses().subList(0, 181));

        onFx(() -> {
            run().startPaused(run().conditions());
            run().seek(30);
        });
        await(() -> trails(Trail.Style.PREDICTED).stream()
                .anyMatch(trail -> trail.poses().equals(whole.get(0).poses().subList(30, 211))));
    }

    @Test
    void anEndlessSeekShowsHowFarItHasComeAndGivesWayToTheNext() {
        open(TestRange.scene());
        onFx(() -> run().seek(Integer.MAX_VALUE - 1));
        await(() -> run().frame().step() > 0);
        awaitText("#timeline-position", "…");
        select("ball");
        click(onTimeline(0).add(-4, 0));
        awaitStep(0);
        await(() -> !trails(Trail.Style.PREDICTED).isEmpty());
    }

    @Test
    void itPausesOnAChosenEventAndTheEventsTableLeadsBack() {
        open(TestRange.scene());
        select("ball");
        choose("#pause-on", "Hit of ball");
        choose("#run-speed", "8×");
        click("#simulate");
        await(() -> run().isPaused() && run().frame().step() == 59); // 4.6 m take 58.1 steps
        click("#tab-events");
        fill("#events-search", "crate");
        awaitText(".answers-side .label", "1 of 3 events");
        click("Collision enter");
        awaitStep(1);
        await(() -> selection().equals(List.of("crate", "floor")));
    }

    @Test
    void aRunSavedAsCuesRepeatsHeadlessAndTheGifHoldsIt() throws IOException {
        open(TestRange.scene());
        seek(10);
        edit(scene -> TestRange.set(scene, BOUNCE, 0.2));
        onFx(() -> run().send(new Cue.Impulse("crate", new Vec3(0, 3, 0))));
        seek(70);
        Path saved = folder.resolve("bug.scene.json");
        chosenFiles.add(saved);
        act("run-save-cues");
        await(() -> Files.exists(saved));
        StringWriter out = new StringWriter();
        assertThat(Cli.execute(new PrintWriter(out), new PrintWriter(out), "run", saved.toString(), "--steps", "70"))
                .isZero();
        assertThat(out.toString()).contains(hash());

        seek(12);
        Path gif = folder.resolve("run.gif");
        chosenFiles.add(gif);
        act("run-save-gif");
        await(() -> Files.exists(gif));
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        try (var in = ImageIO.createImageInputStream(gif.toFile())) {
            reader.setInput(in);
            assertThat(reader.getNumImages(true)).isEqualTo(7);
        }
    }

    @Test
    void undoDuringARunTakesBackOnlyTheUsersEdit() {
        open(TestRange.scene().with(Scene.CUES, List.of(CueCodec.encode(new Cue.Timed(5, new Cue.Destroy("goal"))))));
        click(onTimeline(5 / 60.0).add(2, 0)); // snaps to the cue's mark
        awaitStep(5);
        seek(1);
        edit(scene -> TestRange.set(scene, BOUNCE, 0.1));
        seek(10);
        await(() -> !scene().contains("goal"));
        shortcut(KeyCode.Z);
        await(() -> TestRange.get(run().frame().scene(), BOUNCE) == 0.6 && !scene().contains("goal"));
        seek(11);
        shortcut(KeyCode.SHIFT, KeyCode.Z);
        await(() -> TestRange.get(run().frame().scene(), BOUNCE) == 0.1);
        assertThat(fx(() -> run().status().cues()))
                .extracting(Cue.Timed::cue)
                .containsExactly(Cue.set(BOUNCE, 0.1), Cue.set(BOUNCE, 0.6), Cue.set(BOUNCE, 0.1));
    }

    @Test
    void aScriptErrorPausesOnceAndStopOffersOnlyTheUsersEdits() {
        open(TestRange.scripted("var n = 0; function onFixedUpdate() { if (++n == 5) throw new Error('boom'); }")
                .with(Scene.CUES, List.of(CueCodec.encode(new Cue.Timed(1, new Cue.Destroy("goal"))))));
        List<ScriptMessage> heard = new CopyOnWriteArrayList<>();
        onFx(() -> run().addMessageListener(heard::add));
        click("#play");
        await(() -> run().isPaused() && run().frame().step() == 5 && !scene().contains("goal"));
        seek(0);
        seek(8);
        assertThat(heard).singleElement().asString().contains("boom");

        edit(scene -> TestRange.set(scene, "ball/CircleCollider2D/radius", -1));
        edit(scene -> TestRange.set(scene, BOUNCE, 0.1));
        assertThat(TestRange.get(
                        fx(() -> run().ask(recording -> recording.run().scene()))
                                .join(),
                        BOUNCE))
                .as("held behind the error")
                .isEqualTo(0.6);
        edit(scene -> TestRange.set(scene, "ball/CircleCollider2D/radius", 0.4));
        Scene tuned = fx(() -> run().stop());
        assertThat(Cues.between(scene(), tuned)).containsExactly(Cue.set(BOUNCE, 0.1));
    }
}
