package dev.fulcrum.app.run;

import dev.fulcrum.simulation.ContactPoint;
import dev.fulcrum.simulation.Frame;
import dev.fulcrum.simulation.Queryable;
import dev.fulcrum.simulation.Run;
import java.util.List;

/** Which contacts a frame should hold. Listing all of a pile's costs more than stepping it. */
record FrameOrder(boolean allContacts, List<String> selection) {
    private static final int MOST_SELECTED = 16;

    Frame fill(Run run) {
        Frame frame = run.frame(allContacts);
        Queryable queries = run.as(Queryable.class).orElse(null);
        if (allContacts || selection.isEmpty() || queries == null) {
            return frame;
        }
        List<ContactPoint> contacts = selection.stream()
                .limit(MOST_SELECTED)
                .filter(frame.scene()::contains)
                .flatMap(id -> queries.contacts(id).stream())
                .distinct()
                .toList();
        return new Frame(
                frame.step(),
                frame.timeStep(),
                frame.scene(),
                frame.states(),
                frame.joints(),
                contacts,
                frame.lines(),
                frame.profile());
    }
}
