package dev.fulcrum.simulation.core;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Sorts the constraints being solved into colours. Those of one colour share no dynamic body, so they may be solved in
 * any order, by any number of threads and lanes, with the same result.
 */
public final class Colouring {
    /** The colour of what fits no other. It is solved one at a time, in a fixed order. */
    public static final int OVERFLOW = 24;

    private static final int ALL = (1 << OVERFLOW) - 1;

    private final List<Bag<Contact>> contacts =
            Stream.generate(Bag<Contact>::new).limit(OVERFLOW + 1).toList();
    private final List<Bag<JointConstraint>> joints =
            Stream.generate(Bag<JointConstraint>::new).limit(OVERFLOW + 1).toList();

    public Bag<Contact> contacts(int colour) {
        return contacts.get(colour);
    }

    public Bag<JointConstraint> joints(int colour) {
        return joints.get(colour);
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
            constraint.colourSlot = constraint instanceof Contact contact
                    ? contacts(contact.colour).add(contact)
                    : joints(constraint.colour).add((JointConstraint) constraint);
        }
    }

    void sortOverflow() {
        sort(contacts(OVERFLOW), Contact.ORDER);
        sort(joints(OVERFLOW), JointConstraint.ORDER);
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
            Bag<? extends Constraint> bag =
                    constraint instanceof Contact ? contacts(constraint.colour) : joints(constraint.colour);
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
