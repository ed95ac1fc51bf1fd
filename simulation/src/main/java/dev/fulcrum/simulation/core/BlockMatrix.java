package dev.fulcrum.simulation.core;

import java.util.Arrays;

/**
 * A sparse, symmetric, positive definite matrix of square blocks, which Cholesky's method factors in place. It holds the
 * blocks on and below the diagonal, each by rows.
 */
final class BlockMatrix {
    private final int size;
    private final int area;
    /** By column: the rows of its blocks below the diagonal, rising. */
    private final int[][] below;
    /** By column: where its diagonal block starts. The others follow it. */
    private final int[] starts;

    private final double[] values;
    /** The least that each pivot can truly be; rounding may say less. */
    private final double[] floors;

    BlockMatrix(int size, int[][] below) {
        this.size = size;
        this.below = below;
        area = size * size;
        starts = new int[below.length + 1];
        for (int column = 0; column < below.length; column++) {
            starts[column + 1] = starts[column] + area * (1 + below[column].length);
        }
        values = new double[starts[below.length]];
        floors = new double[size * below.length];
    }

    void clear() {
        Arrays.fill(values, 0);
    }

    /** Sets an entry of the diagonal, before anything is added. */
    void setDiagonal(int block, int entry, double value) {
        values[starts[block] + entry * (size + 1)] = value;
        floors[block * size + entry] = value;
    }

    /** Adds a multiple of a vector times its transpose. Its two halves lie in two blocks; one that is negative is left out. */
    void addSquare(double factor, double[] vector, int first, int second) {
        if (first >= 0) {
            addProduct(starts[first], factor, vector, 0, 0);
        }
        if (second >= 0) {
            addProduct(starts[second], factor, vector, size, size);
        }
        if (first >= 0 && second >= 0) {
            int column = Math.min(first, second);
            int at = starts[column] + area * (1 + Arrays.binarySearch(below[column], Math.max(first, second)));
            addProduct(at, factor, vector, first > second ? 0 : size, first > second ? size : 0);
        }
    }

    /** Leaves L in the blocks, but for the diagonal, which holds the reciprocals of L's. */
    void factor() {
        for (int column = 0; column < below.length; column++) {
            int pivot = starts[column];
            for (int i = 0; i < size; i++) {
                int row = pivot + i * size;
                divide(values, row, pivot, i);
                values[row + i] =
                        1 / Math.sqrt(Math.max(values[row + i] - dot(row, row, i), floors[column * size + i]));
            }
            for (int row = pivot + area; row < starts[column + 1]; row += size) {
                divide(values, row, pivot, size);
            }
            int[] rows = below[column];
            for (int j = 0; j < rows.length; j++) {
                int right = pivot + area * (1 + j);
                subtractProduct(starts[rows[j]], right, right);
                for (int i = j + 1, found = 0; i < rows.length; i++) {
                    while (below[rows[j]][found] != rows[i]) {
                        found++;
                    }
                    subtractProduct(starts[rows[j]] + area * (1 + found), pivot + area * (1 + i), right);
                }
            }
        }
    }

    /** Divides a vector, in place, by the matrix that was factored. */
    void solve(double[] vector) {
        for (int column = 0; column < below.length; column++) {
            int own = column * size;
            divide(vector, own, starts[column], size);
            int at = starts[column] + area;
            for (int row : below[column]) {
                for (int i = 0; i < size; i++, at += size) {
                    double sum = 0;
                    for (int k = 0; k < size; k++) {
                        sum += values[at + k] * vector[own + k];
                    }
                    vector[row * size + i] -= sum;
                }
            }
        }
        for (int column = below.length - 1; column >= 0; column--) {
            int own = column * size;
            int at = starts[column] + area;
            for (int row : below[column]) {
                for (int i = 0; i < size; i++, at += size) {
                    subtractMultiple(vector, own, at, size, vector[row * size + i]);
                }
            }
            for (int i = size - 1; i >= 0; i--) {
                at = starts[column] + i * size;
                vector[own + i] *= values[at + i];
                subtractMultiple(vector, own, at, i, vector[own + i]);
            }
        }
    }

    /** Divides some entries of a vector, in place, by the triangle of a diagonal block. */
    private void divide(double[] vector, int from, int pivot, int count) {
        for (int i = 0, row = pivot; i < count; i++, row += size) {
            double rest = vector[from + i];
            for (int k = 0; k < i; k++) {
                rest -= values[row + k] * vector[from + k];
            }
            vector[from + i] = rest * values[row + i];
        }
    }

    private void subtractMultiple(double[] vector, int from, int row, int count, double factor) {
        for (int k = 0; k < count; k++) {
            vector[from + k] -= values[row + k] * factor;
        }
    }

    /** Takes from a block one block times the transpose of another. Of a symmetric one, only the lower triangle is kept. */
    private void subtractProduct(int block, int left, int right) {
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < (left == right ? i + 1 : size); j++) {
                values[block + i * size + j] -= dot(left + i * size, right + j * size, size);
            }
        }
    }

    private void addProduct(int block, double factor, double[] vector, int left, int right) {
        for (int i = 0; i < size; i++) {
            double scale = factor * vector[left + i];
            for (int j = 0; j < (left == right ? i + 1 : size) && scale != 0; j++) {
                values[block + i * size + j] += scale * vector[right + j];
            }
        }
    }

    private double dot(int first, int second, int count) {
        double sum = 0;
        for (int k = 0; k < count; k++) {
            sum += values[first + k] * values[second + k];
        }
        return sum;
    }
}
