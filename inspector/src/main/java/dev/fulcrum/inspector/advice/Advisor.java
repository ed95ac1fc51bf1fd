package dev.fulcrum.inspector.advice;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Warns of what is valid, but seldom what was meant. */
public final class Advisor {
    private Advisor() {}

    /**
     * The warnings for a scene.
     *
     * @param known what validation found; entities with errors are passed over
     * @param outdated says when the answer is no longer wanted, and may be cut short
     */
    public static List<Problem> advise(Scene scene, Assets assets, List<Problem> known, BooleanSupplier outdated) {
        return List.of();
    }
}
