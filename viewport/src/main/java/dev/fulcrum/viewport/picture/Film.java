package dev.fulcrum.viewport.picture;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.simulation.EntityState;
import dev.fulcrum.simulation.Frame;
import dev.fulcrum.viewport.camera.Camera;
import dev.fulcrum.viewport.raster.Raster;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Writes a run as a looping GIF that plays at the run's own speed. Step the world, and {@link #add} a frame whenever
 * {@link #wants} says so.
 */
public final class Film implements Closeable {
    /** Browsers slow down any GIF that is faster. */
    public static final int MOST_FRAMES_PER_SECOND = 50;
    /** Hundredths of a second that the last frame stays before the loop starts again. */
    private static final int REST = 80;

    private final Pictures pictures;
    private final GifWriter writer;
    private final int framesPerSecond;
    private PictureOptions options;
    private @Nullable String followed;
    /** A picture is written when the next one says how long it stays. */
    private @Nullable Raster pending;

    private long pendingHundredths;
    private double start;
    private double due = Double.NEGATIVE_INFINITY;

    /** With no camera in the options, the one that frames the first frame is kept throughout. */
    public Film(OutputStream out, Assets assets, PictureOptions options, int framesPerSecond) throws IOException {
        this.options = options;
        this.framesPerSecond = framesPerSecond;
        pictures = new Pictures(assets);
        writer = new GifWriter(out);
    }
    /** Keeps an entity in the middle of the picture; null ends that. */
    public void follow(@Nullable String id) {
        followed = id;
    }
    /** Whether a picture is due at so many seconds into the run. */
    public boolean wants(double seconds) {
        return seconds >= due - 1e-9;
    }

    public void add(Frame frame) throws IOException {
        Camera camera = pictures.camera(frame, options);
        EntityState chased = followed == null ? null : frame.state(followed);
        options = options.withCamera(
                chased == null ? camera : camera.centredOn(chased.pose().position()));
        start = pending == null ? frame.seconds() : start;
        long hundredths = Math.round(100 * (frame.seconds() - start));
        if (pending != null) {
            writer.add(pending, (int) Math.max(100 / MOST_FRAMES_PER_SECOND, hundredths - pendingHundredths));
        }
        pending = pictures.draw(frame, options);
        pendingHundredths = hundredths;
        due = start + (Math.floor((frame.seconds() - start) * framesPerSecond + 1e-6) + 1) / framesPerSecond;
    }

    @Override
    public void close() throws IOException {
        try (writer) {
            if (pending != null) {
                writer.add(pending, REST);
            }
        }
    }
}
