package dev.fulcrum.simulation.core;

import java.util.Comparator;

/**
 * Sorts the constraints being solved into colours. Those of one colour share no dynamic body, so they may be solved in
 * any order, by any number of threads and lanes, with the same result.
 *
 * <p>Colouring the constraint graph, with one colour for the overflow, follows Box2D (Erin Catto).
 */
public final class Colouring {
    /** The colour of what fits no other. It is solved one at a time, in a fixed order. */
    public static final int OVERFLOW = 24;

    private static final int ALL = (1 << OVERFLOW) - 1;

    /** Every constraint that is being solved. */
    final Region whole = new Region();
    /** Counts the changes to {@link #whole}. */
    int changes;

    public boolean hasJoints() {
        for (int colour = 0; colour <= OVERFLOW; colour++) {
            if (!whole.joints(colour).isEmpty()) {
                return true;
            }
        }
        return false;
    }

    /** What touches the immovable is coloured from the top and so solved last, which gives it the final say. */
    void assign(Constraint constraint) {
        int free = ALL & ~(constraint.bodyA.colours | constraint.bodyB.colours);
        boolean bothDynamic = constraint.bodyA.isDynamic() && constraint.bodyB.isDynamic();
        claim(
                constraint,
                free == 0 ? OVERFLOW : Integer.numberOfTrailingZeros(bothDynamic ? free : Integer.highestOneBit(free)));
    }

    void claim(Constraint constraint, int colour) {
        constraint.colour = colour;
        toggle(constraint);
        update(constraint);
    }

    void release(Constraint constraint) {
        if (constraint.colour != Constraint.NONE) {
            unlist(constraint);
            toggle(constraint);
            constraint.colour = Constraint.NONE;
        }
    }

    /** Lists a coloured constraint while it has an awake dynamic body. */
    void update(Constraint constraint) {
        if (constraint.colour == Constraint.NONE) {
            return;
        }
        if (!isDriven(constraint.bodyA) && !isDriven(constraint.bodyB)) {
            unlist(constraint);
        } else if (constraint.colourSlot == Constraint.NONE) {
            changes++;
            constraint.colourSlot = constraint instanceof Contact contact
                    ? whole.contacts(contact.colour).add(contact)
                    : whole.joints(constraint.colour).add((JointConstraint) constraint);
        }
    }

    void sortOverflow() {
        sort(whole.contacts(OVERFLOW), Contact.ORDER);
        sort(whole.joints(OVERFLOW), JointConstraint.ORDER);
    }

    private static <C extends Constraint> void sort(Bag<C> bag, Comparator<C> order) {
        bag.sort(order);
        for (int i = 0; i < bag.size(); i++) {
            bag.get(i).colourSlot = i;
        }
    }

    private static boolean isDriven(Body body) {
        return body.awake && body.isDynamic();
    }

    private void unlist(Constraint constraint) {
        if (constraint.colourSlot != Constraint.NONE) {
            changes++;
            Bag<? extends Constraint> bag =
                    constraint instanceof Contact ? whole.contacts(constraint.colour) : whole.joints(constraint.colour);
            bag.removeAt(constraint.colourSlot).colourSlot = constraint.colourSlot;
            constraint.colourSlot = Constraint.NONE;
        }
    }

    private static void toggle(Constraint constraint) {
        int bit = ALL & 1 << constraint.colour;
        if (constraint.bodyA.isDynamic()) {
            constraint.bodyA.colours ^= bit;
        }
        if (constraint.bodyB.isDynamic()) {
            constraint.bodyB.colours ^= bit;
        }
    }
}
