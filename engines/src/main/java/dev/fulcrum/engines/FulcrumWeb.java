package dev.fulcrum.engines;

import static dev.fulcrum.scene.Dimension.THREE_D;
import static dev.fulcrum.scene.Dimension.TWO_D;

import dev.fulcrum.formats.Formats;
import dev.fulcrum.formats.SceneJson;
import dev.fulcrum.formats.convert.Exporter;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.formats.output.Output;
import dev.fulcrum.formats.output.OutputKind;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.json.JsonWriter;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.codec.SceneCodec;
import dev.fulcrum.scene.component.Script;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Our own engine in WebAssembly, through {@code @fulcrum/web}. It takes the scene itself, with its files decoded. */
final class FulcrumWeb extends NodeEngine {
    FulcrumWeb() {
        super("fulcrum-web", "Fulcrum in WebAssembly", "@fulcrum/web", 22, Set.of(TWO_D, THREE_D));
    }

    @Override
    public Exporter exporter() {
        Exporter plain = Formats.exporter("scene");
        return new SceneJson(
                plain.id(),
                plain.name(),
                (whole, assets, file) ->
                        Output.of(OutputKind.SCENE, JsonWriter.pretty(withAssets(whole, assets.forScene(whole)))));
    }

    @Override
    public Object describe(Scene scene, FileAssets assets) {
        return withAssets(scene.with(Scene.SETTINGS, scene.settings()).with(Scene.FILES, null), assets);
    }

    @Override
    public void limits(Scene scene, Assets assets, Report report) {
        scene.entities().stream()
                .filter(entity -> entity.findEnabled(Script.TYPE) != null)
                .forEach(entity -> report.leftOut(
                        entity.id(), "Its script, which does not run there. Write it as a behaviour in the game."));
    }

    private static Map<String, @Nullable Object> withAssets(Scene scene, Assets assets) {
        Map<String, @Nullable Object> plain = SceneCodec.encode(scene);
        plain.put(SceneFiles.BAKED, Map.of("assets", DecodedAssets.of(scene, assets)));
        return plain;
    }
}
