package dev.fulcrum.app.answers;

import dev.fulcrum.analysis.Checks;
import dev.fulcrum.analysis.Conditions;
import dev.fulcrum.analysis.Words;
import dev.fulcrum.inspector.field.Expression;
import dev.fulcrum.resources.json.JsonWriter;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Check;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.text.Wording;
import dev.fulcrum.scene.validation.Validator;
import dev.fulcrum.simulation.Event;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Every field of one check. It says back what the check asks, or why it cannot be used. */
final class CheckForm {
    private static final int MOST_IDS_OFFERED = 200;
    private static final String EVERY_STEP = "Every step";
    private static final List<String> TAKES = List.of(EVERY_STEP, "Only the largest", "Only the smallest");
    private static final List<String> VALUES = List.of(
            "position.x",
            "position.y",
            "position.z",
            "speed",
            "velocity.x",
            "velocity.y",
            "velocity.z",
            "rotation",
            "angular_velocity",
            "awake",
            "grounded",
            "hit.entity",
            "hit.distance",
            "impulse");

    private final Desk desk;
    private final Component original;
    private final boolean adds;
    private final Button accept = Controls.button("check-accept", "OK", () -> save(read()));
    private final GridPane grid = new GridPane();
    private final Map<Field<String>, TextField> texts = new LinkedHashMap<>();
    private final TextField first = field("first");
    private final TextField last = field("last");
    private final TextField min = field("min");
    private final TextField max = field("max");
    private final TextField exactly = field("equals");
    private final ComboBox<String> take = new ComboBox<>(FXCollections.observableArrayList(TAKES));
    private final CheckBox play = new CheckBox("Run scripts, as in Play");
    private final CheckBox replays = new CheckBox();
    private final List<Cue.Timed> input;
    private final Label meaning = Controls.paragraph("");

    CheckForm(Desk desk, Component check, boolean adds) {
        this.desk = desk;
        this.adds = adds;
        original = check;
        input = (check.get(Check.INPUT).isEmpty() ? desk.run().conditions() : Conditions.of(check)).input();
    }

    void show() {
        Scene scene = desk.session().scene();
        List<String> ids = scene.entities().stream()
                .map(Entity::id)
                .limit(MOST_IDS_OFFERED)
                .toList();
        Entity subject = scene.find(original.get(Check.ENTITY));
        Dimension dimension =
                subject == null ? desk.viewport().dimensionProperty().get() : subject.dimension();
        addText(Check.NAME, "What it protects", List.of());
        addText(Check.ENTITY, "", ids);
        addText(Check.VALUE, "Empty counts the events", VALUES);
        addText(
                Check.EVENT,
                "Empty checks the entity's value",
                Stream.of(Event.Type.values())
                        .filter(type -> type != Event.Type.OVERLAP || dimension != Dimension.THREE_D)
                        .map(type -> type.nameIn(dimension))
                        .toList());
        addText(Check.OTHER, "Any", ids);
        addRow("Steps", Controls.row(first, new Label("to"), last));
        addRow("Judge", take);
        addRow("Passes from", Controls.row(min, new Label("to"), max));
        addRow("Or equals", exactly);
        addRow("", input.isEmpty() ? play : new HBox(14, play, replays));
        fill();
        grid.setHgap(10);
        grid.setVgap(6);
        meaning.setId("check-meaning");
        meaning.setPrefSize(400, 52);
        meaning.setAlignment(Pos.TOP_LEFT);
        accept.setDefaultButton(true);
        HBox buttons = Controls.row(
                accept,
                Controls.button("check-cancel", "Cancel", desk.workspace().sheets()::close));
        buttons.getStyleClass().add("sheet-buttons");
        Stream.concat(texts.values().stream(), Stream.of(first, last, min, max, exactly))
                .forEach(field -> field.textProperty().addListener((property, was, now) -> review()));
        take.setOnAction(event -> review());
        replays.setOnAction(event -> review());
        review();
        desk.workspace().sheets().show(title(), Controls.styled(new VBox(10, grid, meaning, buttons)));
    }

    private String title() {
        return adds ? "Add Check" : "Edit Check";
    }

    private static TextField field(String name) {
        TextField field = new TextField();
        field.setId("check-" + name);
        field.setAccessibleText(name);
        field.setPrefColumnCount(6);
        HBox.setHgrow(field, Priority.ALWAYS);
        return field;
    }

    private void addText(Field<String> field, String prompt, List<String> offers) {
        ComboBox<String> box = new ComboBox<>(FXCollections.observableArrayList(offers));
        box.setEditable(true);
        box.setValue(original.get(field));
        box.setPromptText(prompt);
        TextField text = offers.isEmpty() ? new TextField() : box.getEditor();
        text.setText(original.get(field));
        text.setId("check-" + field.key());
        if (offers.isEmpty()) {
            text.setPromptText(prompt);
        }
        texts.put(field, text);
        addRow(field.label(), Controls.described(offers.isEmpty() ? text : box, field.help()));
    }

    private void addRow(String name, Region control) {
        Label label = new Label(name);
        label.setLabelFor(control);
        label.setMinWidth(Region.USE_PREF_SIZE);
        control.setMaxWidth(Double.MAX_VALUE);
        GridPane.setHgrow(control, Priority.ALWAYS);
        grid.addRow(grid.getRowCount(), label, control);
    }

    private void fill() {
        first.setText(String.valueOf(Checks.firstStep(original)));
        last.setText(original.isSet(Check.STEPS) ? String.valueOf(Checks.lastStep(original)) : "");
        last.setPromptText("Only that step");
        min.setText(original.isSet(Check.MIN) ? Wording.number(original.get(Check.MIN)) : "");
        min.setPromptText("No least");
        max.setText(original.isSet(Check.MAX) ? Wording.number(original.get(Check.MAX)) : "");
        max.setPromptText("No most");
        Object wanted = original.get(Check.EQUALS).value();
        exactly.setText(
                !original.isSet(Check.EQUALS)
                        ? ""
                        : wanted instanceof Double number ? Wording.number(number) : JsonWriter.line(wanted));
        exactly.setPromptText("A number, a name, true, false or null");
        take.setValue(
                !original.isSet(Check.TAKE)
                        ? EVERY_STEP
                        : TAKES.get(original.get(Check.TAKE) == Check.Take.MAX ? 1 : 2));
        play.setSelected(original.get(Check.PLAY));
        replays.setText("Replay " + Words.count(input.size(), "input"));
        replays.setSelected(!original.get(Check.INPUT).isEmpty());
    }

    private Component read() {
        Component check = original;
        for (Map.Entry<Field<String>, TextField> text : texts.entrySet()) {
            String typed = text.getValue().getText();
            check = check.with(text.getKey(), typed == null || typed.isBlank() ? null : typed.strip());
        }
        boolean range = !last.getText().isBlank();
        return new Conditions(play.isSelected(), replays.isSelected() ? input : List.of())
                .imposeOn(check)
                .with(Check.STEP, range ? null : step(first))
                .with(Check.STEPS, range ? List.of(step(first), step(last)) : null)
                .with(
                        Check.TAKE,
                        take.getValue().equals(EVERY_STEP)
                                ? null
                                : take.getValue().equals(TAKES.get(1)) ? Check.Take.MAX : Check.Take.MIN)
                .with(Check.MIN, bound(min))
                .with(Check.MAX, bound(max))
                .with(Check.EQUALS, exact(exactly.getText().strip()));
    }

    private static int step(TextField field) {
        return Check.STEP.check(Kind.INTEGER.decode(Expression.evaluate(field.getText())));
    }

    private static @Nullable Double bound(TextField field) {
        return field.getText().isBlank() ? null : Expression.evaluate(field.getText());
    }

    private static @Nullable Data exact(String text) {
        return switch (text) {
            case "" -> null;
            case "null" -> Data.NULL;
            case "true", "false" -> new Data(Boolean.valueOf(text));
            default ->
                new Data(
                        text.matches("[-+]?[.,]?\\d[\\d.,]*(?i:e[-+]?\\d+)?")
                                ? (Object) Expression.evaluate(text)
                                : text.replaceFirst("^\"(.*)\"$", "$1"));
        };
    }

    private void review() {
        Optional<String> fault = fault();
        meaning.setText(fault.orElseGet(() -> "Passes if " + Words.demand(read()) + "."));
        meaning.getStyleClass().setAll("label", fault.isPresent() ? "bad" : "muted");

        accept.setDisable(fault.isPresent());
    }

    private Optional<String> fault() {
        try {
            Component check = read();
            if (check.isSet(Check.MIN) && check.isSet(Check.MAX) && check.get(Check.MIN) > check.get(Check.MAX)) {
                return Optional.of("The least that passes is more than the most. Swap them.");
            }
            // Ids are all that a check's rules read of the scene.
            Scene scene = desk.session().scene();
            List<Entity> named = Stream.of(Check.ENTITY, Check.OTHER)
                    .filter(check::isSet)
                    .map(side -> Entity.of(scene.entity(check.get(side)).id()))
                    .distinct()
                    .toList();
            return Validator.validate(
                            Scene.EMPTY.withEntities(named).with(Scene.CHECKS, List.of(check.without(Check.INPUT))),
                            Assets.NONE)
                    .stream()
                    .filter(Problem::isError)
                    .findFirst()
                    .map(error -> error.reason() + " " + error.remedy());
        } catch (BadValueException unreadable) {
            return Optional.ofNullable(unreadable.getMessage());
        }
    }

    private void save(Component check) {
        desk.workspace().sheets().close();
        desk.session().edit(title(), scene -> {
            List<Component> checks = new ArrayList<>(scene.checks());
            int index = adds ? -1 : checks.indexOf(original);
            if (index < 0) {
                checks.add(check);
            } else {
                checks.set(index, check);
            }
            return scene.with(Scene.CHECKS, List.copyOf(checks));
        });
        desk.workspace().showPanel(AnswersFeature.CHECKS);
    }
}
