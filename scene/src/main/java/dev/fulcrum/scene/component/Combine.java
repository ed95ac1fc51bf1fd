package dev.fulcrum.scene.component;

/** How two colliders' values make the pair's. Where the two sides name different modes, the earlier one counts. */
public enum Combine {
    AVERAGE,
    MINIMUM,
    MAXIMUM,
    MULTIPLY;

    public double apply(double first, double second) {
        return switch (this) {
            case AVERAGE -> (first + second) / 2;
            case MINIMUM -> Math.min(first, second);
            case MAXIMUM -> Math.max(first, second);
            case MULTIPLY -> first * second;
        };
    }
}
