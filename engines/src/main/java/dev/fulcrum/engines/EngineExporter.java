package dev.fulcrum.engines;

import dev.fulcrum.formats.convert.Exporter;
import dev.fulcrum.formats.convert.Options;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.formats.output.Output;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Scene;
import java.nio.file.Path;

/** The export that an engine loads, whose report also says what the engine cannot do. */
record EngineExporter(ForeignEngine engine) implements Exporter {
    @Override
    public String id() {
        return engine.exporter().id();
    }

    @Override
    public String name() {
        return engine.exporter().name();
    }

    @Override
    public String suffix() {
        return engine.exporter().suffix();
    }

    @Override
    public boolean usesPixels() {
        return engine.exporter().usesPixels();
    }

    @Override
    public Output make(Scene scene, FileAssets assets, Path file, Options options, Report report)
            throws ResourceException {
        Output output = engine.exporter().make(scene, assets, file, options, report);
        Engines.misfits(engine, scene).forEach(misfit -> report.leftOut("", misfit.reason()));
        engine.limits(scene, assets.forScene(scene), report);
        return output;
    }
}
