package dev.fulcrum.simulation;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Field;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;

/** Edits of any field, made from its descriptor, so that a new field is tried as soon as it is declared. */
record RandomFields(SplittableRandom random, DoubleUnaryOperator size) {
    Cue cue(String path, Component component) {
        List<Field<?>> fields = component.type().fields();
        Field<?> field = fields.get(random.nextInt(fields.size()));
        return Cue.set(path + "/" + field.key(), random.nextInt(8) == 0 ? null : changed(component, field));
    }

    private <T> Object changed(Component component, Field<T> field) {
        List<T> choices = field.kind().choices();
        if (!choices.isEmpty()) {
            return field.kind().encode(choices.get(random.nextInt(choices.size())));
        }
        return switch (field.kind().form()) {
            case BOOLEAN -> random.nextBoolean();
            case INTEGER, BITS -> random.nextInt(-1, 8);
            default -> changed(field.kind().encode(component.get(field)));
        };
    }

    private Object changed(Object plain) {
        if (plain instanceof Double number) {
            return switch (random.nextInt(8)) {
                case 0 -> 0.0;
                case 1 -> -size.applyAsDouble(1);
                default -> size.applyAsDouble(number == 0 ? 1 : number);
            };
        }
        return plain instanceof List<?> list ? list.stream().map(this::changed).toList() : plain;
    }
}
