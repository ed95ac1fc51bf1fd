package dev.fulcrum.app.hierarchy;

import dev.fulcrum.inspector.field.Icon;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Instance;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.prefab.Overrides;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;

/** One row of the hierarchy. */
final class EntityCell extends ListCell<Outline.Row> {
    static final double INDENT = 14;
    /** Deeper rows are indented no further, so that their names stay in sight. */
    private static final int MOST_INDENTS = 8;

    private static final PseudoClass PICKED = PseudoClass.getPseudoClass("picked");
    private static final PseudoClass FADED = PseudoClass.getPseudoClass("faded");
    private static final PseudoClass LINKED = PseudoClass.getPseudoClass("linked");
    private static final PseudoClass OVERRIDDEN = PseudoClass.getPseudoClass("overridden");
    private static final PseudoClass ON = PseudoClass.getPseudoClass("on");

    private final HierarchyPane pane;
    private final StackPane fold = new StackPane();
    private final Icon icon = new Icon();
    private final StackPane badge = new StackPane(icon);
    private final Label name = new Label();
    private final StackPane eye = flag(Entity.HIDDEN);
    private final StackPane lock = flag(Entity.LOCKED);
    private final HBox line;
    private @Nullable TextField editor;

    EntityCell(HierarchyPane pane) {
        this.pane = pane;
        fold.setMinWidth(16);
        fold.getStyleClass().add("fold");
        fold.setOnMousePressed(event -> {
            pane.setExpanded(
                    getItem().id(), !pane.outline().isExpanded(getItem().id()));
            event.consume();
        });
        fold.setOnMouseClicked(MouseEvent::consume);
        badge.setMinWidth(20);
        name.setMaxWidth(Double.MAX_VALUE);
        name.setMinWidth(0);
        HBox.setHgrow(name, Priority.ALWAYS);
        line = new HBox(fold, badge, name, lock, eye);
        line.setAlignment(Pos.CENTER_LEFT);
        line.prefWidthProperty().bind(widthProperty().subtract(12));
        setPrefWidth(0);
        setOnMousePressed(this::press);
        setOnMouseClicked(this::click);
        hoverProperty().addListener((property, was, now) -> show());
    }

    @Override
    protected void updateItem(Outline.@Nullable Row row, boolean empty) {
        super.updateItem(row, empty);
        show();
    }

    /** The entity in this row, if there is one. */
    @Nullable
    Entity entity() {
        return isEmpty() || getItem() == null
                ? null
                : pane.session().scene().find(getItem().id());
    }

    void show() {
        Entity entity = entity();
        setGraphic(entity == null ? null : line);
        pseudoClassStateChanged(PICKED, entity != null && pane.isSelected(entity.id()));
        setEditing(entity != null && isVisible() && pane.isRenaming(entity.id()) ? entity : null);
        boolean overridden = entity != null
                && !Overrides.of(pane.session().scene(), entity.id()).isEmpty();
        pseudoClassStateChanged(OVERRIDDEN, overridden);
        if (entity == null) {
            setAccessibleText(null);
            return;
        }
        Scene scene = pane.session().scene();
        Outline.Row row = getItem();
        boolean hidden = entity.header().get(Entity.HIDDEN);
        boolean locked = entity.header().get(Entity.LOCKED);
        String kind = EntityIcons.kind(scene, entity);
        line.setPadding(new Insets(0, 0, 0, INDENT * Math.min(row.depth(), MOST_INDENTS)));
        fold.setVisible(row.hasChildren());
        draw(fold, row.hasChildren(), MaterialDesignC.CHEVRON_RIGHT);
        fold.getChildren().forEach(arrow -> arrow.setRotate(pane.outline().isExpanded(row.id()) ? 90 : 0));
        icon.setPicture(EntityIcons.icon(entity, row.hasChildren()));
        if (!badge.getStyleClass().contains(kind)) {
            badge.getStyleClass().setAll("badge", kind);
        }
        Instance instance = scene.instanceAt(entity.id());

        name.setText(scene.shortName(entity).replace('\n', ' ') + (overridden ? " •" : ""));
        pseudoClassStateChanged(LINKED, instance != null);
        draw(eye, hidden || isHover(), hidden ? MaterialDesignE.EYE_OFF_OUTLINE : MaterialDesignE.EYE_OUTLINE);
        draw(lock, locked || isHover(), locked ? MaterialDesignL.LOCK : MaterialDesignL.LOCK_OPEN_VARIANT_OUTLINE);
        eye.pseudoClassStateChanged(ON, hidden);
        lock.pseudoClassStateChanged(ON, locked);
        pseudoClassStateChanged(FADED, hidden || !scene.isActive(entity));
        setAccessibleText(entity.name() + ", " + kind + ", level " + (row.depth() + 1)
                + (pane.isSelected(entity.id()) ? ", selected" : "") + (hidden ? ", hidden" : "")
                + (locked ? ", locked" : "") + (instance == null ? "" : entity.isInstance() ? ", instance" : ", part")
                + (overridden ? ", overridden" : ""));
    }

    /** Most rows never show these icons, so each is made when it first can be seen. */
    private static void draw(StackPane place, boolean seen, Ikon picture) {
        if (seen && place.getChildren().isEmpty()) {
            place.getChildren().add(new Icon());
        }
        place.getChildren().forEach(icon -> ((Icon) icon).setPicture(picture));
    }

    private StackPane flag(Field<Boolean> field) {
        StackPane button = new StackPane();
        button.getStyleClass().addAll("flag", field.key().replace('_', '-'));
        button.setMinWidth(20);
        button.setOnMousePressed(event -> {
            pane.toggle(field, List.of(getItem().id()));
            event.consume();
        });
        button.setOnMouseClicked(MouseEvent::consume);
        return button;
    }

    private void setEditing(@Nullable Entity entity) {
        if (entity == null && editor != null) {
            boolean focused = editor.isFocused();
            editor = null;
            if (focused) {
                getListView().requestFocus();
            }
            line.getChildren().set(2, name);
        } else if (entity != null && editor == null) {
            TextField field = new TextField(pane.session().scene().shortName(entity));
            editor = field;
            field.setId("rename-field");
            field.setAccessibleText("Name");
            field.setOnAction(event -> pane.finishRenaming(field.getText()));
            field.setOnKeyPressed(event -> {
                if (event.getCode() == KeyCode.ESCAPE) {
                    pane.finishRenaming(null);
                    event.consume();
                }
            });
            field.focusedProperty().addListener((property, was, focused) -> {
                if (!focused && editor == field) {
                    pane.finishRenaming(field.getText());
                }
            });
            HBox.setHgrow(field, Priority.ALWAYS);
            line.getChildren().set(2, field);
            field.applyCss(); // until it has a skin, it drops what is typed
            field.requestFocus();
            field.selectAll();
        }
    }

    /** A press on a selected row keeps the selection, which may be about to be dragged. */
    private void press(MouseEvent event) {
        Entity entity = entity();
        if (entity == null) {
            getListView().requestFocus();
            pane.session().select(List.of());
        } else if (event.isShiftDown() || event.isShortcutDown() || !pane.isSelected(entity.id())) {
            pane.pick(getIndex(), event.isShiftDown(), event.isShortcutDown());
        } else {
            getListView().requestFocus();
        }
    }

    private void click(MouseEvent event) {
        if (entity() != null
                && editor == null
                && event.getButton() == MouseButton.PRIMARY
                && event.isStillSincePress()
                && !event.isShiftDown()
                && !event.isShortcutDown()) {
            pane.pick(getIndex(), false, false);
            if (event.getClickCount() == 2) {
                pane.frameSelection();
            }
        }
    }
}
