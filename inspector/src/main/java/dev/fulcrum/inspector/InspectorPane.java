package dev.fulcrum.inspector;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.inspector.field.Controls;
import dev.fulcrum.inspector.field.Editor;
import dev.fulcrum.inspector.field.Entry;
import dev.fulcrum.inspector.field.FieldRow;
import dev.fulcrum.inspector.field.SceneHome;
import dev.fulcrum.inspector.field.SettingEdits;
import dev.fulcrum.inspector.field.Value;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.document.Change;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.scene.edit.Template;
import dev.fulcrum.scene.edit.ValuePath;
import dev.fulcrum.simulation.Frame;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Shows and edits the selected entities, with an editor for each field that their components declare. */
public final class InspectorPane extends BorderPane {
    /** Live numbers cannot be read any faster. */
    private static final Duration LIVE_PERIOD = Duration.millis(100);

    private static final int MOST_FOLLOWED = 2000;
    private static final int MOST_SAMPLED = 200;
    private static final int MOST_PREPARED = 8;
    /** In pixels, for a pane that has no size yet. */
    private static final double LEAST_REHEARSED_WIDTH = 300;

    private final Inspection inspection;
    private final Consumer<Change> listener = this::changed;
    private final Map<Target, Card> cards = new HashMap<>();
    private final CardStack shownCards = new CardStack();
    private final PauseTransition liveRefresh = new PauseTransition(LIVE_PERIOD);
    private final EntityHeader header;
    /** What a selection shows besides its cards. */
    private final List<Editor> parts;

    private final Editor entities;
    private final Editor nothing;
    private final Editor live;
    private final ScrollPane scroll;

    private final Button add = Controls.button("Add Component", MaterialDesignP.PLUS, this::openAddComponent);

    private Runnable showDeclarations = () -> {};

    public InspectorPane(EditSession session, SceneHome home) {
        inspection = new Inspection(session, home);
        header = new EntityHeader(inspection);
        live = Editor.lazy(() -> new LiveCard(inspection).editor());

        Controls.style(this, "inspector");
        setId("inspector");

        parts = List.of(
                Editor.lazy(header::editor),
                Editor.lazy(() -> new InstanceCard(inspection).source()),
                Editor.lazy(() -> new PropertiesCard(inspection, () -> showDeclarations.run()).editor()),
                Editor.lazy(() -> new InstanceCard(inspection).overrides()),
                Editor.lazy(this::unsharedNote));
        List<Editor> column = new ArrayList<>(parts);
        column.add(
                2,
                new Editor(
                        shownCards,
                        () -> shownCards.show(Target.of(inspection.layouts()).stream()
                                .map(target -> card(target).editor())
                                .toList())));
        entities = Editor.column(column, 0);
        nothing = sceneFields();
        scroll = Controls.scrolling(new VBox(entities.node(), nothing.node()));
        add.setId("add-component");
        setCenter(scroll);
        // Below the fields, so that a slider stays under the pointer when a run starts.
        setBottom(new VBox(live.node(), Controls.styled(Controls.line(Controls.grow(add)), "footer")));
        liveRefresh.setOnFinished(event -> refresh());
        session.addListener(listener);
        refresh();
    }

    /** Shows a frame of the run, whose contacts are listed if it has them; null when the run has stopped. */
    public void showLive(@Nullable Frame frame) {
        boolean startsOrStops = frame == null || inspection.frame() == null;
        inspection.setFrame(frame);
        if (startsOrStops) {
            refresh();
        } else if (!inspection.ids().isEmpty() && inspection.ids().size() <= MOST_FOLLOWED) {
            liveRefresh.play();
        }
    }

    /** The Live card leaves out the contacts of an engine that does not report them. */
    public void setKnowsContacts(boolean known) {
        inspection.knowsContacts = known;
    }

    /** Shows those of a scene's problems that are about the selected entity, each in its card. */
    public void showProblems(List<Problem> problems) {
        inspection.setProblems(problems);
        refresh();
    }

    /** Selects a problem's entity, and scrolls to its field. */
    public void reveal(Problem problem) {
        inspection.session.select(List.of(problem.entity()));
        if (inspection.ids().isEmpty()) {
            return;
        }
        Target.of(inspection.layouts()).stream()
                .filter(target -> String.valueOf(target.slot()).equals(ProblemNotes.componentOf(problem)))
                .findFirst()
                .ifPresentOrElse(target -> scrollTo(card(target).reveal(ProblemNotes.keyOf(problem))), () -> {
                    header.reveal();
                    scroll.setVvalue(0);
                });
    }

    public void openAddComponent() {
        if (!inspection.ids().isEmpty() && getScene() != null) {
            ComponentMenus.openAdd(
                    inspection,
                    add,
                    type -> Target.of(inspection.layouts()).stream()
                            .filter(target -> target.type().equals(type))
                            .reduce((first, last) -> last)
                            .ifPresent(target -> scrollTo(card(target).reveal(""))));
        }
    }

    /** Puts a button on the card of a type of component. It is given the entity's id and the component's slot. */
    public void addButton(ComponentType type, String label, Ikon icon, BiConsumer<String, Slot> action) {
        inspection.hooks.buttons.add(new Hooks.CardButton(type, label, icon, action));
        remakeCards();
    }

    /** Adds controls to the cards of a type of component, under its main fields. They are refreshed with the card. */
    public void addSection(ComponentType type, Supplier<Editor> maker) {
        inspection.hooks.sections.add(new Hooks.CardSection(type, maker));
        remakeCards();
    }

    private void remakeCards() {
        if (!cards.isEmpty()) {
            cards.clear();
            shownCards.getChildren().clear();
            refresh();
        }
    }

    public void setInstanceCommands(InstanceCommands commands) {
        inspection.hooks.instanceCommands = commands;
    }

    /** Supplies the way to the settings' declared properties. */
    public void setOnShowDeclarations(Runnable show) {
        showDeclarations = show;
    }

    /** Adds to the context menu of each of a component's fields. */
    public void addFieldItems(Function<ValuePath, List<MenuItem>> items) {
        inspection.hooks.fieldItems.add(items);
    }

    /** Supplies the ways to make a check of an entity's id and one of its traced values; the value is empty for the entity as a whole. */
    public void setCheckItems(BiFunction<String, String, List<MenuItem>> items) {
        inspection.hooks.checkItems = items;
        refresh();
    }

    /**
     * The work of making the cards that the first selections will need, in pieces short enough to do between frames.
     * Made on demand in a program that has just started, they take a noticeable time.
     */
    public List<Runnable> preparation() {
        List<Entity> likely = Stream.concat(
                        inspection.scene().entities().stream().limit(MOST_SAMPLED),
                        Stream.of(Template.BOX_2D.at(Vec3.ZERO)))
                .toList();
        Map<Target, String> owners = new LinkedHashMap<>();
        Map<Target, Integer> counts = new HashMap<>();
        for (Entity entity : likely) {
            for (Target target : Target.of(List.of(entity))) {
                owners.putIfAbsent(target, entity.id());
                counts.merge(target, 1, Integer::sum);
            }
        }
        List<Runnable> pieces = new ArrayList<>();
        String first = likely.get(0).id();
        Stream.concat(parts.stream(), Stream.of(live)).forEach(part -> pieces.addAll(rehearsal(part, first)));
        owners.entrySet().stream()
                .sorted(Comparator.comparing(owner -> -counts.getOrDefault(owner.getKey(), 0)))
                .limit(MOST_PREPARED)
                .forEach(owner -> {
                    Card card = card(owner.getKey());
                    pieces.add(() -> shownCards.hold(card.editor().node()));
                    pieces.addAll(card.preparation());
                    pieces.addAll(rehearsal(card.editor(), owner.getValue()));
                });
        return pieces;
    }

    /** Fills an editor from an entity and lays it out, unseen. Once something is selected, the editors are in use. */
    private List<Runnable> rehearsal(Editor editor, String id) {
        Runnable fill = () -> {
            if (inspection.ids().isEmpty() && inspection.scene().contains(id)) {
                inspection.setIds(List.of(id));
                try {
                    editor.refresh();
                } finally {
                    inspection.setIds(List.of());
                }
            }
        };
        Runnable layOut = () -> {
            if (inspection.ids().isEmpty() && editor.node() instanceof Region region) {
                double width = Math.max(
                        LEAST_REHEARSED_WIDTH, scroll.getViewportBounds().getWidth());
                region.resize(width, region.prefHeight(width));
                region.layout();
            }
        };
        return List.of(fill, editor.node()::applyCss, layOut);
    }

    public void dispose() {
        inspection.session.removeListener(listener);
        liveRefresh.stop();
    }

    private Card card(Target target) {
        return cards.computeIfAbsent(target, key -> new Card(inspection, key));
    }

    /** A drag of thousands of entities stays fluid, and the fields catch up when it ends. */
    private void changed(Change change) {
        if (!inspection.session.isPreviewing() || inspection.ids().size() <= MOST_FOLLOWED || change.selects()) {
            refresh();
        }
        if (inspection.ids().isEmpty()
                || change.cause() == Change.Cause.PREVIEW
                || change.cause() == Change.Cause.DROPPED_PREVIEW) {
            return;
        }
        Entity was = change.before().scene().find(inspection.ids().get(0));
        Entity now =
                inspection.entities().isEmpty() ? null : inspection.entities().get(0);
        if (was != null && now != null) {
            followMoved(was, now);
            if (inspection.ids().size() == 1 && getScene() != null) {
                revealGained(was, now);
            }
        }
    }

    /** Cards are kept by index, so what is open on one goes along with its component, and what is half typed is dropped. */
    private void followMoved(Entity was, Entity now) {
        Map<Card, Map<String, Boolean>> folds = new HashMap<>();
        for (Target target : Target.of(inspection.layouts())) {
            Slot slot = target.slot();
            Slot old = slot == null ? null : formerSlot(was, now, slot);
            if (old != null && !old.equals(slot)) {
                folds.put(
                        card(target),
                        card(new Target(old, target.type(), target.fields())).folds());
            }
        }
        if (!folds.isEmpty()) {
            Entry.revertAll(shownCards);
            folds.forEach(Card::setFolds);
        }
    }

    private static @Nullable Slot formerSlot(Entity was, Entity now, Slot slot) {
        return was.slotOf(slot.type(), requireNonNull(now.find(slot)).identity());
    }

    /** Scrolls to a component that an entity has just gained, as from the Joint tool. */
    private void revealGained(Entity was, Entity now) {
        if (now.components().size() > was.components().size()) {
            Target.of(inspection.layouts()).stream()
                    .filter(target -> target.slot() != null && formerSlot(was, now, target.slot()) == null)
                    .reduce((first, last) -> last)
                    .ifPresent(target -> scrollTo(card(target).reveal("")));
        }
    }

    private void refresh() {
        if (!inspection.session.isScratch()) {
            inspection.setFrame(null);
        }
        List<String> selection = inspection.session.selection();
        if (!selection.equals(inspection.ids())) {
            inspection.setIds(selection);
            Entry.revertAll(this);
        }
        boolean any = !inspection.entities().isEmpty();
        Controls.show(entities.node(), any);
        Controls.show(getBottom(), any);
        Controls.show(nothing.node(), !any);
        (any ? List.of(entities, live) : List.of(nothing)).forEach(Editor::refresh);
    }

    private Editor unsharedNote() {
        Label note = Controls.styled(
                Controls.note("Components that only some of the selection have are not shown."), "aside");
        return new Editor(note, () -> {
            List<Entity> all = inspection.layouts();
            List<Slot> first = all.get(0).slots();
            Controls.show(
                    note,
                    all.stream()
                            .anyMatch(entity -> entity.components().size() != first.size()
                                    || first.stream().anyMatch(slot -> entity.find(slot) == null)));
        });
    }

    private Editor sceneFields() {
        Value<Component> scenes = Value.of(
                inspection.session,
                inspection.home,
                Scene.HEADER,
                scene -> Stream.of(scene.header()),
                (scene, change) -> scene.withHeader(change.apply(scene.header())),
                scene -> List.of());
        Label hint = Controls.styled(
                Controls.note("Select something in the viewport or the hierarchy to edit it here."), "aside");
        Editor column = Editor.column(List.of(
                new Editor(Controls.styled(new Label("Scene"), "entity-name"), () -> {}),
                new FieldRow(scenes, Scene.NAME).asEditor(),
                new FieldRow(SettingEdits.value(inspection.session, inspection.home), Settings.GRAVITY).asEditor(),
                new Editor(hint, () -> {})));
        Controls.styled(column.node(), "entity-header");
        return column;
    }

    private void scrollTo(Node node) {
        applyCss();
        layout();
        Node content = scroll.getContent();
        double spare = content.getLayoutBounds().getHeight()
                - scroll.getViewportBounds().getHeight();
        Bounds bounds = content.sceneToLocal(node.localToScene(node.getLayoutBounds()));
        double top = Math.min(
                bounds.getMinY(),
                bounds.getCenterY() - scroll.getViewportBounds().getHeight() / 2);
        scroll.setVvalue(spare > 0 ? Math.max(0, Math.min(1, top / spare)) : 0);
    }
}
