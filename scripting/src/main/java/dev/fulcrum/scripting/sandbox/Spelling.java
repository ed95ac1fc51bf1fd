package dev.fulcrum.scripting.sandbox;

import dev.fulcrum.scene.text.Wording;
import java.util.Collection;
import java.util.Optional;

/** Finds the name of the script API that a script probably meant. */
public final class Spelling {
    private Spelling() {}

    /** Stricter than for a field's name, since most unknown names in a script are its own. */
    public static Optional<String> near(String typed, Collection<String> known) {
        return Wording.nearest(typed, known)
                .filter(meant -> meant.equalsIgnoreCase(typed)
                        || (typed.length() > 4
                                && meant.regionMatches(true, 0, typed, 0, 3)
                                && Math.abs(meant.length() - typed.length()) < 2));
    }
}
