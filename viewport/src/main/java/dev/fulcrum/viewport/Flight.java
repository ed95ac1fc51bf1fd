package dev.fulcrum.viewport;

import dev.fulcrum.scene.Vec3;
import dev.fulcrum.viewport.camera.Camera3D;
import java.util.EnumSet;
import java.util.Set;
import javafx.animation.AnimationTimer;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Moves a 3D camera by W, A, S and D, and down and up by Q and E, while the right button is held. */
final class Flight {
    private static final Set<KeyCode> KEYS =
            EnumSet.of(KeyCode.W, KeyCode.A, KeyCode.S, KeyCode.D, KeyCode.Q, KeyCode.E);

    /** How many times faster it goes with Shift. */
    private static final double HURRY = 4;

    /** Seconds. A tap moves as far as one frame does, and a stall in the window is not flown through. */
    private static final double SHORTEST_TICK = 1.0 / 60;

    private static final double LONGEST_TICK = 0.1;

    private final ViewportPane pane;

    /** A key stays here until it is let go, even after the button is, so that its repeats pick no tool. */
    private final Set<KeyCode> held = EnumSet.noneOf(KeyCode.class);

    private final AnimationTimer timer = new AnimationTimer() {
        @Override
        public void handle(long now) {
            if (lastTick != 0) {
                advance(Math.min(LONGEST_TICK, (now - lastTick) * 1e-9));
            }
            lastTick = now;
        }
    };

    private long lastTick;
    private boolean hurries;

    /** Camera distances a second, so that the speed suits what is being looked at. */
    private double pace = 0.7;

    Flight(ViewportPane pane) {
        this.pane = pane;
    }

    static boolean steersBy(KeyEvent key) {
        return KEYS.contains(key.getCode()) && !key.isShortcutDown();
    }

    boolean holds(KeyEvent key) {
        return held.contains(key.getCode());
    }

    /** Hears of every key that goes down or up. */
    void note(KeyEvent key) {
        hurries = key.getCode() == KeyCode.SHIFT ? key.getEventType() == KeyEvent.KEY_PRESSED : key.isShiftDown();
        if (key.getEventType() == KeyEvent.KEY_RELEASED) {
            held.remove(key.getCode());
        }
    }

    void press(KeyEvent key) {
        if (held.add(key.getCode())) {
            advance(SHORTEST_TICK);
            lastTick = 0;
        }
        timer.start();
    }

    void land() {
        timer.stop();
        lastTick = 0;
    }

    /** The keys' releases will go elsewhere. */
    void loseKeys() {
        land();
        held.clear();
    }

    void changePace(double factor) {
        pace = Math.max(0.01, Math.min(50, pace * factor));
    }

    /** Turns the head: the eye stays where it is. */
    void look(double yawDegrees, double pitchDegrees) {
        if (pane.camera() instanceof Camera3D camera) {
            Camera3D turned = camera.orbited(yawDegrees, pitchDegrees);
            pane.setCamera(turned.centredOn(camera.eye().plus(turned.forward().times(turned.distance()))));
        }
    }

    private void advance(double seconds) {
        if (pane.camera() instanceof Camera3D camera && !held.isEmpty()) {
            Vec3 way = camera.forward()
                    .times(along(KeyCode.W, KeyCode.S))
                    .plus(camera.right().times(along(KeyCode.D, KeyCode.A)))
                    .plus(new Vec3(0, along(KeyCode.E, KeyCode.Q), 0));
            double metres = pace * (hurries ? HURRY : 1) * camera.distance() * seconds;
            // Going forward would change nothing in an orthographic view.
            pane.setCamera(camera.withOrthographic(false)
                    .centredOn(camera.target().plus(way.normalized().times(metres))));
        }
    }

    private int along(KeyCode ahead, KeyCode back) {
        return (held.contains(ahead) ? 1 : 0) - (held.contains(back) ? 1 : 0);
    }
}
