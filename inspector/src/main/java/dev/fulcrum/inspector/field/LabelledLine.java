package dev.fulcrum.inspector.field;

import javafx.geometry.HPos;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.layout.Region;

/** A label and a control side by side, split at the same place in every line of a pane. */
public final class LabelledLine extends Region {
    private static final double LABEL_SHARE = 0.42;
    private static final double WIDEST_LABEL = 200;
    private static final double HEIGHT = 22;

    private final Node label;
    private final Node control;

    private final double leastHeight;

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
    protected double computePrefHeight(double width) {
        return Math.max(leastHeight, control.prefHeight(-1));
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
        double split = Math.rint(Math.min(WIDEST_LABEL, getWidth() * LABEL_SHARE));
        layoutInArea(label, 0, 0, split - Controls.GAP, getHeight(), 0, HPos.LEFT, VPos.CENTER);
        layoutInArea(control, split, 0, getWidth() - split, getHeight(), 0, HPos.LEFT, VPos.CENTER);
    }
}
