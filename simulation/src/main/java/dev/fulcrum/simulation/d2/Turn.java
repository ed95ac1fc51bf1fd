package dev.fulcrum.simulation.d2;

import dev.fulcrum.scene.PortableMath;

/** The sine and cosine of a step's turn, by Taylor series: the same on every machine, and far quicker than PortableMath. */
final class Turn {
    private static final double SERIES_LIMIT = 0.8;

    private Turn() {}

    static double sin(double radians) {
        if (Math.abs(radians) > SERIES_LIMIT) {
            return PortableMath.sin(radians);
        }
        double square = radians * radians;
        return radians
                * (1
                        + square
                                * (-1.0 / 6
                                        + square
                                                * (1.0 / 120
                                                        + square
                                                                * (-1.0 / 5040
                                                                        + square
                                                                                * (1.0 / 362880
                                                                                        + square
                                                                                                * (-1.0
                                                                                                        / 39916800))))));
    }

    static double cos(double radians) {
        if (Math.abs(radians) > SERIES_LIMIT) {
            return PortableMath.cos(radians);
        }
        double square = radians * radians;
        return 1
                + square
                        * (-0.5
                                + square
                                        * (1.0 / 24
                                                + square
                                                        * (-1.0 / 720
                                                                + square * (1.0 / 40320 + square * (-1.0 / 3628800)))));
    }
}
