package dev.fulcrum.app.run;

import dev.fulcrum.analysis.EventLog;
import dev.fulcrum.analysis.Series;
import dev.fulcrum.scene.Cue;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.simulation.Frame;
import java.util.List;

/**
 * What the world's thread last published.
 *
 * @param previous the frame one step earlier, or {@code frame} itself
 * @param blend how far the present lies beyond {@code frame}, in steps
 * @param end the furthest step recorded
 * @param cues what the user has done to the run
 * @param cost milliseconds for each step
 * @param bytes the memory that the recording holds
 * @param commands how many commands are fully carried out
 */
public record RunStatus(
        Frame previous,
        Frame frame,
        double blend,
        int end,
        List<Cue.Timed> cues,
        List<EventLog.Entry> events,
        Series cost,
        long bytes,
        long commands) {
    static RunStatus idle() {
        return still(Frame.of(Scene.EMPTY));
    }

    static RunStatus still(Frame frame) {
        return new RunStatus(frame, frame, 1, 0, List.of(), List.of(), new Series(), 0, 0);
    }
}
