package dev.fulcrum.app.cli;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.component.ColliderFit;
import dev.fulcrum.scene.component.ColliderFit.Method;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options that say what shape to fit. */
final class FitFlags {
    private static final String METHODS =
            "primitive, box, free-box, sphere, capsule, cylinder, hull, mesh or decomposition";

    @Option(names = "--method", paramLabel = "METHOD", converter = Named.class, description = METHODS + ".")
    private @Nullable Method method;

    @Option(
            names = "--max-points",
            paramLabel = "N",
            description = "The most points in a hull, from 4 to 256. Default: 256.")
    private @Nullable Integer maxPoints;

    @Option(names = "--max-parts", paramLabel = "N", description = "The most hulls in a decomposition. Default: 32.")
    private @Nullable Integer maxParts;

    static final class Named implements ITypeConverter<Method> {
        @Override
        public Method convert(String name) {
            return Stream.of(Method.values())
                    .filter(each -> each.name().equalsIgnoreCase(name.replace('-', '_')))
                    .findFirst()
                    .orElseThrow(
                            () -> new TypeConversionException("'" + name + "' is not a method. Give " + METHODS + "."));
        }
    }

    boolean isGiven() {
        return method != null || maxPoints != null || maxParts != null;
    }

    /** A recipe with what the options say in place of its own. A limit on points alone asks for a hull. */
    Component over(Component recipe) {
        Method chosen = method != null
                ? method
                : maxPoints != null
                        ? Method.HULL
                        : maxParts != null ? Method.DECOMPOSITION : recipe.get(ColliderFit.METHOD);
        if (maxPoints != null && chosen != Method.HULL) {
            throw new BadValueException("--max-points limits a hull.", "Give --method hull, or leave it out.");
        }
        return with(
                with(recipe.with(ColliderFit.METHOD, chosen), ColliderFit.MAX_POINTS, "--max-points", maxPoints),
                ColliderFit.MAX_PARTS,
                "--max-parts",
                maxParts);
    }

    private static Component with(Component recipe, Field<Integer> field, String flag, @Nullable Integer value) {
        if (value != null && !field.range().contains(value)) {
            throw new BadValueException(
                    flag + " is " + value + ".",
                    "Give " + (int) field.range().min() + " to "
                            + (int) field.range().max() + ".");
        }
        return value == null ? recipe : recipe.with(field, value);
    }
}
