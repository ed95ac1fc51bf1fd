package dev.fulcrum.inspector.field;

import javafx.geometry.HPos;
import javafx.geometry.Orientation;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.layout.Region;

/** A label and a control side by side, split at the same place in every line of a pane. */
public final class LabelledLine extends Region {
    private static final double LABEL_SHARE = 0.42;
    private static final double WIDEST_LABEL = 200;
    private static final double HEIGHT = 22;
    /** Two lines of text. */
    private static final double TALLEST_LABEL = 36;

    private final Node label;
    private final Node control;

    private final double leastHeight;

    /** Every pane above a line asks for its height at one width, and JavaFX remembers no answer that depends on a width. */
    private double measuredWidth = Double.NaN;

    private double labelHeight;

    public LabelledLine(Node label, Node control) {
        this(label, control, HEIGHT);
    }

    public LabelledLine(Node label, Node control, double leastHeight) {
        this.leastHeight = leastHeight;
        this.label = label;
        this.control = control;
        getChildren().addAll(label, control);
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    public void requestLayout() {
        measuredWidth = Double.NaN;
        super.requestLayout();
    }

    @Override
    protected double computePrefHeight(double width) {
        if (width >= 0 && width != measuredWidth) {
            labelHeight = Math.min(TALLEST_LABEL, label.prefHeight(split(width) - Controls.GAP));
            measuredWidth = width;
        }
        return Math.max(Math.max(leastHeight, width < 0 ? 0 : labelHeight), control.prefHeight(-1));
    }

    @Override
    protected double computeMinHeight(double width) {
        return computePrefHeight(width);
    }

    @Override
    protected double computePrefWidth(double height) {
        return 2 * WIDEST_LABEL;
    }

    @Override
    protected void layoutChildren() {
        double split = split(getWidth());
        layoutInArea(label, 0, 0, split - Controls.GAP, getHeight(), 0, HPos.LEFT, VPos.CENTER);
        layoutInArea(control, split, 0, getWidth() - split, getHeight(), 0, HPos.LEFT, VPos.CENTER);
    }

    private static double split(double width) {
        return Math.rint(Math.min(WIDEST_LABEL, width * LABEL_SHARE));
    }
}
