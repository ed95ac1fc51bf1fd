package dev.fulcrum.viewport.figure;

import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.art.ArtMesh;
import dev.fulcrum.resources.art.ModelArt;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Model3D;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** Makes one scenery's props. A model is made ready once for all sceneries, and kept as long as its assets keep it. */
final class Props {

    private static final Map<ModelArt, Map<ArtMesh, Drawable>> READY = Collections.synchronizedMap(new WeakHashMap<>());
    private static final Mipmaps TEXTURES = new Mipmaps();
    private static final Executor LOADER =
            new ThreadPoolExecutor(0, 1, 5, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), work -> {
                Thread thread = new Thread(work, "fulcrum-models");
                thread.setDaemon(true);
                return thread;
            });

    private final boolean waits;
    private final Set<List<Object>> loading = ConcurrentHashMap.newKeySet();
    private final AtomicBoolean arrived = new AtomicBoolean();

    /** @param waits whether a model is loaded on the caller's thread, rather than in the background */
    Props(boolean waits) {
        this.waits = waits;
    }

    /**
     * Null while its model loads.
     *
     * @throws BadValueException if it cannot be read
     */
    @Nullable
    Prop of(Component model, Vec3 scale, Assets assets) {
        String source = model.get(Model3D.SOURCE);
        if (!(assets instanceof FileAssets files) || source.isEmpty()) {
            return null;
        }
        if (waits || (files.hasRead(source) && READY.containsKey(files.art(source)))) {
            ModelArt art = files.art(source);
            return new Prop(art.shown(model), drawables(art), scale);
        }
        List<Object> key = List.of(files, source);
        if (loading.add(key)) {
            LOADER.execute(() -> load(files, source, key));
        }
        return null;
    }

    private void load(FileAssets files, String source, List<Object> key) {
        try {
            drawables(files.art(source));
        } catch (BadValueException ignored) {
            // The assets keep the failure, and Problems shows it.
        }
        // After any other failure it stays listed, and so is not tried over and over.
        loading.remove(key);
        arrived.set(true);
    }

    /** Whether a model has loaded since this was last asked. */
    boolean takeArrival() {
        return arrived.getAndSet(false);
    }

    private static Map<ArtMesh, Drawable> drawables(ModelArt art) {
        Map<ArtMesh, Drawable> known = READY.get(art);
        if (known != null) {
            return known;
        }
        synchronized (TEXTURES) {
            Map<ArtMesh, Drawable> made = READY.getOrDefault(art, new IdentityHashMap<>());
            if (made.isEmpty()) {
                art.nodes()
                        .forEach(node -> node.meshes()
                                .forEach(mesh -> made.computeIfAbsent(mesh, key -> Drawable.of(mesh, TEXTURES::of))));
                READY.put(art, made);
            }
            return made;
        }
    }
}
