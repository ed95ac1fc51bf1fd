package dev.fulcrum.inspector;

import dev.fulcrum.scene.Instance;
import java.util.Collection;

/** What the inspector asks of the window for an instance, since its source is another file. */
public interface InstanceCommands {
    void open(Instance instance);

    /** Makes some of its overrides the source's own values. */
    void apply(Instance instance, Collection<String> keys);

    /** Unpacks the selected instances. */
    void unpack();
}
