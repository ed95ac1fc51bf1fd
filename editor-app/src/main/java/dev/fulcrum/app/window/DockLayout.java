package dev.fulcrum.app.window;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import javafx.animation.AnimationTimer;
import javafx.geometry.Pos;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Rectangle;

/** The three docks around the scene tabs: their sizes, whether each is shown, and remembering both. */
final class DockLayout {
    enum Side {
        LEFT(230),
        RIGHT(330),
        BOTTOM(215);
        private final double usualSize;

        Side(double usualSize) {
            this.usualSize = usualSize;
        }

        String key() {
            return "dock." + name().toLowerCase(Locale.ROOT);
        }
    }

    private static final double LEAST_SIZE = 110;
    private static final double LEAST_CENTRE = 200;
    private static final double GRIP = 4;

    /** A dock and the grip that resizes it. Its size is in pixels, so that only the centre grows with the window. */
    private final class Holder extends BorderPane {
        private final Side side;
        private final StackPane content = new StackPane();
        private double size;

        Holder(Side side) {
            this.side = side;
            Region grip = new Region();
            grip.setId(side.name().toLowerCase(Locale.ROOT) + "-grip");
            grip.getStyleClass().add("dock-grip");
            grip.setMinSize(GRIP, GRIP);
            grip.setCursor(side == Side.BOTTOM ? Cursor.V_RESIZE : Cursor.H_RESIZE);
            grip.setOnMouseDragged(event -> {
                size += switch (side) {
                    case LEFT -> event.getX() - GRIP / 2;
                    case RIGHT -> GRIP / 2 - event.getX();
                    case BOTTOM -> GRIP / 2 - event.getY();
                };
                size = fitted();
                fit();
                whole.layout();
            });
            content.setMinSize(0, 0);
            content.setAlignment(Pos.TOP_LEFT);
            clipToBounds(content);
            setCenter(content);
            switch (side) {
                case LEFT -> setRight(grip);
                case RIGHT -> setLeft(grip);
                case BOTTOM -> setTop(grip);
            }
            managedProperty().bind(visibleProperty());
        }

        double fitted() {
            double room =
                    side == Side.BOTTOM ? whole.getHeight() - LEAST_CENTRE : (whole.getWidth() - LEAST_CENTRE) / 2;
            return Math.max(LEAST_SIZE, whole.getWidth() > 0 ? Math.min(size, room) : size);
        }

        void fit() {
            if (side == Side.BOTTOM) {
                setPrefHeight(fitted());
            } else {
                setPrefWidth(fitted());
            }
        }
    }

    private final BorderPane whole = new BorderPane() {
        @Override
        protected void layoutChildren() {
            holders.values().forEach(Holder::fit);
            super.layoutChildren();
        }
    };
    private final Map<Side, Holder> holders = new EnumMap<>(Side.class);

    DockLayout(Region centre, Preferences preferences) {
        for (Side side : Side.values()) {
            Holder holder = new Holder(side);
            holder.size = preferences.number(side.key() + ".size", side.usualSize);
            holder.setVisible(preferences.flag(side.key() + ".shown", true));
            holder.fit();
            holders.put(side, holder);
        }
        centre.setMinSize(0, 0);
        whole.setMinSize(0, 0);
        whole.setCenter(new BorderPane(centre, null, null, holder(Side.BOTTOM), holder(Side.LEFT)));
        whole.setRight(holder(Side.RIGHT));
    }

    Node node() {
        return whole;
    }

    void fill(Side side, Node content) {
        holder(side).content.getChildren().setAll(content);
    }

    /** Takes the panels out, and puts one dock's back in each frame after the next. The docks keep their places meanwhile. */
    void fillInTurn(Runnable then) {
        Deque<Holder> waiting = new ArrayDeque<>(holders.values());
        waiting.forEach(holder -> holder.setCenter(null));
        new AnimationTimer() {
            private boolean begun;

            @Override
            public void handle(long now) {
                if (waiting.isEmpty()) {
                    stop();
                    then.run();
                } else if (begun) {
                    Holder holder = waiting.remove();
                    holder.setCenter(holder.content);
                }
                begun = true;
            }
        }.start();
    }

    boolean isShown(Side side) {
        return holder(side).isVisible();
    }

    void setShown(Side side, boolean shown) {
        holder(side).setVisible(shown);
    }

    void reset() {
        holders.forEach((side, holder) -> {
            holder.size = side.usualSize;
            holder.setVisible(true);
            holder.fit();
        });
    }

    void remember(Preferences preferences) {
        holders.forEach((side, holder) -> {
            preferences.put(side.key() + ".size", holder.size);
            preferences.put(side.key() + ".shown", holder.isVisible());
        });
    }

    private Holder holder(Side side) {
        return requireNonNull(holders.get(side));
    }

    private static void clipToBounds(Region region) {
        Rectangle clip = new Rectangle();
        clip.widthProperty().bind(region.widthProperty());
        clip.heightProperty().bind(region.heightProperty());
        region.setClip(clip);
    }
}
