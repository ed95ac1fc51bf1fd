package dev.fulcrum.app.cli;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.viewport.camera.Aabb;
import dev.fulcrum.viewport.camera.Camera;
import dev.fulcrum.viewport.camera.Camera3D;
import dev.fulcrum.viewport.camera.Side;
import dev.fulcrum.viewport.figure.Scenery;
import dev.fulcrum.viewport.paint.Palette;
import dev.fulcrum.viewport.paint.ViewOption;
import dev.fulcrum.viewport.picture.PictureOptions;
import dev.fulcrum.viewport.raster.Rasterizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code render} that say what its picture looks like. */
final class PictureFlags {
    private static final Pattern SIZE = Pattern.compile("(\\d{1,9})\\s*[xX×]\\s*(\\d{1,9})");
    private static final int LEAST_SIDE = 16;
    private static final long MOST_PIXELS = 36_000_000;

    @Option(names = "--size", paramLabel = "WxH", description = "Pixels. Default: 1280x720, and 800x450 for a GIF.")
    private @Nullable String size;

    @Option(
            names = "--scale",
            paramLabel = "N",
            description = "Multiplies the size and every line's width, as a dense screen does.")
    private int scale = 1;

    @Option(names = "--theme", paramLabel = "THEME", description = "dark or light.")
    private Palette theme = Palette.DARK;

    @Option(
            names = "--show",
            split = ",",
            paramLabel = "PART",
            description = "Adds contacts, bounds, centers_of_mass or velocities.")
    private List<ViewOption> show = new ArrayList<>();

    @Option(
            names = "--hide",
            split = ",",
            paramLabel = "PART",
            description = "Leaves out outlines, fills, sprites, gizmos, grid or shadows.")
    private List<ViewOption> hide = new ArrayList<>();

    @Option(names = "--2d", description = "Shows the 2D entities of a scene that is mostly 3D.")
    private boolean flat;

    @Option(
            names = "--view",
            paramLabel = "SIDE",
            description = "Shows the 3D entities from the corner, front, back, left, right, top or bottom.")
    private @Nullable Side side;

    @Option(names = "--orthographic", description = "Draws 3D without perspective.")
    private boolean orthographic;

    @Option(names = "--zoom", paramLabel = "FACTOR", description = "Magnifies about the middle.")
    private double zoom = 1;

    /** @throws BadValueException if a value is out of range */
    PictureOptions options(boolean gif) {
        Matcher given = SIZE.matcher(size != null ? size.strip() : gif ? "800x450" : "1280x720");
        if (!given.matches()) {
            throw new BadValueException(
                    "--size is \"" + size + "\".", "Give a width and a height in pixels, such as 1280x720.");
        }
        int width = Integer.parseInt(given.group(1));
        int height = Integer.parseInt(given.group(2));
        if (scale < 1 || scale > 8) {
            throw new BadValueException("--scale is " + scale + ".", "Give a whole number from 1 to 8.");
        }
        if (Math.min(width, height) < LEAST_SIDE
                || (long) Math.max(width, height) * scale > Rasterizer.MAX_SIDE
                || (long) width * height * scale * scale > MOST_PIXELS) {
            throw new BadValueException(
                    "--size makes a picture of " + (long) width * scale + "x" + (long) height * scale + " pixels.",
                    "Keep each side from " + LEAST_SIDE + " to " + Rasterizer.MAX_SIDE + ", and the whole within "
                            + MOST_PIXELS / 1_000_000 + " million.");
        }
        if (!(zoom > 0 && Double.isFinite(zoom))) {
            throw new BadValueException("--zoom is " + zoom + ".", "Give a factor above 0.");
        }
        if (flat && side != null) {
            throw new BadValueException("--2d and --view ask for different dimensions.", "Leave one of them out.");
        }
        Set<ViewOption> shown = ViewOption.defaults();
        shown.addAll(show);
        hide.forEach(shown::remove);
        return PictureOptions.of(width, height)
                .withScale(scale)
                .withPalette(theme)
                .withShown(shown);
    }

    Dimension dimension(Scenery scenery) {
        return flat ? Dimension.TWO_D : side != null ? Dimension.THREE_D : scenery.mainDimension();
    }

    /** @param box what to show; null if there is nothing */
    Camera camera(Dimension dimension, @Nullable Aabb box, PictureOptions options) {
        Camera camera = Camera.standard(dimension).resized(options.width(), options.height());
        if (camera instanceof Camera3D deep) {
            camera = deep.from(side == null ? Side.CORNER : side).withOrthographic(orthographic);
        }
        return (box == null ? camera : camera.framing(box)).zoomed(zoom, camera.middle());
    }
}
