package dev.fulcrum.viewport.picture;

import dev.fulcrum.viewport.raster.Raster;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;

/** Writes pictures of one size as a looping GIF. Each frame holds only the pixels that changed, with its own colours. */
final class GifWriter implements Closeable {
    private static final String FORMAT = "javax_imageio_gif_image_1.0";

    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final ImageOutputStream stream;
    private int @Nullable [] shown;

    GifWriter(OutputStream out) throws IOException {
        stream = new MemoryCacheImageOutputStream(out);
        writer.setOutput(stream);
        writer.prepareWriteSequence(null);
    }

    /** Appends a frame that stays for the given hundredths of a second. */
    void add(Raster picture, int hundredths) throws IOException {
        int[] before = shown == null ? new int[picture.pixels().length] : shown;
        Rectangle area = changedArea(picture, before);
        int[] changed = new int[area.width * area.height];
        for (int i = 0; i < changed.length; i++) {
            int at = (area.y + i / area.width) * picture.width() + area.x + i % area.width;
            changed[i] = picture.pixels()[at] == before[at] ? 0 : picture.pixels()[at];
        }
        BufferedImage image = Quantizer.indexed(changed, area.width, area.height);
        writer.writeToSequence(new IIOImage(image, null, metadata(image, area, hundredths)), null);
        shown = picture.pixels().clone();
    }

    @Override
    public void close() throws IOException {
        try (stream) {
            writer.endWriteSequence();
        } finally {
            writer.dispose();
        }
    }

    /** The rectangle around the pixels that differ; one pixel if none does, since a frame cannot be empty. */
    private static Rectangle changedArea(Raster picture, int[] before) {
        int width = picture.width();
        Rectangle area = new Rectangle(0, 0, -1, -1);
        for (int y = 0; y < picture.height(); y++) {
            int start = y * width;
            int first = Arrays.mismatch(picture.pixels(), start, start + width, before, start, start + width);
            if (first >= 0) {
                int last = width - 1;
                while (picture.pixels()[start + last] == before[start + last]) {
                    last--;
                }
                area.add(new Rectangle(first, y, last - first + 1, 1));
            }
        }
        return area.isEmpty() ? new Rectangle(1, 1) : area;
    }

    private IIOMetadata metadata(BufferedImage image, Rectangle area, int hundredths) throws IOException {
        IIOMetadataNode root = new IIOMetadataNode(FORMAT);
        IIOMetadataNode place = child(root, "ImageDescriptor");
        place.setAttribute("imageLeftPosition", Integer.toString(area.x));
        place.setAttribute("imageTopPosition", Integer.toString(area.y));
        place.setAttribute("imageWidth", Integer.toString(area.width));
        place.setAttribute("imageHeight", Integer.toString(area.height));
        place.setAttribute("interlaceFlag", "FALSE");

        IIOMetadataNode control = child(root, "GraphicControlExtension");
        control.setAttribute("disposalMethod", "doNotDispose");
        control.setAttribute("userInputFlag", "FALSE");
        control.setAttribute("delayTime", Integer.toString(hundredths));
        control.setAttribute("transparentColorFlag", "TRUE");
        control.setAttribute("transparentColorIndex", Integer.toString(Quantizer.TRANSPARENT));

        if (shown == null) {
            IIOMetadataNode loop = child(child(root, "ApplicationExtensions"), "ApplicationExtension");
            loop.setAttribute("applicationID", "NETSCAPE");
            loop.setAttribute("authenticationCode", "2.0");
            loop.setUserObject(new byte[] {1, 0, 0}); // Sub-block 1, repeat count 0: for ever.
        }
        // The specifier's factory method would put a stock palette in place of the image's own.
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
        metadata.mergeTree(FORMAT, root);
        return metadata;
    }

    private static IIOMetadataNode child(IIOMetadataNode parent, String name) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        parent.appendChild(node);
        return node;
    }
}
