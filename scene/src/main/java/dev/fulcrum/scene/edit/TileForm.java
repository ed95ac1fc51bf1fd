package dev.fulcrum.scene.edit;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.component.TileShape;
import dev.fulcrum.scene.geometry.Polygons;
import java.util.List;
import java.util.stream.IntStream;

/** The shapes that most tiles have. Flips give the other directions. */
public enum TileForm {
    SQUARE("Square"),
    SLOPE("Slope", 0, 0, 1, 0, 1, 1),
    LOW_SLOPE("Low slope", 0, 0, 1, 0, 1, 0.5),
    HIGH_SLOPE("High slope", 0, 0, 1, 0, 1, 1, 0, 0.5),
    HALF("Half", 0, 0, 1, 0, 1, 0.5, 0, 0.5),
    ROUND("Round", 0.5, 0.5),
    NOTHING("Nothing");

    private final String label;

    @SuppressWarnings("ImmutableEnumChecker") // the list is unmodifiable
    private final List<Vec2> points;

    TileForm(String label, double... numbers) {
        this.label = label;
        points = IntStream.range(0, numbers.length / 2)
                .mapToObj(i -> new Vec2(numbers[2 * i], numbers[2 * i + 1]))
                .toList();
    }

    public String label() {
        return label;
    }

    /** A value for a tile's shapes. */
    public List<Component> shapes() {
        Component shape = TileShape.TYPE
                .create()
                .with(TileShape.POINTS, this == SQUARE ? Polygons.rectangle(Vec2.ZERO, Vec2.ONE) : points);
        return this == NOTHING
                ? List.of()
                : List.of(this == ROUND ? shape.with(TileShape.SHAPE, TileShape.Shape.ROUND) : shape);
    }
}
