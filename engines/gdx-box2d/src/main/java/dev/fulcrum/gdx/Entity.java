package dev.fulcrum.gdx;

import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.JsonValue;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One thing in the scene, with or without a body. */
public final class Entity {
    public final String id;
    public final String name;
    public final @Nullable String parent;
    /** The id of the body that it has or rides on. */
    public final @Nullable String body;

    public final List<String> tags;
    /** The game's own data: any JSON values, by name. */
    public final JsonValue properties;
    /** Where it was placed in the world, in metres. */
    public final Vector2 position;

    Entity(JsonValue def) {
        id = Data.text(def, "id");
        name = Data.text(def, "name");
        parent = def.getString("parent");
        body = def.getString("body");
        tags = Collections.unmodifiableList(Arrays.asList(Data.get(def, "tags").asStringArray()));
        properties = Data.get(def, "properties");
        position = Data.vector(def, "position");
    }

    @Override
    public String toString() {
        return id;
    }
}
