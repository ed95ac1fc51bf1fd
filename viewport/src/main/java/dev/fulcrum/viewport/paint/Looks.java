package dev.fulcrum.viewport.paint;

import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.viewport.figure.Figure;
import dev.fulcrum.viewport.figure.Scenery;
import dev.fulcrum.viewport.raster.Argb;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Chooses each figure's look from its body, its state, and what the editor says of it. */
final class Looks {
    /** What the editor says of a figure; a later one overrules an earlier. */
    enum Emphasis {
        NONE,
        INVALID,
        TINTED,
        UNDER_SELECTION,
        HOVERED,
        SELECTED
    }

    private static final int INKS = Palette.Ink.values().length;
    /** The opacity of a collider over its model. */
    private static final double VEIL = 0.18;

    private final Shot shot;
    private final Scenery scenery;
    private final boolean running;
    private final @Nullable Emphasis[] emphases;
    private final @Nullable Look[] made = new Look[INKS * Emphasis.values().length * 4];

    Looks(Shot shot) {
        this.shot = shot;
        scenery = shot.scenery();
        running = scenery.frame().step() > 0;
        emphases = new Emphasis[scenery.size()];
        Overlays overlays = shot.overlays();
        overlays.invalid().forEach(id -> mark(id, Emphasis.INVALID));
        overlays.tinted().forEach(id -> mark(id, Emphasis.TINTED));
        overlays.selection().forEach(id -> mark(id, Emphasis.SELECTED));
        Deque<String> parents = new ArrayDeque<>(overlays.selection());
        while (!parents.isEmpty()) {
            for (Entity child : scenery.scene().children(parents.pop())) {
                if (mark(child.id(), Emphasis.UNDER_SELECTION)) {
                    parents.push(child.id());
                }
            }
        }
        if (overlays.hover() != null) {
            mark(overlays.hover(), Emphasis.HOVERED);
        }
    }

    Emphasis emphasis(int index) {
        return Objects.requireNonNullElse(emphases[index], Emphasis.NONE);
    }
    /** Whether the user is pointing at the figure or has selected it. */
    boolean isAttended(int index) {
        return emphasis(index) == Emphasis.SELECTED || emphasis(index) == Emphasis.HOVERED;
    }

    /** The look of one of a figure's colliders. */
    Look of(int index, boolean trigger, boolean enabled) {
        return of(index, trigger ? Palette.Ink.TRIGGER : bodyInk(index), enabled);
    }

    Look of(int index, Palette.Ink ink, boolean enabled) {
        Figure figure = scenery.figure(index);
        Emphasis emphasis = emphasis(index);
        boolean active = enabled && figure.active();
        boolean dressed = shot.isFlat()
                ? figure.shape().art() != null && shot.shows(ViewOption.SPRITES)
                : scenery.isDressed(index);
        int key = (ink.ordinal() + INKS * emphasis.ordinal()) * 4 + (active ? 2 : 0) + (dressed ? 1 : 0);
        Look look = made[key];
        if (look == null) {
            look = make(ink, emphasis, active, dressed);
            made[key] = look;
        }
        return look;
    }

    /** The colour of the line around a figure's model; none for most. */
    int outline(int index) {
        return switch (emphasis(index)) {
            case SELECTED -> shot.ink(Palette.Ink.SELECTION);
            case UNDER_SELECTION -> Argb.fade(shot.ink(Palette.Ink.SELECTION), 0.75);
            case HOVERED -> shot.ink(Palette.Ink.HOVER);
            case INVALID -> shot.ink(Palette.Ink.INVALID);
            case NONE, TINTED -> Argb.NONE;
        };
    }

    Palette.Ink bodyInk(int index) {
        Figure figure = scenery.figure(index);
        if (!figure.bodyType().isDynamic()) {
            return figure.bodyType() == BodyType.STATIC ? Palette.Ink.STATIC : Palette.Ink.KINEMATIC;
        }
        int body = running && figure.carrier() != null ? scenery.scene().indexOf(figure.carrier()) : index;
        return running && !scenery.state(body).awake() ? Palette.Ink.ASLEEP : Palette.Ink.DYNAMIC;
    }
    /** Returns whether that raised the entity's emphasis. */
    private boolean mark(String id, Emphasis emphasis) {
        int index = scenery.scene().indexOf(id);
        boolean raised = index >= 0 && emphasis(index).compareTo(emphasis) < 0;
        if (raised) {
            emphases[index] = emphasis;
        }
        return raised;
    }

    private Look make(Palette.Ink ink, Emphasis emphasis, boolean active, boolean dressed) {
        Palette palette = shot.palette();
        int colour = switch (emphasis) {
            case INVALID -> shot.ink(Palette.Ink.INVALID);
            case TINTED -> Argb.mix(shot.ink(ink), shot.ink(Palette.Ink.GAMEPLAY), 0.8);
            default -> shot.ink(ink);
        };
        boolean trigger = ink == Palette.Ink.TRIGGER;
        boolean opaque = !shot.isFlat() && !trigger && !dressed && active && shot.shows(ViewOption.FILLS);
        double opacity = !active
                ? 0.04
                : trigger || ink == Palette.Ink.BOUNDS
                        ? 0.11
                        : dressed && !shot.isFlat() ? VEIL : emphasis == Emphasis.NONE ? 0.22 : 0.34;
        int fill = opaque ? palette.solid(colour) : Argb.fade(colour, opacity);
        int plain = opaque ? palette.edge(fill) : Argb.fade(colour, active ? 1 : 0.35);
        Stroke edge = switch (emphasis) {
            case SELECTED -> Stroke.of(shot.ink(Palette.Ink.SELECTION), 2);
            case HOVERED -> Stroke.of(shot.ink(Palette.Ink.HOVER), 2);
            case UNDER_SELECTION -> Stroke.of(Argb.mix(plain, shot.ink(Palette.Ink.SELECTION), 0.75), 1.4);
            case INVALID, TINTED -> Stroke.of(plain, 1.4);
            case NONE ->
                Stroke.of(shot.shows(ViewOption.OUTLINES) ? plain : Argb.NONE, shot.isFlat() || trigger ? 1.25 : 1);
        };
        boolean filled = shot.shows(ViewOption.FILLS) && (!dressed || !shot.isFlat() || emphasis == Emphasis.TINTED);
        return new Look(
                filled ? fill : Argb.NONE,
                !trigger
                        ? edge
                        : shot.isFlat() ? edge.withDashes() : edge.withDashes().cased(shot.ink(Palette.Ink.BACKGROUND)),
                emphasis.compareTo(Emphasis.UNDER_SELECTION) >= 0,
                emphasis == Emphasis.SELECTED || emphasis == Emphasis.UNDER_SELECTION || (trigger && active),
                ink != Palette.Ink.STATIC && !trigger && !dressed,
                dressed && !trigger && !shot.isFlat());
    }
}
