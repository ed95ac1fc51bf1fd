package dev.fulcrum.scene;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** A packed, immutable list of numbers, for grids that are too large to box. */
public final class Numbers extends AbstractList<Double> implements RandomAccess {
    public static final Numbers EMPTY = new Numbers(new double[0]);

    private final double[] values;

    private Numbers(double[] values) {
        this.values = values;
    }

    public static Numbers copyOf(double... values) {
        return new Numbers(values.clone());
    }

    public double at(int index) {
        return values[index];
    }

    public double[] toDoubles() {
        return values.clone();
    }

    @Override
    public Double get(int index) {
        return values[index];
    }

    @Override
    public int size() {
        return values.length;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Numbers numbers ? Arrays.equals(values, numbers.values) : super.equals(other);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(values);
    }
}
