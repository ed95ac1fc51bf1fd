package dev.fulcrum.simulation.core.motion;

import dev.fulcrum.scene.math.Vector3;
import dev.fulcrum.simulation.core.Bag;
import dev.fulcrum.simulation.core.Body;
import dev.fulcrum.simulation.core.Contact;
import dev.fulcrum.simulation.core.Fixture;

/** Goes through where a body meets others, a normal at a time, in an order that does not depend on history. */
@SuppressWarnings("NullAway.Init") // next sets them
final class Meetings {
    Contact contact;
    Fixture mine;
    Fixture theirs;

    /** Out of their shape, into mine. */
    final Vector3 normal = new Vector3();

    /** The first of the points that share the normal, and its separation. */
    final Vector3 point = new Vector3();

    double firstGap;

    /** The nearest of them, on their surface or just inside it. */
    final Vector3 nearest = new Vector3();

    /** Metres at that point; negative is overlap. */
    double gap;

    /** Whether they took a load in the last step that solved them. */
    boolean presses;

    private final Body body;
    private final Bag<Contact> sorted = new Bag<>();
    private final Vector3 scratch = new Vector3();
    private Contact source;
    private boolean previews;
    private int nextContact;
    private int nextPoint;
    private int points;

    Meetings(Body body) {
        this.body = body;
    }

    /** Starts on those that the last step held. */
    void held() {
        start(false);
    }

    /** Starts on what is solid and does not give way, at the present poses. */
    void blocking() {
        start(true);
    }

    boolean next() {
        while (nextPoint == points) {
            if (nextContact == sorted.size()) {
                return false;
            }
            open(sorted.get(nextContact++));
        }
        source.normal(nextPoint, normal);
        source.point(nextPoint, point);
        firstGap = source.separation(nextPoint);
        gap = firstGap;
        presses = false;
        nearest.set(point);
        do {
            if (source.separation(nextPoint) < gap) {
                gap = source.separation(nextPoint);
                source.point(nextPoint, nearest);
            }
            presses |= source.impulse(nextPoint) > 0;
            nextPoint++;
        } while (nextPoint < points && source.normal(nextPoint, scratch).distanceSquared(normal) == 0);
        normal.scale(contact.shapeB.fixture == mine ? 1 : -1);
        nearest.addScaled(normal, -Math.max(0, gap));
        return true;
    }

    private void start(boolean blocking) {
        previews = blocking;
        sorted.clear();
        for (int i = 0; i < body.contacts.size(); i++) {
            sorted.add(body.contacts.get(i));
        }
        sorted.sort(Contact.ORDER);
        nextContact = nextPoint = points = 0;
    }

    private void open(Contact each) {
        contact = each;
        mine = (each.bodyA == body ? each.shapeA : each.shapeB).fixture;
        theirs = (each.bodyA == body ? each.shapeB : each.shapeA).fixture;
        boolean holds = each.phase == Contact.Phase.HOLDING && each.pointCount() > 0;
        boolean counts = previews
                ? !each.trigger && !theirs.body.isDynamic() && (holds || (theirs.oneWay == null && mine.oneWay == null))
                : holds;
        source = previews && counts ? body.space.contacts.preview(each) : each;
        nextPoint = 0;
        points = counts ? source.pointCount() : 0;
    }
}
