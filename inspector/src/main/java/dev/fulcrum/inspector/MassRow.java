package dev.fulcrum.inspector;

import dev.fulcrum.inspector.field.FieldRow;
import dev.fulcrum.inspector.field.Value;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody2D;
import dev.fulcrum.scene.validation.Masses;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A 2D body's mass. With auto mass on it shows what the colliders weigh, and giving another turns auto mass off. */
final class MassRow {
    /** A drag of more bodies than this stays fluid, and their mass catches up when it ends. */
    private static final int MOST_FOLLOWED = 50;

    private final Inspection inspection;
    private @Nullable Scene weighed;
    private @Nullable Masses masses;

    private MassRow(Inspection inspection) {
        this.inspection = inspection;
    }

    static FieldRow of(Inspection inspection, Value<Component> bodies) {
        MassRow row = new MassRow(inspection);
        Value<Component> real = inspection.value(Rigidbody2D.TYPE, row::read, row::write);
        return new FieldRow(bodies, Rigidbody.MASS, Value.field(real, Rigidbody.MASS));
    }

    private Stream<Component> read(Scene scene) {
        return inspection.ids().stream()
                .flatMap(id -> Stream.ofNullable(scene.find(id)))
                .flatMap(entity -> Stream.ofNullable(withRealMass(scene, entity)));
    }

    private Scene write(Scene scene, UnaryOperator<Component> change) {
        return scene.update(inspection.ids(), entity -> {
            Component before = withRealMass(scene, entity);
            Component after = before == null ? null : change.apply(before);
            return after == null || after.equals(before)
                    ? entity
                    : entity.with(
                            Slot.first(Rigidbody2D.TYPE),
                            isAutomatic(after) ? after.with(Rigidbody2D.AUTO_MASS, false) : after);
        });
    }

    private @Nullable Component withRealMass(Scene scene, Entity entity) {
        Component body = entity.find(Rigidbody2D.TYPE);
        if (body == null || !isAutomatic(body)) {
            return body;
        }
        double mass = massOf(scene, entity.id());
        return mass > 0 ? body.with(Rigidbody.MASS, mass) : body;
    }

    private static boolean isAutomatic(Component body) {
        return body.get(Rigidbody2D.AUTO_MASS) && Rigidbody.type(body).isDynamic();
    }

    @SuppressWarnings("ReferenceEquality") // the masses are kept for one version of the scene
    private double massOf(Scene scene, String id) {
        boolean dragging = inspection.session.isPreviewing() && inspection.ids().size() > MOST_FOLLOWED;
        Scene committed = inspection.session.committed();
        Scene wanted = dragging && committed.contains(id) ? committed : scene;
        if (masses == null || wanted != weighed) {
            weighed = wanted;
            masses = new Masses(wanted, inspection.session.assets());
        }
        return masses.of(id).mass();
    }
}
