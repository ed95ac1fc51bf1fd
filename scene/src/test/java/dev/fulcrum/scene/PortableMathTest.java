package dev.fulcrum.scene;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import org.junit.jupiter.api.Test;

class PortableMathTest {
    private static final int TRIALS = 200_000;

    private final Random dice = new Random(1);

    private double anySize(int least, int most) {
        return dice.nextDouble(-1, 1) * Math.pow(2, dice.nextInt(least, most));
    }

    @Test
    void sinesAndCosinesHaveStrictMathsBits() {
        for (int i = 0; i < TRIALS; i++) {
            double angle = i % 4 == 0 ? Math.toRadians(7.5 * dice.nextInt(-999, 999)) : anySize(-40, 19);
            assertEquals(StrictMath.sin(angle), PortableMath.sin(angle), () -> "sin " + angle);
            assertEquals(StrictMath.cos(angle), PortableMath.cos(angle), () -> "cos " + angle);
        }
        assertEquals(-0.0, PortableMath.sin(-0.0));
        assertEquals(Double.NaN, PortableMath.cos(Double.POSITIVE_INFINITY));
    }

    @Test
    void aHugeAngleIsRightToWithinItsOwnRounding() {
        for (int i = 0; i < 1000; i++) {
            double angle = anySize(20, 45);
            assertEquals(StrictMath.sin(angle), PortableMath.sin(angle), Math.max(1e-15, Math.ulp(angle)));
            assertEquals(StrictMath.cos(angle), PortableMath.cos(angle), Math.max(1e-15, Math.ulp(angle)));
        }
    }

    @Test
    void arcTangentsHaveStrictMathsBits() {
        double[] edges = {0.0, -0.0, 1, -1, 1e-300, -1e300, Double.NaN};
        for (int i = 0; i < TRIALS; i++) {
            double y = i % 9 == 0 ? edges[dice.nextInt(edges.length)] : anySize(-35, 35);
            double x =
                    i % 7 == 0 ? edges[dice.nextInt(edges.length)] : i % 2 == 0 ? y * anySize(0, 3) : anySize(-35, 35);
            if (Double.isFinite(x) || Double.isNaN(x)) {
                assertEquals(StrictMath.atan2(y, x), PortableMath.atan2(y, x), () -> "atan2 " + y + " " + x);
            }
        }
    }

    @Test
    void arcSinesAreWithinTwoUnitsInTheLastPlace() {
        for (int i = 0; i < TRIALS; i++) {
            double sine = i == 0 ? 1 : anySize(-3, 1);
            assertEquals(StrictMath.asin(sine), PortableMath.asin(sine), 2 * Math.ulp(StrictMath.asin(sine)));
        }
    }

    @Test
    void exponentialsHaveStrictMathsBits() {
        for (int i = 0; i < TRIALS; i++) {
            double x = anySize(-35, 12);
            assertEquals(StrictMath.exp(x), PortableMath.exp(x), () -> "exp " + x);
        }
    }

    @Test
    void wrappingIsTheExactRemainder() {
        for (int i = 0; i < TRIALS; i++) {
            double value = i % 4 == 0 ? 90.0 * dice.nextInt(-99, 99) : anySize(-5, 60);
            double period = i % 8 < 4 ? 360 : 2 * Math.PI;
            assertEquals(Math.IEEEremainder(value, period), PortableMath.wrap(value, period), () -> "wrap " + value);
        }
    }
}
