package dev.fulcrum.resources.asset;

import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.HeightGrid;
import dev.fulcrum.scene.Numbers;
import dev.fulcrum.scene.Vec2;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.Locale;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Decodes PNG, JPEG, GIF, BMP and TIFF images, told apart by content. The size is checked before any pixel is read. */
public final class ImageFiles {
    private static final int MAX_PIXELS = 8192 * 4096;
    private static final int MAX_HEIGHTMAP_PIXELS = 4097 * 4097;

    private interface Reading<T> {
        T from(ImageReader reader) throws IOException;
    }

    private ImageFiles() {}

    public static Vec2 size(byte[] content, String name) throws ResourceException {
        return read(content, name, MAX_PIXELS, reader -> new Vec2(reader.getWidth(0), reader.getHeight(0)));
    }

    public static String mediaType(byte[] content, String name) throws ResourceException {
        return read(
                content,
                name,
                MAX_PIXELS,
                reader -> "image/" + reader.getFormatName().toLowerCase(Locale.ROOT));
    }

    public static Bitmap bitmap(byte[] content, String name) throws ResourceException {
        return reduced(content, name, Integer.MAX_VALUE);
    }

    /** With only every so many rows and columns, where that is needed to keep a side within a length. */
    public static Bitmap reduced(byte[] content, String name, int longestSide) throws ResourceException {
        BufferedImage image = read(content, name, MAX_PIXELS, reader -> {
            ImageReadParam every = reader.getDefaultReadParam();
            every.setSourceSubsampling(
                    1 + (reader.getWidth(0) - 1) / longestSide, 1 + (reader.getHeight(0) - 1) / longestSide, 0, 0);
            return reader.read(0, every);
        });
        int width = image.getWidth();
        int[] argb = image.getRGB(0, 0, width, image.getHeight(), null, 0, width);
        if (isGrey(image)) {
            // Java takes grey as linear and would brighten it.
            for (int i = 0; i < argb.length; i++) {
                argb[i] = (argb[i] & 0xFF000000)
                        | 0x010101 * (int) Math.round(255 * sample(image, i % width, i / width, 0));
            }
        }
        return new Bitmap(width, image.getHeight(), argb);
    }

    public static byte[] png(Bitmap bitmap) {
        BufferedImage image = new BufferedImage(bitmap.width(), bitmap.height(), BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, bitmap.width(), bitmap.height(), bitmap.argb(), 0, bitmap.width());
        return png(image);
    }

    public static byte[] png(BufferedImage image) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", stream);
        } catch (IOException e) {
            throw new UncheckedIOException("Writing to memory cannot fail", e);
        }
        return bytes.toByteArray();
    }

    /** Brightness from 0 to 1 as stored, with all of its bits and no gamma. Colour counts as the mean of its channels. */
    public static HeightGrid heightmap(byte[] content, String name) throws ResourceException {
        BufferedImage image = read(content, name, MAX_HEIGHTMAP_PIXELS, reader -> reader.read(0));
        int cols = image.getWidth();
        int rows = image.getHeight();
        if (cols < 2 || rows < 2) {
            throw new ResourceException(name + ": a heightmap needs at least 2 by 2 pixels. Use a larger image.");
        }
        double[] heights = new double[rows * cols];
        for (int i = 0; i < heights.length; i++) {
            heights[i] = brightness(image, i % cols, i / cols);
        }
        return new HeightGrid(rows, cols, Numbers.copyOf(heights));
    }

    private static double brightness(BufferedImage image, int x, int y) {
        if (image.getColorModel() instanceof IndexColorModel palette) {
            int index = image.getRaster().getSample(x, y, 0);
            return (palette.getRed(index) + palette.getGreen(index) + palette.getBlue(index)) / (3 * 255.0);
        }
        double first = sample(image, x, y, 0);
        return isGrey(image)
                ? first
                : first + ((sample(image, x, y, 1) - first) + (sample(image, x, y, 2) - first)) / 3;
    }

    private static boolean isGrey(BufferedImage image) {
        return image.getColorModel().getNumColorComponents() == 1;
    }

    private static double sample(BufferedImage image, int x, int y, int band) {
        Raster raster = image.getRaster();
        double value = raster.getSampleDouble(x, y, band);
        boolean floating = raster.getTransferType() >= java.awt.image.DataBuffer.TYPE_FLOAT;
        return floating
                ? (Double.isFinite(value) ? value : 0)
                : value / ((1L << image.getColorModel().getComponentSize(band)) - 1);
    }

    private static <T> T read(byte[] content, String name, int maxPixels, Reading<T> reading) throws ResourceException {
        try (ImageInputStream input = new MemoryCacheImageInputStream(new ByteArrayInputStream(content))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(input);
            if (!readers.hasNext()) {
                throw new ResourceException(name + ": not a PNG, JPEG, GIF, BMP or TIFF image. Save it as PNG.");
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(input, true, true);
                if ((long) reader.getWidth(0) * reader.getHeight(0) > maxPixels) {
                    throw new ResourceException(name + ": " + reader.getWidth(0) + " by " + reader.getHeight(0)
                            + " pixels is past the limit of " + maxPixels + " in all. Scale it down or split it.");
                }
                return reading.from(reader);
            } finally {
                reader.dispose();
            }
        } catch (ResourceException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            throw new ResourceException(
                    name + ": the image is damaged (" + e.getMessage() + "). Save it again as PNG.", e);
        }
    }
}
