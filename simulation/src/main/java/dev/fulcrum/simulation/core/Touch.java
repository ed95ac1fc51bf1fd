package dev.fulcrum.simulation.core;

import dev.fulcrum.scene.Dimension;
import java.util.List;

/** Two entities that touch, solidly or as a trigger pair, through any number of contacts. Touches are pooled. */
@SuppressWarnings("NullAway.Init") // Touches sets every field before it is used
public final class Touch {
    final Bag<Contact> contacts = new Bag<>();
    /** As events name them. */
    public Node entity;

    public Node other;
    public Dimension dimension;
    public boolean trigger;
    /** The other's surface, kept for the exit. */
    public String surface;
    /** The step of its enter event; 0 before that. */
    public int entered;
    /** It waits for the end of the step to see whether it has begun or ended. */
    boolean pending;

    /** In {@link Contact#ORDER}, so that sums over them do not depend on history. */
    public List<Contact> orderedContacts() {
        List<Contact> ordered = contacts.toList();
        ordered.sort(Contact.ORDER);
        return ordered;
    }
}
