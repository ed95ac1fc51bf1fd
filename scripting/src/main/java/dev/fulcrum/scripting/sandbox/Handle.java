package dev.fulcrum.scripting.sandbox;

import dev.fulcrum.scene.codec.Wording;
import java.util.List;
import java.util.stream.Stream;
import org.mozilla.javascript.ScriptRuntime;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.ScriptableObject;

/** Stands for something outside the sandbox. It has no state but its id, which is all that is saved of it. */
public final class Handle extends ScriptableObject {
    private static final long serialVersionUID = 1;
    private final String id;

    public Handle(String id, Scriptable scope, Scriptable prototype) {
        super(scope, prototype);
        this.id = id;
        preventExtensions();
        sealObject();
    }

    public String id() {
        return id;
    }

    /** Rhino would drop the value without a word. A property with a setter is written through the prototype. */
    @Override
    public void put(String name, Scriptable start, Object value) {
        List<String> known = Stream.of(((ScriptableObject) getPrototype()).getAllIds())
                .map(String::valueOf)
                .toList();
        throw ScriptRuntime.typeError("An entity has no \"" + name + "\" to set. " + Wording.suggestion(name, known)
                + "Keep your own values in variables, or in shared.");
    }

    @Override
    public String getClassName() {
        return "Entity";
    }
}
