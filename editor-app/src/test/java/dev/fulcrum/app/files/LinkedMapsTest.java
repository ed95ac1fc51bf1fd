package dev.fulcrum.app.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.app.EditorFixture;
import dev.fulcrum.app.SampleScenes;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.edit.ValuePath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class LinkedMapsTest extends EditorFixture {
    private static final String LEDGE = "<object id='1' name='ledge' x='0' y='0' width='64' height='16'/>";
    private static final String POST = "<object id='2' name='post' x='0' y='32' width='16' height='32'/>";

    private Path writeMap(String objects) throws IOException {
        return Files.writeString(
                folder.resolve("room.tmx"),
                "<map orientation='orthogonal' width='4' height='4' tilewidth='16' tileheight='16'><objectgroup id='1' name='walls'>"
                        + objects + "</objectgroup></map>");
    }

    private void importMap(String action) throws IOException {
        chosenFiles.add(writeMap(LEDGE + POST));
        act(action);
        find("#pixels-per-metre");
        click(".sheet-layer .accent");
        await(() -> named("ledge").isPresent());
    }

    private Optional<Entity> named(String name) {
        return window.current().session().scene().entities().stream()
                .filter(entity -> entity.name().equals(name))
                .findFirst();
    }

    @Test
    void theSceneFollowsItsMapAndKeepsTheUsersWork() throws IOException {
        open(SampleScenes.yard());
        importMap("import");
        String ledge = fx(() -> named("ledge")).orElseThrow().id();
        select(ledge);
        click("#card-BoxCollider2D .field-friction .text-field");
        shortcut(KeyCode.A);
        write("0.125");
        type(KeyCode.ENTER);
        select();
        act("create-character-2d");
        String added = selection().get(0);
        chosenFiles.add(folder.resolve("level.scene.json"));
        shortcut(KeyCode.S);
        await(() -> !window.current().session().isModified());

        // Unreadable for good, and then whole again.
        Files.writeString(folder.resolve("room.tmx"), "<map orientation='orthogonal'><objectgr");
        await(() -> named("ledge").isEmpty());
        writeMap("<object id='3' name='door' x='48' y='32' width='16' height='32'/>"
                + LEDGE.replace("ledge", "shelf").replace("x='0'", "x='32'"));
        await(() -> named("door").isPresent());
        assertThat(scene().entity(ledge).name()).isEqualTo("shelf");
        assertThat(scene().worldPose(ledge).position().x()).isEqualTo(4);
        assertThat(ValuePath.parse(ledge + "/BoxCollider2D/friction").get(scene()))
                .isEqualTo(0.125);
        assertThat(fx(() -> named("post"))).isEmpty();
        assertThat(scene().contains(added)).isTrue();
        assertThat(fx(workspace().session()::isModified)).isFalse();

        act("import-remarks");
        assertThat(((TextArea) find("#conversion-report")).getText()).contains("room.tmx:", "A metre is 16 pixels");
    }

    @Test
    void aMapJoinsTheOpenSceneAsOneEdit() throws IOException {
        Workspace tab = open(SampleScenes.yard());
        importMap("import-here");
        assertThat(workspace()).isSameAs(tab);
        assertThat(selection()).containsExactly("room");
        act("undo");
        assertThat(scene()).isEqualTo(SampleScenes.yard());
    }

    @Test
    void aPlainCopyHasNoInstance() throws IOException {
        open(SampleScenes.yard());
        importMap("import-copy");
        assertThat(scene().entities())
                .noneMatch(Entity::isInstance)
                .extracting(Entity::id)
                .contains("ledge");
    }
}
