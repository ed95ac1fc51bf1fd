package dev.fulcrum.app.files;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.javafx.scene.input.DragboardHelper;
import com.sun.javafx.tk.Toolkit;
import dev.fulcrum.app.EditorFixture;
import dev.fulcrum.app.SampleScenes;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.BoxCollider2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.input.DataFormat;
import javafx.scene.input.DragEvent;
import javafx.scene.input.Dragboard;
import javafx.scene.input.TransferMode;
import org.junit.jupiter.api.Test;

class ConversionsTest extends EditorFixture {
    @Test
    void anExportedFileImportsAsANewUnsavedScene() {
        open(SampleScenes.yard());
        Path file = folder.resolve("yard.json");
        chosenFiles.addAll(List.of(file, file));
        act("export-b2djson");
        find("Exported yard.json");

        int tabs = fx(window::workspaces).size();
        act("import-copy");
        await(() -> window.workspaces().size() > tabs);
        assertThat(scene().entities()).extracting(Entity::id).contains("floor", "ball");
        assertThat(scene().entity("ball").localPose().position().xy()).isEqualTo(new Vec2(-3, 2));
        assertThat(workspace().openFile().file()).isNull();
    }

    @Test
    void aDroppedMapIsImportedAtTheScaleGiven() throws IOException {
        Path map = Files.writeString(folder.resolve("room.tmx"), """
                <map orientation="orthogonal" width="4" height="4" tilewidth="16" tileheight="16">
                  <objectgroup name="walls"><object id="1" name="ledge" x="0" y="0" width="64" height="16"/></objectgroup>
                </map>
                """);
        open(SampleScenes.yard());
        drop(map);

        click("#pixels-per-metre");
        write("32");
        click(".sheet-layer .accent");
        await(() -> window.current().session().scene().contains("room"));
        assertThat(scene().entity("room:object-1").find(BoxCollider2D.TYPE).get(BoxCollider2D.SIZE))
                .isEqualTo(new Vec2(2, 0.5));
    }

    /** Sends the event of a drop from a file manager; the headless toolkit's own drag and drop throws now and then. */
    private void drop(Path file) {
        Node target = viewport();
        onFx(() -> {
            Dragboard board =
                    DragboardHelper.createDragboard(Toolkit.getToolkit().createLocalClipboard());
            board.setContent(Map.of(DataFormat.FILES, List.of(file.toFile())));
            target.fireEvent(
                    new DragEvent(DragEvent.DRAG_DROPPED, board, 0, 0, 0, 0, TransferMode.COPY, null, null, null));
        });
    }
}
