package dev.fulcrum.app.hierarchy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.app.EditorFixture;
import dev.fulcrum.app.SampleScenes;
import dev.fulcrum.app.window.OpenFile;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.document.Document;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class HierarchyPaneTest extends EditorFixture {
    private final Scene yard = SampleScenes.yard();

    @BeforeEach
    void openYard() {
        open(yard);
    }

    @Test
    void selectsByPointerAndKeyboard() {
        click(at("floor", 0.5));
        press(KeyCode.SHIFT);
        click(at("Café cart", 0.5));
        release(KeyCode.SHIFT);
        assertThat(selection()).containsExactly("floor", "ball", "cart");
        press(KeyCode.SHORTCUT);
        click(at("ball", 0.5));
        release(KeyCode.SHORTCUT);
        assertThat(selection()).containsExactly("floor", "cart");
        push(KeyCode.END).push(KeyCode.RIGHT).push(KeyCode.RIGHT);
        assertThat(selection()).containsExactly("wheel");
        push(KeyCode.LEFT).push(KeyCode.LEFT);
        assertThat(selection()).containsExactly("cart");
        assertThat(names()).doesNotContain("wheel");
        select("wheel");
        assertThat(names()).contains("wheel");
    }

    @Test
    void draggingReparentsInPlaceAndReorders() {
        dragBetween(at("ball", 0.5), at("Café cart", 0.5));
        assertThat(scene().entity("ball").parent()).isEqualTo("cart");
        assertThat(scene().worldPose("ball").position().distance(new Vec3(-3, 2, 0)))
                .isLessThan(1e-6);
        dragBetween(at("Café cart", 0.5), at("wheel", 0.5));
        assertThat(scene().entity("cart").parent()).isNull();
        dragBetween(at("wheel", 0.5), at("floor", 0.1));
        assertThat(scene().roots()).extracting(Entity::id).containsExactly("wheel", "floor", "cart");
        shortcut(KeyCode.Z);
        shortcut(KeyCode.Z);
        assertThat(scene()).isEqualTo(yard);
    }

    @Test
    void aPartThatIsDroppedBelowTheRowsStaysInItsInstance() throws IOException {
        Files.writeString(folder.resolve("cart.scene.json"), "{entities: [{id: 'axle', name: 'Axle'}]}");
        OpenFile level = OpenFile.read(Files.writeString(
                folder.resolve("level.scene.json"), "{entities: [{id: 'a', instance: 'cart.scene.json'}]}"));
        onFx(() -> window.open(level));
        select("a:axle");
        dragBetween(at("Axle", 0.5), at("Axle", 5));
        assertThat(failures).isEmpty();
        assertThat(scene().entity("a:axle").parent()).isEqualTo("a");
    }

    @Test
    void renamesHidesAndLocksWithUndo() {
        click(at("ball", 0.5));
        push(KeyCode.F2);
        find("#rename-field");
        write("Orb").push(KeyCode.ENTER);
        assertThat(names()).contains("Orb");
        push(KeyCode.F2);
        find("#rename-field");
        write("No").push(KeyCode.ESCAPE);
        click(row("Orb").lookup(".editor-hidden"), "The eye");
        click(row("Orb").lookup(".editor-locked"), "The padlock");
        assertThat(scene().entity("ball"))
                .isEqualTo(yard.entity("ball")
                        .with(Entity.NAME, "Orb")
                        .with(Entity.HIDDEN, true)
                        .with(Entity.LOCKED, true));
        IntStream.range(0, 3).forEach(each -> shortcut(KeyCode.Z));
        assertThat(scene()).isEqualTo(yard);
    }

    @Test
    void aRowShowsItsEyeUnderThePointerOrWhileItIsHidden() {
        edit(scene -> scene.update("floor", floor -> floor.with(Entity.HIDDEN, true)));
        await(() -> showsEye("floor"));
        assertThat(showsEye("ball")).isFalse();
        moveTo(at("ball", 0.5));
        await(() -> showsEye("ball"));
    }

    private boolean showsEye(String name) {
        Parent eye = (Parent) row(name).lookup(".editor-hidden");
        return fx(() -> eye.getOpacity() == 1 && !eye.getChildrenUnmodifiable().isEmpty());
    }

    @Test
    void aGroupStaysOpenWhenItsFirstNameChangesItsId() {
        select("floor", "ball");
        shortcut(KeyCode.G);
        select("ball");
        select("group");
        push(KeyCode.F2);
        find("#rename-field");
        write("Court").push(KeyCode.ENTER);
        assertThat(selection()).containsExactly("court");
        assertThat(names()).containsSequence("Court", "floor", "ball");
        shortcut(KeyCode.Z);
        assertThat(names()).containsSequence("group", "floor", "ball");
    }

    @Test
    void searchesByNameComponentAndLayer() {
        assertThat(new EntitySearch("CAFE").find(new Document(yard, false)))
                .extracting(Entity::id)
                .containsExactly("cart");
        assertThat(new EntitySearch("layer:toys").find(new Document(yard, false)))
                .extracting(Entity::id)
                .containsExactly("ball");
        assertThat(new EntitySearch("circle default").find(new Document(yard, false)))
                .extracting(Entity::id)
                .containsExactly("wheel");
        shortcut(KeyCode.F);
        write("circle");
        assertThat(names()).containsExactly("ball", "wheel");
        push(KeyCode.ENTER);
        assertThat(selection()).containsExactly("ball", "wheel");
    }

    private List<EntityCell> rows() {
        settle();
        return fx(() -> lookup("#hierarchy .list-cell").<EntityCell>queryAll().stream()
                .filter(cell -> cell.isVisible() && cell.entity() != null)
                .sorted(Comparator.comparingInt(EntityCell::getIndex))
                .toList());
    }

    private List<String> names() {
        return rows().stream()
                .map(cell -> ((Label) cell.lookup(".label")).getText())
                .toList();
    }

    private Node row(String name) {
        return rows().get(names().indexOf(name));
    }

    private Point2D at(String name, double down) {
        Node row = row(name);
        return fx(() -> row.localToScreen(90, 22 * down));
    }
}
