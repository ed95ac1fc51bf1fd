package dev.fulcrum.resources;

import dev.fulcrum.resources.asset.FileFields;
import dev.fulcrum.resources.asset.ImageFiles;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Scene;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A self-contained scene with its images taken out again, as files in a folder beside it.
 *
 * @param scene names them by their paths
 * @param images the content of each, by that path
 * @param assets find them before they are written
 */
public record LinkedImages(Scene scene, Map<String, byte[]> images, FileAssets assets) {
    /** An image that a script names stays in the scene too, under that name. */
    public static LinkedImages of(Scene whole, FileAssets given, String folder) throws ResourceException {
        FileAssets assets = given.forScene(whole);
        Scene bare = whole.with(Scene.FILES, null);
        Set<String> names = new LinkedHashSet<>();
        FileFields.rewrite(bare, (form, name) -> {
            if (form == Kind.Form.IMAGE_FILE) {
                names.add(name);
            }
            return name;
        });
        Map<String, String> paths = new HashMap<>();
        Map<String, byte[]> images = new LinkedHashMap<>();
        Set<String> taken = new HashSet<>();
        for (String name : names) {
            byte[] content = assets.bytes(name);
            // Some file systems ignore case.
            String path = References.free(
                    folder + "/" + safe(name, ImageFiles.mediaType(content, name)),
                    tried -> !taken.add(tried.toLowerCase(Locale.ROOT)));
            paths.put(name, path);
            images.put(path, content);
        }
        ScriptFiles scripts = ScriptFiles.of(whole, assets);
        Map<String, String> kept = new TreeMap<>(whole.files());
        kept.keySet().removeIf(name -> names.contains(name) && !scripts.mayName(name));
        Map<String, String> all = new HashMap<>(whole.files());
        paths.forEach((name, path) -> all.put(path, assets.meant(name)));
        Scene linked = FileFields.rewrite(bare, (form, name) -> paths.getOrDefault(name, name));
        return new LinkedImages(
                linked.with(Scene.FILES, kept.isEmpty() ? null : kept),
                images,
                assets.forScene(whole.with(Scene.FILES, all)));
    }

    /** A scene may hold a file under any name. This stays within a folder, is valid on Windows, and ends as an image's. */
    private static String safe(String name, String mediaType) {
        String path = Stream.of(name.split("[/\\\\]"))
                .map(part -> part.replaceAll("[\\p{Cntrl}<>:\"|?*]", "_").replaceAll("^\\.+|[. ]+$", ""))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("/"));
        return ScriptFiles.formOf(path) == Kind.Form.IMAGE_FILE
                ? path
                : (path.isEmpty() ? "image" : path) + mediaType.replace("image/", ".");
    }
}
