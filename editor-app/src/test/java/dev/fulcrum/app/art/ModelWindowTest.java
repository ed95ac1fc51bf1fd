package dev.fulcrum.app.art;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.app.EditorFixture;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.component.Model3D;
import dev.fulcrum.viewport.ViewportPane;
import dev.fulcrum.viewport.paint.ViewOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;

/** A model in the real window. */
class ModelWindowTest extends EditorFixture {

    private static final String SIGN = "v 0 0 0\nv 4 0 0\nv 0 4 0\nv %d 0 0\no board\nf 1 2 3\no arrow\nf 2 4 3\n";

    private static double width(ViewportPane pane) {
        return pane.view().bounds(List.of("sign")).size().x();
    }

    @Test
    void aModelLoadsIsPickedFollowsItsFileAndCanBeHidden() throws IOException {
        Path file = Files.writeString(folder.resolve("sign.obj"), SIGN.formatted(8));
        ViewportPane pane = open(Scene.of(Entity.of(
                        "sign", Transform3D.at(0, 0, 0), Model3D.TYPE.create().with(Model3D.SOURCE, file.toString()))))
                .viewport();
        await(() -> width(pane) == 8);
        await(() -> pane.camera().focus().x() > 1);

        click(onScreen(1, 2.5, 0));
        assertThat(selection()).containsExactly("sign");

        Files.writeString(file, SIGN.formatted(10));
        await(() -> width(pane) == 10);

        Node picker = fx(() -> window.current().inspector().lookupAll(".picker").stream()
                .filter(node -> "Node".equals(node.getAccessibleText()))
                .findFirst()
                .orElseThrow());
        click(picker, "Node");
        await(() -> Window.getWindows().stream()
                .anyMatch(each -> each.getScene().getFocusOwner() instanceof TextField search
                        && "Search nodes".equals(search.getAccessibleText())));
        write("board").type(KeyCode.ENTER);
        await(() -> width(pane) == 4);
        act("undo");
        await(() -> width(pane) == 10);

        act("view-colliders");
        assertThat(fx(() -> width(pane))).isZero();
        act("view-art");
        assertThat(fx(() -> width(pane))).isEqualTo(10);
        assertThat(pane.options()).doesNotContain(ViewOption.COLLIDERS);
    }
}
