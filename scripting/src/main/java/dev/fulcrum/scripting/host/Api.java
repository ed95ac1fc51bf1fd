package dev.fulcrum.scripting.host;

import dev.fulcrum.scripting.sandbox.Library;
import java.util.Locale;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.ScriptableObject;

/** Everything that scripts see, built when the first one runs. */
final class Api {
    private static final String ENTITY = "Entity";

    static final Library LIBRARY = Library.create(Api::install);

    private Api() {}

    static Scriptable entityPrototype() {
        return (Scriptable) LIBRARY.global().get(ENTITY, LIBRARY.global());
    }

    private static void install(ScriptableObject global) {
        Members top = new Members(global, global);
        EntityApi.install(top.object(ENTITY));
        Members world = top.object("world");
        WorldApi.install(world);
        QueryApi.install(world);
        OutputApi.installConsole(top.object("console"));
        OutputApi.installDebug(top.object("debug"));
        Members input = top.object("input");
        input.function("isDown", call -> call.world.isKeyDown(call.text(0).toLowerCase(Locale.ROOT)));
        input.function(
                "wasPressed", call -> call.world.wasKeyPressed(call.text(0).toLowerCase(Locale.ROOT)));
        top.property("shared", call -> call.host.shared(call.sandbox));
        new Members(global, (ScriptableObject) global.get("Math", global))
                .function("random", call -> call.world.random());
    }
}
