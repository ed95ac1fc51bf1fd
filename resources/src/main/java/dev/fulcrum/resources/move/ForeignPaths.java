package dev.fulcrum.resources.move;

import dev.fulcrum.resources.io.References;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.resources.json.JsonReader;
import dev.fulcrum.resources.json.JsonWriter;
import java.net.URLEncoder;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** How other tools' text files name files. Each path is changed where it stands, so the rest of the text stays. */
enum ForeignPaths {
    TILED_XML(
            "tmx|tsx|tx",
            "\\b(?:source|template|type=[\"']file[\"']\\s+value)\\s*=\\s*[\"']((?<=\")[^\"<]*+|(?<=')[^'<]*+)") {
        @Override
        String unescape(String written) {
            return written.replace("&lt;", "<")
                    .replace("&gt;", ">")
                    .replace("&quot;", "\"")
                    .replace("&apos;", "'")
                    .replace("&amp;", "&");
        }

        @Override
        String escape(String path) {
            return path.replace("&", "&amp;")
                    .replace("<", "&lt;")
                    .replace("\"", "&quot;")
                    .replace("'", "&apos;");
        }
    },
    /** Tiled's and R.U.B.E.'s. */
    MAP_JSON(
            "tmj|tsj|tj|rube|json",
            "(?:\"(?:source|image|template|file)\"|\"type\"\\s*:\\s*\"file\"\\s*,\\s*\"value\")\\s*:\\s*\"((?:[^\"\\\\]++|\\\\.)*+)") {
        @Override
        String unescape(String written) {
            return fromJson(written);
        }

        @Override
        String escape(String path) {
            String quoted = JsonWriter.line(path).strip();
            return quoted.substring(1, quoted.length() - 1);
        }
    },
    GLTF("gltf|glb", "\"uri\"\\s*:\\s*\"(?!data:)((?:[^\"\\\\]++|\\\\.)*+)") {
        @Override
        String unescape(String written) {
            return References.unescape(fromJson(written));
        }

        @Override
        String escape(String path) {
            return URLEncoder.encode(path, StandardCharsets.UTF_8)
                    .replace("+", "%20")
                    .replace("%2F", "/");
        }
    },
    OBJ("obj", "(?m)^[ \\t]*mtllib[ \\t]+(\\S(?:.*\\S)?)"),
    /** A map's options, such as -s 2 2 1, come before its file. */
    MTL(
            "mtl",
            "(?mi)^[ \\t]*(?:map_\\w+|bump|disp|decal|norm|refl)(?:[ \\t]+-\\w+(?:[ \\t]+(?:on|off|[-+.\\d]+)(?!\\S))*+)*+[ \\t]+(\\S(?:.*\\S)?)");

    /** A game has JSON of its own, whose keys may mean anything. */
    private static final Pattern MAP_KEYS = Pattern.compile(
            "\"(?:tilewidth|metaworld|autoClearForces|velocityIterations)\"|\"type\"\\s*:\\s*\"template\"");

    private static final int GLB_JSON_START = 20;

    private final Pattern names;
    private final Pattern paths;

    ForeignPaths(String extensions, String paths) {
        names = Pattern.compile("(?i).*\\.(" + extensions + ")");
        this.paths = Pattern.compile(paths);
    }

    static Optional<ForeignPaths> of(Path file) {
        return Stream.of(values())
                .filter(each ->
                        each.names.matcher(String.valueOf(file.getFileName())).matches())
                .findFirst();
    }

    String unescape(String written) {
        return written;
    }

    String escape(String path) {
        return path;
    }

    /** The content with each path changed. Bytes are matched one to a character, so that none but a path's can change. */
    byte[] rewrite(Path file, byte[] content, UnaryOperator<String> change) {
        String text = new String(content, StandardCharsets.ISO_8859_1);
        if (file.toString().toLowerCase(Locale.ROOT).endsWith(".json")
                && !MAP_KEYS.matcher(text).find()) {
            return content;
        }
        return this == GLTF && text.startsWith("glTF")
                ? rewriteGlb(content, change)
                : rewrite(text, change).getBytes(StandardCharsets.ISO_8859_1);
    }

    private String rewrite(String text, UnaryOperator<String> change) {
        return paths.matcher(text).replaceAll(match -> {
            String written = new String(match.group(1).getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
            String was = unescape(written);
            String now = change.apply(was);
            return Matcher.quoteReplacement(
                    now.equals(was)
                            ? match.group()
                            : text.substring(match.start(), match.start(1))
                                    + new String(
                                            escape(now).getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1));
        });
    }

    /** The JSON is the first chunk, padded with spaces to four bytes. Its length and the file's come before it. */
    private byte[] rewriteGlb(byte[] content, UnaryOperator<String> change) {
        int length = content.length < GLB_JSON_START
                ? -1
                : ByteBuffer.wrap(content).order(ByteOrder.LITTLE_ENDIAN).getInt(12);
        if (length < 0 || length > content.length - GLB_JSON_START) {
            return content;
        }
        String was = new String(content, GLB_JSON_START, length, StandardCharsets.ISO_8859_1);
        String now = rewrite(was, change);
        if (now.equals(was)) {
            return content;
        }
        byte[] json = (now + " ".repeat(-now.length() & 3)).getBytes(StandardCharsets.ISO_8859_1);
        int total = content.length - length + json.length;
        return ByteBuffer.allocate(total)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(content, 0, GLB_JSON_START)
                .put(json)
                .put(content, GLB_JSON_START + length, content.length - GLB_JSON_START - length)
                .putInt(8, total)
                .putInt(12, json.length)
                .array();
    }

    private static String fromJson(String written) {
        try {
            return written.contains("\\")
                    ? String.valueOf(JsonReader.parse("{\"path\": \"" + written + "\"}", "path")
                            .get("path"))
                    : written;
        } catch (ResourceException unreadable) {
            return written;
        }
    }
}
