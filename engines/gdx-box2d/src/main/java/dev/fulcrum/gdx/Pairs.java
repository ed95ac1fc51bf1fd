package dev.fulcrum.gdx;

import com.badlogic.gdx.physics.box2d.ContactFilter;
import com.badlogic.gdx.physics.box2d.Filter;
import com.badlogic.gdx.physics.box2d.Fixture;
import com.badlogic.gdx.utils.JsonValue;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Who meets whom. Box2D itself keeps apart what is joined, and what has no dynamic side. */
final class Pairs implements ContactFilter {
    private static final int HIGH_BITS = 0xffff_0000;

    private final IdentityHashMap<Fixture, Part> parts = new IdentityHashMap<>();
    private final Map<List<String>, String> modes = new HashMap<>();
    private final Set<List<String>> subGroups = new HashSet<>();

    @Nullable
    ContactFilter game;

    Pairs(JsonValue settings) {
        for (JsonValue filter : Data.get(settings, "contact_filters")) {
            JsonValue tags = Data.get(filter, "tags");
            modes.put(pair(tags.getString(0), tags.getString(1)), Data.text(filter, "mode"));
        }
        for (JsonValue groups : Data.get(settings, "disabled_sub_groups")) {
            subGroups.add(pair(groups.getString(0), groups.getString(1)));
        }
    }

    private static List<String> pair(String a, String b) {
        return a.compareTo(b) < 0 ? Arrays.asList(a, b) : Arrays.asList(b, a);
    }

    void add(Actor actor) {
        for (Part part : actor.parts) {
            parts.put(part.fixture, part);
        }
    }

    /** Null for a fixture that the game made. libGDX clears the user data of one that is destroyed. */
    @Nullable
    Part part(Fixture fixture) {
        Part part = parts.get(fixture);
        return part != null
                        && fixture.getUserData() != null
                        && part.actor.body == fixture.getBody()
                        && part.actor.exists()
                ? part
                : null;
    }

    /** A fixture's own 16 bits count, so that a game can change them; the scene supplies the other 16. */
    @Override
    public boolean shouldCollide(Fixture first, Fixture second) {
        Part a = part(first);
        Part b = part(second);
        Filter mine = first.getFilterData();
        Filter theirs = second.getFilterData();
        int group = group(mine, a);
        boolean meet = group != 0 && group == group(theirs, b)
                ? group > 0
                : accepts(mine, a, theirs, b) && accepts(theirs, b, mine, a);
        return meet
                && (a == null || b == null || allows(a.collider, b.collider))
                && (game == null || game.shouldCollide(first, second));
    }

    /** Whether a pair only reports its overlap. */
    boolean senses(Collider a, Collider b) {
        return a.trigger || b.trigger || "sensor".equals(mode(a, b));
    }

    private static int group(Filter filter, @Nullable Part part) {
        boolean unchanged = part != null && (short) part.collider.collisionGroup == filter.groupIndex;
        return part != null && unchanged ? part.collider.collisionGroup : filter.groupIndex;
    }

    private static boolean accepts(Filter mine, @Nullable Part a, Filter theirs, @Nullable Part b) {
        int mask = a != null ? a.collider.mask : mine.maskBits == -1 ? -1 : 0;
        return (mine.maskBits & theirs.categoryBits) != 0
                || (b != null && (mask & b.collider.category & HIGH_BITS) != 0);
    }

    private boolean allows(Collider a, Collider b) {
        String group = a.filter.getString("group");
        return Objects.equals(a.filter.getString("world_group"), b.filter.getString("world_group"))
                && !"ignore".equals(mode(a, b))
                && !(group != null
                        && group.equals(b.filter.getString("group"))
                        && subGroups.contains(pair(a.filter.getString("sub_group"), b.filter.getString("sub_group"))));
    }

    private @Nullable String mode(Collider a, Collider b) {
        return modes.isEmpty()
                ? null
                : modes.get(pair(a.filter.getString("contact_tag"), b.filter.getString("contact_tag")));
    }
}
