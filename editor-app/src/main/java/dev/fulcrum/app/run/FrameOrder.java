package dev.fulcrum.app.run;

import dev.fulcrum.simulation.ContactPoint;
import dev.fulcrum.simulation.Frame;
import dev.fulcrum.simulation.World;
import java.util.List;

/** Which contacts a frame should hold. Listing all of a pile's costs more than stepping it. */
record FrameOrder(boolean allContacts, List<String> selection) {
    private static final int MOST_SELECTED = 16;

    Frame fill(World world) {
        Frame frame = world.frame(allContacts);
        if (allContacts || selection.isEmpty()) {
            return frame;
        }
        List<ContactPoint> contacts = selection.stream()
                .limit(MOST_SELECTED)
                .filter(frame.scene()::contains)
                .flatMap(id -> world.contacts(id).stream())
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
