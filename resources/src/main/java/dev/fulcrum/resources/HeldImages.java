package dev.fulcrum.resources;

import dev.fulcrum.resources.asset.AssetIndex;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.resources.io.ResourceException;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** Puts each image into a scene's files once, under the name that it had. */
final class HeldImages {
    /** A path that could tell of folders outside the project: absolute, or going up. */
    private static final Pattern LEAVES = Pattern.compile("^[/\\\\]|:|(^|[/\\\\])\\.\\.[/\\\\]");

    private final Map<String, String> files;
    private final FileAssets assets;
    private final Map<String, String> nameByUri = new HashMap<>();

    /** @param files gains the images */
    HeldImages(Map<String, String> files, FileAssets assets) {
        this.files = files;
        this.assets = assets;
        files.forEach((name, uri) -> nameByUri.putIfAbsent(uri, name));
    }

    /** The name under which an image is now held. */
    String hold(String reference, String uri) {
        return nameByUri.computeIfAbsent(uri, key -> {
            String name = References.free(nameOf(reference, uri), files::containsKey);
            files.put(name, uri);
            return name;
        });
    }

    /** The same for a file whose name a game reads, which must not become that of another with the same content. */
    String holdApart(String reference, String uri) {
        String name = References.free(
                nameOf(reference, uri), tried -> !files.getOrDefault(tried, uri).equals(uri));
        files.put(name, uri);
        nameByUri.putIfAbsent(uri, name);
        return name;
    }

    private String nameOf(String reference, String uri) {
        if (References.isInline(reference)) {
            return uri.matches("(?s)data:image/[a-z]{3,4}[;,].*")
                    ? "image." + uri.substring("data:image/".length()).split("[;,]", 2)[0]
                    : "image";
        }
        if (!AssetIndex.isId(reference) && !LEAVES.matcher(reference).find()) {
            return reference.replace('\\', '/');
        }
        try {
            String path = References.relative(assets.root(), assets.locate(reference));
            return LEAVES.matcher(path).find() ? path.substring(path.lastIndexOf('/') + 1) : path;
        } catch (ResourceException failure) {
            throw ResourceException.toBadValue(String.valueOf(failure.getMessage()));
        }
    }
}
