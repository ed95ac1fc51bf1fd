package dev.fulcrum.simulation.core;

import java.util.Arrays;
import java.util.List;

/** The contacts that a step looks at, with the {@link ShapeTable} rows of their shapes, so that most need not be fetched. */
final class ActiveContacts {
    private static final int ROW_A = 0;
    private static final int ROW_B = 1;
    private static final int APART = 2;
    private static final int STRIDE = 3;

    private final Bag<Contact> contacts = new Bag<>();
    private int[] entries = new int[16 * STRIDE];

    int size() {
        return contacts.size();
    }

    Contact get(int slot) {
        return contacts.get(slot);
    }

    int rowA(int slot) {
        return entries[STRIDE * slot + ROW_A];
    }

    int rowB(int slot) {
        return entries[STRIDE * slot + ROW_B];
    }

    boolean isApart(int slot) {
        return entries[STRIDE * slot + APART] != 0;
    }

    List<Contact> toList() {
        return contacts.toList();
    }

    void add(Contact contact) {
        if (contact.activeSlot == Constraint.NONE) {
            if (entries.length == STRIDE * size()) {
                entries = Arrays.copyOf(entries, 2 * entries.length);
            }
            contact.activeSlot = contacts.add(contact);
            entries[STRIDE * contact.activeSlot + ROW_A] = contact.shapeA.row;
            entries[STRIDE * contact.activeSlot + ROW_B] = contact.shapeB.row;
            notePhase(contact);
        }
    }

    void notePhase(Contact contact) {
        if (contact.activeSlot != Constraint.NONE) {
            entries[STRIDE * contact.activeSlot + APART] = contact.phase == Contact.Phase.APART ? 1 : 0;
        }
    }

    void remove(Contact contact) {
        int slot = contact.activeSlot;
        if (slot != Constraint.NONE) {
            contacts.removeAt(slot).activeSlot = slot;
            System.arraycopy(entries, STRIDE * size(), entries, STRIDE * slot, STRIDE);
            contact.activeSlot = Constraint.NONE;
        }
    }
}
