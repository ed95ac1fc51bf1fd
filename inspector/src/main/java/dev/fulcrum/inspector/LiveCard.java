package dev.fulcrum.inspector;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.inspector.field.Controls;
import dev.fulcrum.inspector.field.Editor;
import dev.fulcrum.inspector.field.Fold;
import dev.fulcrum.inspector.field.LabelledLine;
import dev.fulcrum.inspector.field.ValueClipboard;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Mover2D;
import dev.fulcrum.scene.component.RayProbe;
import dev.fulcrum.simulation.EntityState;
import dev.fulcrum.simulation.Frame;
import dev.fulcrum.simulation.Hit;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** What the running world says of the selected entity. */
final class LiveCard {
    private static final int MOST_CONTACTS = 6;

    private final Inspection inspection;
    private final Fold fold = new Fold("Live", true, this::body);

    LiveCard(Inspection inspection) {
        this.inspection = inspection;
    }

    Editor editor() {
        fold.setIcon(MaterialDesignP.PULSE);
        VBox node = Controls.styled(
                new VBox(
                        Controls.styled(Controls.line(Controls.grow(fold.header())), "card-header"),
                        Controls.styled(fold.content(), "card-body")),
                "card",
                "live");
        node.setId("card-live");
        return new Editor(node, () -> {
            Controls.show(node, state() != null);
            if (node.isVisible()) {
                fold.refresh();
            }
        });
    }

    private @Nullable EntityState state() {
        Frame frame = inspection.frame();
        return frame == null || inspection.ids().size() != 1
                ? null
                : frame.state(inspection.ids().get(0));
    }

    private Editor body() {
        return Editor.column(
                List.of(
                        line(
                                "Position",
                                "position",
                                state -> vector(state.pose().position()) + " m"),
                        line("Velocity", "velocity", state -> isBody() ? vector(state.velocity()) + " m/s" : ""),
                        line(
                                "Speed",
                                "speed",
                                state -> isBody() ? fixed(state.velocity().length()) + " m/s" : ""),
                        line(
                                "Spin",
                                "angular_velocity",
                                state -> !isBody()
                                        ? ""
                                        : (isFlat()
                                                        ? fixed(state.angularVelocity()
                                                                .z())
                                                        : vector(state.angularVelocity()))
                                                + " °/s"),
                        line("Mass", "mass", state -> state.mass() > 0 ? Controls.brief(state.mass()) + " kg" : ""),
                        line("Sleep", "awake", state -> state.mass() == 0 ? "" : state.awake() ? "Awake" : "Asleep"),
                        line(
                                "Grounded",
                                "grounded",
                                state -> state.grounded() == null ? "" : state.grounded() ? "Yes" : "No"),
                        line("Probe", "hit.distance", this::probe),
                        line("Contacts", "", state -> inspection.knowsContacts ? contacts() : "")),
                0);
    }

    /** A line with no text is left out. */
    private Editor line(String name, String traced, Function<EntityState, String> text) {
        Label value = Controls.styled(new Label(), "live-value");
        value.setId("live-" + name.toLowerCase(Locale.ROOT));
        LabelledLine line = new LabelledLine(Controls.styled(new Label(name), "field-label"), value, 19);
        Controls.contextMenu(
                line,
                () -> Stream.concat(
                                Stream.of(Controls.item("Copy value", () -> ValueClipboard.copyText(value.getText()))),
                                inspection.hooks.checksFor(inspection.ids().get(0), traced).stream())
                        .toList());
        return new Editor(line, () -> {
            EntityState state = state();
            value.setText(state == null ? "" : text.apply(state));
            Controls.show(line, !value.getText().isEmpty());
        });
    }

    private Entity entity() {
        return inspection.entities().get(0);
    }

    private boolean isBody() {
        return entity().rigidbody() != null || entity().has(Mover2D.TYPE);
    }

    private boolean isFlat() {
        return entity().dimension() != Dimension.THREE_D;
    }

    private String probe(EntityState state) {
        Hit hit = state.hit();
        return !entity().has(RayProbe.TYPE)
                ? ""
                : hit == null ? "No hit" : name(hit.entity()) + " at " + fixed(hit.distance()) + " m";
    }

    /** One line whatever the number, so that the fields below stay still. */
    private String contacts() {
        Set<String> own = inspection.scene().subtree(entity().id()).stream()
                .map(Entity::id)
                .collect(Collectors.toSet());
        List<String> others = requireNonNull(inspection.frame()).contacts().stream()
                .filter(contact -> own.contains(contact.entity()) != own.contains(contact.other()))
                .map(contact -> own.contains(contact.entity()) ? contact.other() : contact.entity())
                .distinct()
                .toList();
        return others.isEmpty()
                ? "None"
                : others.size() + ": "
                        + others.stream().limit(MOST_CONTACTS).map(this::name).collect(Collectors.joining(", "));
    }

    private String name(String id) {
        Entity entity = inspection.scene().find(id);
        return entity == null ? id : entity.name();
    }

    private String vector(Vec3 value) {
        return fixed(value.x()) + ", " + fixed(value.y()) + (isFlat() ? "" : ", " + fixed(value.z()));
    }

    private static String fixed(double value) {
        return String.format(Locale.ROOT, "%.2f", Math.rint(value * 100) / 100 + 0.0);
    }
}
