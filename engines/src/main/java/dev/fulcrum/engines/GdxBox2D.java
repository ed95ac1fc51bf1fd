package dev.fulcrum.engines;

import com.badlogic.gdx.utils.JsonReader;
import dev.fulcrum.formats.baked.Bake;
import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.gdx.Host;
import dev.fulcrum.gdx.Limit;
import dev.fulcrum.resources.json.JsonWriter;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Scene;
import java.util.Set;

/** libGDX's Box2D, through the loader that its games use. It has a Java of its own, since Box2D aborts on a fault. */
final class GdxBox2D implements ForeignEngine {
    @Override
    public String name() {
        return "gdx-box2d";
    }

    @Override
    public String title() {
        return "libGDX Box2D";
    }

    @Override
    public Set<Dimension> dimensions() {
        return Set.of(Dimension.TWO_D);
    }

    @Override
    public Launch locate(Machine machine) {
        return machine.java(Host.class.getName());
    }

    @Override
    public void limits(Scene scene, Assets assets, Report report) {
        for (Limit limit : Limit.of(new JsonReader().parse(JsonWriter.pretty(new Bake(scene, assets).withoutArt())))) {
            if (limit.approximated) {
                report.approximated(limit.entity, limit.text);
            } else {
                report.leftOut(limit.entity, limit.text);
            }
        }
    }
}
