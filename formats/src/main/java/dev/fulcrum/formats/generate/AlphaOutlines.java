package dev.fulcrum.formats.generate;

import dev.fulcrum.resources.asset.Bitmap;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.geometry.Polygons;
import dev.fulcrum.scene.geometry.Rect;
import dev.fulcrum.scene.geometry.Sprites;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The outlines of a sprite's opaque islands, holes filled. Tracing is done once; simplifying is quick enough for a slider. */
public final class AlphaOutlines {
    private static final int MOST_ISLANDS = 32;
    /** An island smaller than this share of the largest is a speck. */
    private static final double SPECK = 0.002;

    private static final int[] STEP_X = {1, 0, -1, 0};
    private static final int[] STEP_Y = {0, 1, 0, -1};

    private final Rect source;
    /** Of the masks, which have a clear pixel all around. */
    private final int width;

    private final int height;
    private final BitSet solid = new BitSet();
    private final List<List<Vec2>> islands = new ArrayList<>();

    /**
     * Traces the pixels of {@code source} whose alpha is at least {@code threshold}, from 1 to 255.
     */
    public AlphaOutlines(Bitmap image, Rect source, int threshold) {
        this.source = source;
        width = (int) Math.min(image.width(), Math.ceil(source.high().x())) + 2;
        height = (int) Math.min(image.height(), Math.ceil(source.high().y())) + 2;
        for (int y = (int) Math.max(0, source.low().y()); y < height - 2; y++) {
            for (int x = (int) Math.max(0, source.low().x()); x < width - 2; x++) {
                if (image.alpha(x, y) >= threshold) {
                    solid.set((y + 1) * width + x + 1);
                }
            }
        }
        bridgeDiagonals();
        fillHoles();
        traceIslands();
    }

    /**
     * Polygons in the frame of the sprite's entity, counter-clockwise, the largest first.
     *
     * @param tolerance in pixels, how far an edge may stray from the outline
     */
    public List<List<Vec2>> polygons(Component sprite, double tolerance) {

        return islands.stream()
                .map(island -> Flats.simplify(island, tolerance))
                .map(island -> island.stream()
                        .map(pixel -> Tidy.round(Sprites.pointOf(sprite, source, pixel)))
                        .toList())
                .map(Polygons::corners)
                .filter(corners -> corners.size() >= 3 && Polygons.isSimple(corners))
                .map(Polygons::counterClockwise)
                .toList();
    }

    /** Two pixels that share only a corner would make an outline touch itself, so a third joins them. */
    private void bridgeDiagonals() {
        for (int at = 0; at < width * (height - 1) - 1; at++) {
            boolean first = solid.get(at);
            if (first != solid.get(at + 1) && first != solid.get(at + width) && first == solid.get(at + width + 1)) {
                // Filling in the lower row can only upset the square before this one.
                solid.set(first ? at + width : at + width + 1);
                at = Math.max(-1, at - 2);
            }
        }
    }

    private void fillHoles() {
        int size = width * height;
        BitSet seen = (BitSet) solid.clone();
        BitSet waiting = new BitSet();
        waiting.set(0);
        solid.set(0, size);
        for (int at = 0; at >= 0; at = waiting.nextSetBit(Math.max(0, at - width))) {
            waiting.clear(at);
            seen.set(at);
            solid.clear(at);
            for (int next : new int[] {at - 1, at + 1, at - width, at + width}) {
                if (next >= 0 && next < size && !seen.get(next)) {
                    waiting.set(next);
                }
            }
        }
    }

    private void traceIslands() {
        BitSet topEdgesWalked = new BitSet();
        Map<List<Vec2>, Double> areas = new LinkedHashMap<>();
        for (int at = solid.nextSetBit(0); at >= 0; at = solid.nextSetBit(at + 1)) {
            if (!solid.get(at - width) && !topEdgesWalked.get(at)) {
                List<Vec2> ring = walkFrom(at % width, at / width, topEdgesWalked);
                areas.put(ring, Math.abs(Polygons.signedArea(ring)));
            }
        }
        double least = SPECK * areas.values().stream().max(Double::compare).orElse(0.0);
        areas.entrySet().stream()
                .filter(each -> each.getValue() >= least)
                .sorted(Map.Entry.<List<Vec2>, Double>comparingByValue().reversed())
                .limit(MOST_ISLANDS)
                .forEach(each -> islands.add(each.getKey()));
    }

    /** Walks between pixels from an island's top-left corner, with the island on the right, and lists the turns. */
    private List<Vec2> walkFrom(int startX, int startY, BitSet topEdgesWalked) {
        List<Vec2> turns = new ArrayList<>();
        int x = startX;
        int y = startY;
        int heading = 0;
        do {
            if (heading == 0) {
                topEdgesWalked.set(y * width + x);
            }
            x += STEP_X[heading];
            y += STEP_Y[heading];
            int left = (heading + 3) % 4;
            int next = isSolidAheadRight(x, y, left)
                    ? left
                    : isSolidAheadRight(x, y, heading) ? heading : (heading + 1) % 4;
            if (next != heading) {
                turns.add(new Vec2(x - 1, y - 1));
            }
            heading = next;
        } while (x != startX || y != startY);
        return turns;
    }

    private boolean isSolidAheadRight(int x, int y, int heading) {
        return solid.get((heading >= 2 ? y - 1 : y) * width + (heading == 1 || heading == 2 ? x - 1 : x));
    }
}
