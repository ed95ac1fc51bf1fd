package dev.fulcrum.simulation.core;

import java.util.List;
import java.util.stream.Stream;

/** Whole islands that are solved together: a run of the awake bodies, and their constraints by colour. */
final class Region {
    private final List<Bag<Contact>> contacts =
            Stream.generate(Bag<Contact>::new).limit(Colouring.OVERFLOW + 1).toList();
    private final List<Bag<JointConstraint>> joints = Stream.generate(Bag<JointConstraint>::new)
            .limit(Colouring.OVERFLOW + 1)
            .toList();

    int firstSlot = 1;
    int bodies;

    /** What its islands are solved with; see {@link Tuning#at}. */
    int effort;

    Bag<Contact> contacts(int colour) {
        return contacts.get(colour);
    }

    Bag<JointConstraint> joints(int colour) {
        return joints.get(colour);
    }

    int batches(int colour, Solver solver) {
        int batchSize = solver.batchSize(contacts(colour).size());
        return jointBatches(colour) + (contacts(colour).size() + batchSize - 1) / batchSize;
    }

    int jointBatches(int colour) {
        return (joints(colour).size() + Solver.JOINTS_IN_BATCH - 1) / Solver.JOINTS_IN_BATCH;
    }

    int batches(Solver solver) {
        int total = 0;
        for (int colour = 0; colour <= Colouring.OVERFLOW; colour++) {
            total += batches(colour, solver);
        }
        return total;
    }

    void clear() {
        bodies = 0;
        effort = 0;
        for (int colour = 0; colour <= Colouring.OVERFLOW; colour++) {
            contacts(colour).clear();
            joints(colour).clear();
        }
    }
}
