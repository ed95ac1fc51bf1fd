package dev.fulcrum.simulation.core;

import dev.fulcrum.scene.Dimension;

/** Two entities that touch, solidly or as a trigger pair, through any number of contacts. Touches are pooled. */
@SuppressWarnings("NullAway.Init") // Touches sets every field before it is used
final class Touch {
    final Bag<Contact> contacts = new Bag<>();
    /** As events name them. */
    Node entity;

    Node other;
    Dimension dimension;
    boolean trigger;
    /** The other's surface, kept for the exit. */
    String surface;
    /** The step of its enter event; 0 before that. */
    int entered;
    /** It waits for the end of the step to see whether it has begun or ended. */
    boolean pending;
}
