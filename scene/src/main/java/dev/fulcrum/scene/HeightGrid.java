package dev.fulcrum.scene;

/** Height samples in rows along Z and columns along X, row by row. */
public record HeightGrid(int rows, int cols, Numbers heights) {
    public double at(int row, int col) {
        return heights.at(row * cols + col);
    }
}
