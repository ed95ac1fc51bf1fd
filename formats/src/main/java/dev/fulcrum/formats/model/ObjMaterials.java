package dev.fulcrum.formats.model;

import de.javagl.obj.FloatTuple;
import de.javagl.obj.Mtl;
import de.javagl.obj.MtlReader;
import de.javagl.obj.TextureOptions;
import dev.fulcrum.resources.art.ArtImage;
import dev.fulcrum.resources.art.ArtMaterial;
import dev.fulcrum.resources.art.ArtMaterial.Alpha;
import dev.fulcrum.resources.art.ArtTexture;
import dev.fulcrum.resources.art.Companions;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.resources.io.Text;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The materials of an OBJ file's MTL libraries. Their colours are taken as sRGB, as three.js takes them. */
final class ObjMaterials {

    /** The library is shown no other line, so that one that it cannot parse loses nothing. */
    private static final Pattern USED = Pattern.compile("(?i)(newmtl|Kd|Ke|d|map_Kd|map_d) .*");

    /** The options before a texture's path, and the path, in which the library would end at a space. */
    private static final Pattern MAP =
            Pattern.compile("(?i)(map_\\w+(?: +-(?:imfchan +\\w|\\w+(?: +(?:on|off|[-+]?[\\d.]+)(?= ))++))*+) +(.*)");

    private static final int MAX_LIBRARIES = 100;
    private static final int MAX_LINES = 1_000_000;
    private static final String SPACE = "\uE000";

    private record Entry(Mtl mtl, Companions files) {}

    private final Companions files;
    private final ArtImages images;
    private final Set<String> libraries = new HashSet<>();
    private final Map<String, Entry> entries = new HashMap<>();
    private final Map<String, ArtMaterial> made = new HashMap<>();

    ObjMaterials(Companions files, ArtImages images) {
        this.files = files;
        this.images = images;
    }

    /** @param names the rest of a {@code mtllib} line: one path, which may have spaces, or several */
    void addLibraries(String names) {
        for (String name : names.split("(?i)(?<=\\.mtl) +", -1)) {
            if (libraries.size() >= MAX_LIBRARIES || !libraries.add(name)) {
                continue;
            }
            try (BufferedReader text = new BufferedReader(Text.lenientReader(files.read(name)))) {
                String used = text.lines()
                        .limit(MAX_LINES)
                        .map(line -> line.replace('\t', ' ').strip())
                        .filter(USED.asMatchPredicate())
                        .map(ObjMaterials::withWholePath)
                        .collect(Collectors.joining("\n"));
                for (Mtl mtl : MtlReader.read(new StringReader(used))) {
                    entries.putIfAbsent(mtl.getName(), new Entry(mtl, files.of(name)));
                }
            } catch (ResourceException unreadable) {
                images.warn("Its materials are left out: " + unreadable.getMessage());
            } catch (IOException | RuntimeException damaged) {
                images.warn("Its materials are left out: " + name + " is not a readable MTL file. Export it again.");
            }
        }
    }

    private static String withWholePath(String line) {
        Matcher map = MAP.matcher(line);
        return map.matches() ? map.group(1) + " " + map.group(2).replace(" ", SPACE) : line;
    }

    ArtMaterial get(String name) throws ResourceException {
        Entry entry = entries.get(name);
        if (entry != null && !made.containsKey(name)) {
            made.put(name, read(entry.mtl(), entry.files()));
        }
        return made.getOrDefault(name, ArtMaterial.PLAIN);
    }

    private ArtMaterial read(Mtl mtl, Companions beside) throws ResourceException {
        ArtTexture texture = mtl.getMapKdOptions() == null ? null : texture(mtl.getMapKdOptions(), beside);
        Vec3 colour = colour(mtl.getKd(), mtl.getMapKd() == null ? ArtMaterial.PLAIN.colour() : Vec3.ONE);
        double opacity = mtl.getD() == null ? 1 : share(mtl.getD());
        return new ArtMaterial(
                mtl.getName(),
                // Maya writes black for a colour that a texture replaces.
                mtl.getMapKd() != null && colour.isZero() ? Vec3.ONE : colour,
                opacity,
                0,
                1,
                colour(mtl.getKe(), Vec3.ZERO),
                texture == null ? Map.of() : Map.of(ArtMaterial.Use.BASE_COLOUR, texture),
                opacity < 1 ? Alpha.BLEND : mtl.getMapD() != null ? Alpha.MASK : Alpha.OPAQUE,
                0.5,
                false,
                false);
    }

    private @Nullable ArtTexture texture(TextureOptions options, Companions beside) throws ResourceException {
        String path = String.valueOf(options.getFileName()).replace(SPACE, " ");
        ArtImage image = images.get(List.of(beside.folder(), path), path, () -> beside.read(path));
        if (image == null) {
            return null;
        }
        ArtTexture.Wrap wrap = Boolean.TRUE.equals(options.isClamp()) ? ArtTexture.Wrap.CLAMP : ArtTexture.Wrap.REPEAT;
        Vec2 scale = new Vec2(part(options.getS(), 0, 1), part(options.getS(), 1, 1));
        // OBJ's v runs up the image.
        Vec2 offset = new Vec2(part(options.getO(), 0, 0), 1 - scale.y() - part(options.getO(), 1, 0));
        return new ArtTexture(image, wrap, wrap, false, 0, new ArtTexture.Transform(offset, 0, scale), 1);
    }

    private static Vec3 colour(@Nullable FloatTuple given, Vec3 fallback) {
        double red = part(given, 0, 0);
        return given == null
                ? fallback
                : new Vec3(channel(red), channel(part(given, 1, red)), channel(part(given, 2, red)));
    }

    static double channel(double encoded) {
        return share(ArtMaterial.linear(share(encoded)));
    }

    private static double share(double value) {
        return value > 0 ? Math.min(1, value) : 0;
    }

    static double part(@Nullable FloatTuple tuple, int index, double fallback) {
        return tuple != null && index < tuple.getDimensions() && Float.isFinite(tuple.get(index))
                ? tuple.get(index)
                : fallback;
    }
}
