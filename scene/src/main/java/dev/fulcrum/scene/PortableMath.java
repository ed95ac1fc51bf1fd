package dev.fulcrum.scene;

/**
 * Functions made of arithmetic alone, so that every machine gets the same bits: a browser would lend its own for {@link
 * StrictMath}'s. The reductions and coefficients are those of Sun's fdlibm 5.3, which {@code StrictMath} also follows.
 */
@SuppressWarnings("FloatingPointLiteralPrecision") // the coefficients are as published
public final class PortableMath {
    /** π/2 in three parts of 33 bits, each with what it leaves, so that a product with a count of quarters is exact. */
    private static final double[][] QUARTER_TURN = {
        {1.57079632673412561417e+00, 6.07710050650619224932e-11},
        {6.07710050630396597660e-11, 2.02226624879595063154e-21},
        {2.02226624871116645580e-21, 8.47842766036889956997e-32}
    };

    /** Radians up to which those products are exact. A larger angle is first wrapped, to within its own rounding. */
    private static final double MOST_EXACT_ANGLE = 0x1p19 * Math.PI / 2;

    /** What {@link Math#PI} leaves of π. */
    private static final double PI_TAIL = 1.2246467991473531772E-16;

    private static final double[] SINE = {
        -1.66666666666666324348e-01,
        8.33333333332248946124e-03,
        -1.98412698298579493134e-04,
        2.75573137070700676789e-06,
        -2.50507602534068634195e-08,
        1.58969099521155010221e-10
    };
    private static final double[] COSINE = {
        4.16666666666666019037e-02,
        -1.38888888888741095749e-03,
        2.48015872894767294178e-05,
        -2.75573143513906633035e-07,
        2.08757232129817482790e-09,
        -1.13596475577881948265e-11
    };
    private static final double[] ATAN_EVEN = {
        3.33333333333329318027e-01, 1.42857142725034663711e-01, 9.09088713343650656196e-02,
        6.66107313738753120669e-02, 4.97687799461593236017e-02, 1.62858201153657823623e-02
    };
    private static final double[] ATAN_ODD = {
        -1.99999999998764832476e-01,
        -1.11111104054623557880e-01,
        -7.69187620504482999495e-02,
        -5.83357013379057348645e-02,
        -3.65315727442169155270e-02
    };

    /** The arc tangents of 1/2, 1, 3/2 and infinity, each with what it leaves. */
    private static final double[][] ATAN_KNOWN = {
        {4.63647609000806093515e-01, 2.26987774529616870924e-17},
        {7.85398163397448278999e-01, 3.06161699786838301793e-17},
        {9.82793723247329054082e-01, 1.39033110312309984516e-17},
        {1.57079632679489655800e+00, 6.12323399573676603587e-17}
    };

    private static final double[] EXPONENTIAL = {
        1.66666666666666019037e-01,
        -2.77777777770155933842e-03,
        6.61375632143793436117e-05,
        -1.65339022054652515390e-06,
        4.13813679705723846039e-08
    };
    private static final double LN2_HEAD = 6.93147180369123816490e-01;
    private static final double LN2_TAIL = 1.90821492927058770002e-10;

    private PortableMath() {}

    public static double toRadians(double degrees) {
        return degrees * (Math.PI / 180);
    }

    public static double toDegrees(double radians) {
        return radians * (180 / Math.PI);
    }

    public static double sin(double radians) {
        double sine = sineAfter(0, Math.abs(radians));
        return Double.doubleToRawLongBits(radians) < 0 ? -sine : sine;
    }

    public static double cos(double radians) {
        return sineAfter(1, Math.abs(radians));
    }

    /** As {@link Math#atan2}, for finite numbers. */
    public static double atan2(double y, double x) {
        double angle = y == 0 && x == 0 ? 0 : atan(Math.abs(y / x));
        boolean behind = Double.doubleToRawLongBits(x) < 0 && (x != 0 || y == 0);
        double size = behind ? Math.PI - (angle - PI_TAIL) : angle;
        return Double.doubleToRawLongBits(y) < 0 ? -size : size;
    }

    public static double asin(double sine) {
        return atan2(sine, Math.sqrt((1 - sine) * (1 + sine)));
    }

    public static double exp(double x) {
        if (!(Math.abs(x) < 746)) {
            return x < 0 ? 0 : x * Double.POSITIVE_INFINITY;
        }
        if (Math.abs(x) < 0x1p-28) {
            return 1 + x;
        }
        int twos = (int) (x * 1.44269504088896338700e+00 + (x < 0 ? -0.5 : 0.5));
        double head = x - twos * LN2_HEAD;
        double tail = twos * LN2_TAIL;
        double rest = head - tail;
        double c = rest - rest * rest * polynomial(EXPONENTIAL, 0, rest * rest);
        double near = twos == 0 ? 1 - (rest * c / (c - 2) - rest) : 1 - ((tail - rest * c / (2 - c)) - head);
        return near * powerOfTwo(twos / 2) * powerOfTwo(twos - twos / 2);
    }

    /** As {@link Math#IEEEremainder}, which is exact, for a positive period: the value within half a period of zero. */
    public static double wrap(double value, double period) {
        double rest = Math.abs(value);
        if (!(rest < Double.POSITIVE_INFINITY)) {
            return Double.NaN;
        }
        double multiple = 2 * period;
        while (2 * multiple <= rest) {
            multiple *= 2;
        }
        for (; multiple > period; multiple /= 2) {
            rest -= rest >= multiple ? multiple : 0;
        }
        if (rest > period / 2) {
            rest -= period;
            rest -= rest >= period / 2 ? period : 0;
        }
        return Double.doubleToRawLongBits(value) < 0 ? -rest : rest;
    }

    /** The sine of an angle of 0 or more, after some more quarter turns. The reduction is Cody and Waite's. */
    private static double sineAfter(int quarters, double angle) {
        if (!(angle <= MOST_EXACT_ANGLE)) {
            double wrapped = wrap(angle, 2 * Math.PI);
            return Double.isNaN(wrapped) ? wrapped : quarters == 0 ? sin(wrapped) : cos(wrapped);
        }
        int count = top(angle) <= top(Math.PI / 4) ? 0 : (int) (angle * 6.36619772367581382433e-01 + 0.5);
        double rest = angle - count * QUARTER_TURN[0][0];
        double owed = count * QUARTER_TURN[0][1];
        // Near a multiple of π/2 the leading bits cancel, and more of π is needed.
        for (int part = 1; part < 3 && exponent(angle) - exponent(rest - owed) > 33 * part - 17; part++) {
            double before = rest;
            double taken = count * QUARTER_TURN[part][0];
            rest = before - taken;
            owed = count * QUARTER_TURN[part][1] - ((before - rest) - taken);
        }
        double head = rest - owed;
        double tail = (rest - head) - owed;
        int quadrant = count + quarters;
        double value = (quadrant & 1) == 0 ? sineNearZero(head, tail, count == 0) : cosineNearZero(head, tail);
        return (quadrant & 2) == 0 ? value : -value;
    }

    private static double sineNearZero(double x, double tail, boolean exact) {
        double z = x * x;
        double cube = z * x;
        double higher = polynomial(SINE, 1, z);
        return exact
                ? x + cube * (SINE[0] + z * higher)
                : x - ((z * (0.5 * tail - cube * higher) - tail) - cube * SINE[0]);
    }

    private static double cosineNearZero(double x, double tail) {
        double z = x * x;
        double higher = z * (z * polynomial(COSINE, 0, z)) - x * tail;
        // Taking a part of x²/2 from 1 first, exactly, keeps the last subtraction small.
        int top = top(x);
        double part = top < 0x3FD33333 ? 0 : top > 0x3FE90000 ? 0.28125 : Double.longBitsToDouble((long) top << 32) / 4;
        return (1 - part) - ((0.5 * z - part) - higher);
    }

    /** Of 0 or more: a known arc tangent, plus that of what is left. */
    private static double atan(double x) {
        int known = x < 0.4375 ? -1 : x < 0.6875 ? 0 : x < 1.1875 ? 1 : x < 2.4375 ? 2 : 3;
        double rest = switch (known) {
            case -1 -> x;
            case 0 -> (2 * x - 1) / (2 + x);
            case 1 -> (x - 1) / (x + 1);
            case 2 -> (x - 1.5) / (1 + 1.5 * x);
            default -> -1 / x;
        };
        double z = rest * rest;
        double w = z * z;
        double higher = rest * (z * polynomial(ATAN_EVEN, 0, w) + w * polynomial(ATAN_ODD, 0, w));
        return known < 0 ? rest - higher : ATAN_KNOWN[known][0] - ((higher - ATAN_KNOWN[known][1]) - rest);
    }

    /** By Horner's rule, with the coefficient at {@code first} as the constant. */
    private static double polynomial(double[] coefficients, int first, double x) {
        double sum = coefficients[coefficients.length - 1];
        for (int i = coefficients.length - 2; i >= first; i--) {
            sum = coefficients[i] + x * sum;
        }
        return sum;
    }

    /** The exponent and the first 20 bits of a magnitude. */
    private static int top(double x) {
        return (int) (Double.doubleToRawLongBits(Math.abs(x)) >> 32);
    }

    private static int exponent(double x) {
        return top(x) >> 20;
    }

    private static double powerOfTwo(int exponent) {
        return Double.longBitsToDouble((long) (exponent + 1023) << 52);
    }
}
