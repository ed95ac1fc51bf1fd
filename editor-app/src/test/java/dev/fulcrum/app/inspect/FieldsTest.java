package dev.fulcrum.app.inspect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.app.EditorFixture;
import dev.fulcrum.app.run.RunController;
import dev.fulcrum.app.window.OpenFile;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.Collider2D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.component.Script;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.scene.edit.Structure;
import dev.fulcrum.scene.edit.Template;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

/** The inspector's fields, where they meet the rest of the window. */
class FieldsTest extends EditorFixture {
    private static final String IMAGE = "art/characters/main/hero.png";

    private static Scene holding(Component component) {
        return Scene.of(Entity.of("a", Transform2D.at(0, 0), component));
    }

    private void openIn(Path place, Scene scene) throws IOException {
        Files.createDirectories(place);
        onFx(() -> window.open(OpenFile.untitled(scene, new FileAssets(place))));
        select("a");
    }

    private Path openSprite() throws IOException {
        Path image = folder.resolve("one").resolve(IMAGE);
        Files.createDirectories(image.getParent());
        ImageIO.write(new BufferedImage(2, 2, BufferedImage.TYPE_INT_ARGB), "png", image.toFile());
        openIn(folder.resolve("one"), holding(Sprite2D.TYPE.create().with(Sprite2D.IMAGE, IMAGE)));
        return image;
    }

    private void choose(String item, String place) {
        Node node = find(place);
        Point2D at = centreOf(node);
        onFx(() -> node.fireEvent(new ContextMenuEvent(
                ContextMenuEvent.CONTEXT_MENU_REQUESTED, 0, 0, at.getX(), at.getY(), false, null)));
        click(item);
    }

    private String image() {
        return scene().entity("a").find(Sprite2D.TYPE).get(Sprite2D.IMAGE);
    }

    private Node focused() {
        return fx(() -> window.stage().getScene().getFocusOwner());
    }

    @Test
    void pastedValuesNameTheSameFileFromAnotherFolder() throws IOException {
        openSprite();
        choose("Copy values", "#card-Sprite2D .card-header");
        openIn(folder.resolve("two/levels"), holding(Sprite2D.TYPE.create()));
        choose("Paste values", "#card-Sprite2D .card-header");
        assertThat(image()).isEqualTo("../../one/" + IMAGE);
    }

    @Test
    void aPastedValueNamesTheSameFileInASceneWithNoFolder() throws IOException {
        Path image = openSprite();
        choose("Copy value", ".field-image");
        open(holding(Sprite2D.TYPE.create()));
        select("a");
        choose("Paste value", ".field-image");
        assertThat(workspace().openFile().assets().locate(image())).isEqualTo(image);
    }

    @Test
    void aFileFieldShowsTheNameUntilThePathIsEdited() throws IOException {
        openSprite();
        TextField field = (TextField) find(".field-image .text-field");
        assertThat(fx(() -> field.getText())).isEqualTo("…/hero.png");
        click(".field-image .text-field");
        assertThat(fx(field::getSelectedText)).isEqualTo(IMAGE);
        push(KeyCode.TAB);
        assertThat(fx(() -> field.getText())).isEqualTo("…/hero.png");
        assertThat(image()).isEqualTo(IMAGE);
    }

    @Test
    void aNewPropertyAndANewTagAreTypedStraightAway() {
        open(holding(Script.TYPE.create()));
        select("a");
        click(".field-properties .add");
        write("speed").push(KeyCode.TAB).write("4").push(KeyCode.ENTER);
        assertThat(scene().entity("a").find(Script.TYPE).get(Script.PROPERTIES))
                .isEqualTo(Map.of("speed", new Data(4.0)));

        click("Id, parent, world and tags");
        click(".field-tags .add");
        write("enemy").push(KeyCode.ENTER);
        assertThat(scene().entity("a").header().get(Entity.TAGS)).containsExactly("enemy");
    }

    @Test
    void withAutoMassTheMassIsTheBodysUntilAnotherIsTyped() {
        Component box = BoxCollider2D.TYPE.create().with(BoxCollider2D.SIZE, new Vec2(2, 1.5));
        Entity cargo = Entity.of("cargo", Transform2D.at(0, 2), box.with(Collider2D.DENSITY, 2.0))
                .with(Entity.PARENT, "a");
        Scene start = Scene.of(Entity.of("a", Transform2D.at(0, 0), Rigidbody2D.of(BodyType.DYNAMIC), box), cargo);
        open(start);
        select("a");
        click("Box Collider 2D"); // folds its card, which brings the body's into sight
        TextField mass = (TextField) find(".field-mass .text-field");
        assertThat(mass.getText()).isEqualTo("9");
        edit(scene -> Structure.delete(scene, List.of("cargo")));
        assertThat(mass.getText()).isEqualTo("3");

        click(mass, "Mass");
        write("*=2").push(KeyCode.ENTER);
        assertThat(scene().entity("a").rigidbody())
                .isEqualTo(Rigidbody2D.of(BodyType.DYNAMIC)
                        .with(Rigidbody2D.AUTO_MASS, false)
                        .with(Rigidbody.MASS, 6.0));
        shortcut(KeyCode.Z);
        assertThat(mass.getText()).isEqualTo("3");

        edit(scene -> start.update(List.of("cargo"), entity -> entity.with(Entity.LAYER, "unknown")));
        assertThat(mass.getText()).as("a body with an error cannot be weighed").isEqualTo("1");
    }

    @Test
    void inPlayEnterHandsTheKeyboardBackToTheGameUnlessTheValueIsRefused() {
        RunController run = open(Scene.of(
                        Template.GROUND_2D.at(new Vec3(0, -1.3, 0)), Template.CHARACTER_2D.at(Vec3.ZERO)))
                .run();
        push(KeyCode.F5);
        await(() -> Boolean.TRUE.equals(run.frame().state("character").grounded()));
        String gravity = ".field-gravity .text-field";
        click(gravity);
        write("oops").push(KeyCode.ENTER);
        assertThat(focused()).isSameAs(find(gravity));
        write("0.5").push(KeyCode.ENTER);
        assertThat(focused()).isSameAs(viewport());
        press(KeyCode.SPACE);
        await(() -> run.frame().state("character").pose().position().y() > 0.3);
        release(KeyCode.SPACE);
        assertThat(((TextField) find(gravity)).getText()).isEqualTo("0.5");

        click(gravity);
        push(KeyCode.ESCAPE);
        assertThat(focused()).isSameAs(viewport());
    }
}
