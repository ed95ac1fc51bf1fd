package dev.fulcrum.scripting;

import dev.fulcrum.scene.CueRecord;
import dev.fulcrum.scripting.sandbox.Library;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.ScriptableObject;

/** Everything that scripts see, built when the first one runs. */
final class Api {
    private static final String ENTITY = "Entity";

    static final List<String> OWNERS = List.of("self", "world", "input", "debug", "console");

    /** Each member's name, to its path such as {@code world.find}. It is filled once, as the library is made. */
    static final Map<String, String> MEMBERS = new LinkedHashMap<>();

    static final Library LIBRARY = Library.create(Api::install);

    private Api() {}

    static Scriptable entityPrototype() {
        return (Scriptable) LIBRARY.global().get(ENTITY, LIBRARY.global());
    }

    private static String key(Call call) {
        String name = KeyNames.of(call.text(0));
        if (!CueRecord.isKey(name)) {
            call.warn("The editor sends no key called \"" + call.text(0) + "\". Use a letter, a digit, or one of "
                    + String.join(", ", CueRecord.NAMED_KEYS) + ".");
        }
        return name;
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
        input.function("isDown", call -> call.world.isKeyDown(key(call)));
        input.function("wasPressed", call -> call.world.wasKeyPressed(key(call)));
        top.property("shared", call -> call.host.shared(call.sandbox));
        new Members(global, (ScriptableObject) global.get("Math", global))
                .function("random", call -> call.world.random());
        for (String owner : OWNERS) {
            for (Object id :
                    ((ScriptableObject) global.get(owner.equals("self") ? ENTITY : owner, global)).getAllIds()) {
                MEMBERS.putIfAbsent(id.toString(), owner + "." + id);
            }
        }
    }
}
