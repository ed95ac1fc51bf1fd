package dev.fulcrum.viewport.camera;

/** Where a 3D camera may look from. */
public enum Side {
    FRONT("Front", 0, 0),
    BACK("Back", 180, 0),
    RIGHT("Right", 90, 0),
    LEFT("Left", -90, 0),
    TOP("Top", 0, 90),
    BOTTOM("Bottom", 0, -90),
    CORNER("Corner", 30, 25);
    private final String label;
    final double yaw;
    final double pitch;

    Side(String label, double yaw, double pitch) {
        this.label = label;
        this.yaw = yaw;
        this.pitch = pitch;
    }

    public String label() {
        return label;
    }
}
