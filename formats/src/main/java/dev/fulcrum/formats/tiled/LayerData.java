package dev.fulcrum.formats.tiled;

import dev.fulcrum.formats.common.Doc;
import dev.fulcrum.scene.Kind;
import io.airlift.compress.zstd.ZstdInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.List;
import java.util.StringTokenizer;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** Decodes the cells of tile layers, within one budget for the map. */
final class LayerData {
    static final int MAX_CELLS = 8_000_000;
    private static final int MAX_COORDINATE = 1 << 24;

    /** A rectangle of cells, row by row from the top. */
    record Chunk(int x, int y, int width, int[] cells) {}

    private long decoded;

    List<Chunk> read(Doc layer) {
        if (layer.has("chunks")) {
            return layer.objects("chunks").stream()
                    .map(chunk -> chunk(layer, chunk))
                    .toList();
        }
        boolean empty = layer.raw("data") instanceof String text
                ? text.isBlank()
                : layer.list("data").isEmpty();
        return empty ? List.of() : List.of(chunk(layer, layer));
    }

    private Chunk chunk(Doc layer, Doc part) {
        int width = part.integer("width", 0);
        int height = part.integer("height", 0);
        int x = part.integer("x", 0);
        int y = part.integer("y", 0);
        if (width <= 0 || height <= 0 || Math.max(Math.abs((long) x), Math.abs((long) y)) > MAX_COORDINATE) {
            throw part.bad(
                    "data",
                    "Tiles cannot fill " + width + " by " + height + " cells at " + x + ", " + y + ".",
                    "Give a width and a height above 0, near the origin.");
        }
        decoded += (long) width * height;
        if (decoded > MAX_CELLS) {
            throw part.bad("data", "The map's layers are past the limit of " + MAX_CELLS + " cells.", "Split the map.");
        }
        int[] cells = decode(layer, part, width * height);
        if (cells.length != width * height) {
            throw part.bad(
                    "data",
                    "There are " + (cells.length < width * height ? "fewer" : "more") + " tiles than its " + width
                            + " by " + height + " cells.",
                    "Save the map again from Tiled.");
        }
        return new Chunk(x, y, width, cells);
    }

    /** Reads at most one cell more than is expected. */
    private static int[] decode(Doc layer, Doc part, int expected) {
        if (!(part.raw("data") instanceof String text)) {
            return part.list("data").stream()
                    .limit(expected + 1L)
                    .mapToInt(cell -> part.decode("data", Kind.BITS, cell))
                    .toArray();
        }
        if (layer.word("encoding", "").equals("csv")) {
            IntStream.Builder cells = IntStream.builder();
            StringTokenizer tokens = new StringTokenizer(text, ", \t\r\n");
            for (int i = 0; i <= expected && tokens.hasMoreTokens(); i++) {
                String token = tokens.nextToken();
                cells.add(token.equals("0") ? 0 : part.decode("data", Kind.BITS, token));
            }
            return cells.build().toArray();
        }
        if (!layer.word("encoding", "").equals("base64")) {
            throw layer.bad(
                    "encoding",
                    "\"" + layer.word("encoding", "") + "\" is unknown.",
                    "Save the layer as CSV or base64.");
        }
        byte[] bytes = unpack(layer, text, Integer.BYTES * (expected + 1));
        int[] cells = new int[bytes.length / Integer.BYTES];
        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer().get(cells);
        return cells;
    }

    private static byte[] unpack(Doc layer, String base64, int mostBytes) {
        String compression = layer.word("compression", "");
        if (!List.of("", "gzip", "zlib", "zstd").contains(compression)) {
            throw layer.bad(
                    "compression",
                    "\"" + compression + "\" is unknown.",
                    "Save the layer with gzip, zlib, zstd or none.");
        }
        try (InputStream stream = open(
                compression, new ByteArrayInputStream(Base64.getMimeDecoder().decode(base64)))) {
            return stream.readNBytes(mostBytes);
        } catch (IOException | RuntimeException damaged) { // the zstd and base64 decoders throw unchecked
            throw layer.bad(
                    "data",
                    "The " + (compression.isEmpty() ? "base64" : compression) + " data is damaged.",
                    "Save the map again from Tiled.");
        }
    }

    private static InputStream open(String compression, InputStream packed) throws IOException {
        return switch (compression) {
            case "gzip" -> new GZIPInputStream(packed);
            case "zlib" -> new InflaterInputStream(packed);
            case "zstd" -> new ZstdInputStream(packed);
            default -> packed;
        };
    }
}
