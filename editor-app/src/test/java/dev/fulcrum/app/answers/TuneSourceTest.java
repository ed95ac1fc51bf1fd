package dev.fulcrum.app.answers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.app.window.OpenFile;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.scene.Check;
import dev.fulcrum.scene.Entity;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A prefab's ball falls at its gravity scale, which only a level that is not open confines to between 0.75 and 1. */
class TuneSourceTest extends RunFixture {
    private static final String SCALE = "ball/Rigidbody2D/gravity_scale";

    @BeforeEach
    void writeGame() throws IOException {
        Files.writeString(
                folder.resolve("ball.scene.json"),
                "{entities: [{id: 'ball', components: {Rigidbody2D: {body_type: 'dynamic', gravity_scale: 3}, CircleCollider2D: {}}}]}");
        String level =
                "{settings: {gravity: [0, -8]}, entities: [{id: 'a', instance: 'ball.scene.json'}], checks: [{step: 60, entity: 'a:ball', value: 'speed', min: %s, max: %s}]}";
        Files.writeString(folder.resolve("one.scene.json"), level.formatted(0, 24));
        Files.writeString(folder.resolve("two.scene.json"), level.formatted(6, 8));
    }

    private void vary(String file, String id) throws IOException {
        OpenFile read = OpenFile.read(folder.resolve(file));
        onFx(() -> window.open(read));
        select(id);
        click("#tab-tune");
        choose("#tune-add", id + " › Rigidbody", "Gravity scale");
        fill("#axis-low", "0");
        fill("#axis-high", "2");
    }

    private void tune() {
        click("#tune-start");
        awaitText("#tune-report", "Every check passes with these values");
        click("#tune-apply");
    }

    @Test
    void aPartsSourceIsTunedForEveryLevel() throws IOException {
        vary("one.scene.json", "a:ball");
        click("#axis-source");
        tune();
        await(() -> TestRange.get(window.current().session().scene(), "a:" + SCALE) < 3);
        assertThat(TestRange.get(
                        SceneFiles.load(folder.resolve("ball.scene.json")).scene(), SCALE))
                .isBetween(0.8, 0.95);
        assertThat(scene().entity("a").header().isSet(Entity.OVERRIDES)).isFalse();
        click("#axis-instance");
        assertThat(isShown("#tune-apply")).isFalse();
    }

    @Test
    void aSourceIsTunedFromItsOwnTab() throws IOException {
        vary("ball.scene.json", "ball");
        tune();
        assertThat(TestRange.get(scene(), SCALE)).isBetween(0.8, 0.95);
    }

    @Test
    void aSelectedInstanceOffersTheChecksOfItsOneBody() throws IOException {
        Files.writeString(folder.resolve("coin.scene.json"), """
                {"entities": [{"id": "coin", "components": {"CircleCollider2D": {"is_trigger": true}}}]}""");
        OpenFile read = OpenFile.read(Files.writeString(folder.resolve("coins.scene.json"), """
                {"entities": [{"id": "ball", "instance": "ball.scene.json"},
                  {"id": "near", "instance": "coin.scene.json"}, {"id": "far", "instance": "coin.scene.json"}]}"""));
        onFx(() -> window.open(read));
        select("ball");
        click("#tab-checks");
        choose("#check-add", "ball enters coin of far once");
        assertThat(scene().checks()).singleElement().satisfies(check -> {
            assertThat(check.get(Check.ENTITY)).isEqualTo("ball:ball");
            assertThat(check.get(Check.OTHER)).isEqualTo("far:coin");
        });
    }
}
