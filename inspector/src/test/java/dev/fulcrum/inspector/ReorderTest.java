package dev.fulcrum.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.CueRecord;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.codec.CueCodec;
import dev.fulcrum.scene.component.Script;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReorderTest extends PaneFixture {
    private static final Scene SCENE = Scene.of(Entity.of(
                    "cart",
                    Script.TYPE.create().with(Script.CODE, "// first"),
                    Script.TYPE.create().with(Script.CODE, "// second")))
            .with(Scene.CUES, List.of(CueCodec.encode(new Cue.Timed(3, Cue.set("cart/Script[1]/enabled", false)))));

    @Test
    void aCardMovesWithItsCuesAndItsFoldsAndUndoBringsItBack() {
        open(SCENE, "cart");
        click("#card-Script .fold");
        click("Script (2) actions");
        click("Move up");
        assertThat(scene().entity("cart").all(Script.TYPE))
                .extracting(script -> script.get(Script.CODE))
                .containsExactly("// second", "// first");
        assertThat(scene().cues().get(0).get(CueRecord.SET)).isEqualTo("cart/Script/enabled");
        assertThat(shown("#card-Script .field-source")).isPresent();
        assertThat(shown("#card-Script-1 .field-source")).isEmpty();
        onFx(session::undo);
        assertThat(scene()).isEqualTo(SCENE);
        assertThat(shown("#card-Script .field-source")).isEmpty();
        assertThat(shown("#card-Script-1 .field-source")).isPresent();
        click("Script actions");
        click("Move down");
        assertThat(value("cart", Script.TYPE, Script.CODE)).isEqualTo("// second");
    }
}
