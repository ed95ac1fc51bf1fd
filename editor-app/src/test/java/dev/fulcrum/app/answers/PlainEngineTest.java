package dev.fulcrum.app.answers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fulcrum.analysis.Quantity;
import dev.fulcrum.app.engine.Engine;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.simulation.Rewindable;
import dev.fulcrum.simulation.Run;
import dev.fulcrum.simulation.RunFailedException;
import dev.fulcrum.simulation.World;
import dev.fulcrum.viewport.paint.Trail;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.scene.control.ComboBox;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** The window on an engine whose runs offer nothing beyond {@link Run}, and that can die. */
class PlainEngineTest extends RunFixture {
    private static final String BOUNCE = "ball/CircleCollider2D/restitution";
    private static final String DEATH = "The engine's process ended.";
    private static final Set<String> LOCAL = Set.of("steps", "timeStep", "scene", "close");

    private volatile boolean down;

    private Run plain(Run world) {
        AtomicBoolean dead = new AtomicBoolean();
        InvocationHandler calls = (proxy, method, arguments) -> {
            if (method.isDefault()) {
                return InvocationHandler.invokeDefault(proxy, method, arguments);
            }
            if (!LOCAL.contains(method.getName()) && (down || dead.get())) {
                dead.set(true);
                throw new RunFailedException(DEATH, null);
            }
            return method.invoke(world, arguments);
        };
        return (Run) Proxy.newProxyInstance(Run.class.getClassLoader(), new Class<?>[] {Run.class}, calls);
    }

    private void openOnPlainEngine() {
        open(TestRange.scene());
        Engine engine = (assets, listener) -> (scene, play) -> plain(new World(scene, assets));
        onFx(() -> run().engineProperty().set(engine));
    }

    private void typeBounce(String value) {
        select("ball");
        onFx(find("#card-CircleCollider2D .field-restitution .text-field")::requestFocus);
        shortcut(KeyCode.A);
        write(value).push(KeyCode.ENTER);
    }

    private Object states() {
        return fx(() -> run().frame().states());
    }

    private double height() {
        return fx(() -> run().frame().state("ball").pose().position().y());
    }

    @Test
    void itRunsStepsScrubsAndTakesLiveEdits() {
        openOnPlainEngine();
        click("#simulate");
        await(() -> run().frame().step() > 5);
        assertThat(fx(() -> run().ask(recording -> recording.run().as(Rewindable.class)))
                        .join())
                .isEmpty();
        click(onTimeline(3));
        await(() -> run().isPaused() && run().hasArrived() && run().frame().step() > 170);
        Object original = states();
        int end = fx(() -> run().frame().step());
        dragBetween(onTimeline(3), onTimeline(0.3));
        await(() -> run().hasArrived() && run().frame().step() < 25);
        int past = fx(() -> run().frame().step());
        click("#step");
        awaitStep(past + 1);
        seek(end);
        assertThat(states()).isEqualTo(original);

        seek(past);
        typeBounce("0.9");
        await(() -> run().status().end() == past && !trails(Trail.Style.GHOST).isEmpty());
        await(() -> trails(Trail.Style.PREDICTED).stream()
                .anyMatch(trail -> trail.poses().size() == 181));
        assertThat(trails(Trail.Style.PREDICTED)
                        .get(0)
                        .poses()
                        .get(0)
                        .position()
                        .y())
                .isEqualTo(height());
        seek(111);
        assertThat(height()).isCloseTo(0.4 + 0.81 * 4.6, within(0.15));
        click("#tab-plots");
        Chart plot = (Chart) find("#plot");
        await(() -> plot.lines().stream()
                .anyMatch(line -> line.values().get(111) > 3.9 && line.ghost().get(111) < 2));
    }

    @Test
    void whatItCannotAnswerIsSaid() {
        openOnPlainEngine();
        click("#tab-why");
        select("ball");
        awaitText(".answers .label", "This engine cannot say why");
        select();
        awaitText(".answers .label", "Select two entities");
        select("ball", "wall");
        awaitText(".answers .label", "This engine cannot say why");

        click("#tab-plots");
        onFx(() ->
                ((ComboBox<?>) find("#plot-quantity")).getSelectionModel().select(Quantity.CONTACT_IMPULSE.ordinal()));
        await(() ->
                "This engine does not report its contacts.".equals(find("#plot").getAccessibleText()));
    }

    @Test
    void aDeadEngineIsAMessageAndTheRunGoesOnFromWhereItWas() {
        openOnPlainEngine();
        seek(20);
        typeBounce("0.9");
        seek(111);
        Object original = states();
        seek(40);

        down = true;
        click("#simulate");
        awaitText("#notice-run .label", DEATH);
        await(() -> run().isPaused());
        click("#tab-checks");
        edit(scene -> TestRange.set(scene, "goal/BoxCollider2D/friction", 0.1));
        awaitText("#checks-summary", "cannot be checked");
        assertThat(fx(() -> run().frame().step())).isEqualTo(40);
        assertThat(fx(() -> run().status().end())).isEqualTo(111);

        down = false;
        click("#step");
        awaitStep(41);
        seek(111);
        assertThat(states()).isEqualTo(original);

        down = true;
        typeBounce("0.7");
        Scene tuned = fx(() -> run().stop());
        assertThat(TestRange.get(tuned, BOUNCE)).isEqualTo(0.7);
        assertThat(TestRange.get(tuned, "goal/BoxCollider2D/friction")).isEqualTo(0.1);
    }

    @Test
    void anEngineThatWillNotStartLeavesTheSceneAsItWas() {
        openOnPlainEngine();
        down = true;
        click("#simulate");
        awaitText("#notice-run .label", "The run cannot start: " + DEATH);
        click(onTimeline(3));
        assertThat(fx(() -> run().isStopped())).isTrue();
    }
}
