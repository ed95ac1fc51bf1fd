package dev.fulcrum.scripting.sandbox;

import dev.fulcrum.scene.text.Wording;
import java.util.List;
import java.util.Optional;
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

    /** A name that is all but a member's is a slip, which would otherwise read as undefined and fail far from its cause. */
    @Override
    public Object get(String name, Scriptable start) {
        if (!ScriptableObject.hasProperty(getPrototype(), name)) {
            Optional<String> meant = Spelling.near(name, members());
            if (meant.isPresent()) {
                throw ScriptRuntime.typeError(
                        "An entity has no \"" + name + "\". Did you mean \"" + meant.get() + "\"?");
            }
        }
        return NOT_FOUND;
    }

    /** Rhino would drop the value without a word. A property with a setter is written through the prototype. */
    @Override
    public void put(String name, Scriptable start, Object value) {

        throw ScriptRuntime.typeError("An entity has no \"" + name + "\" to set. " + Wording.suggestion(name, members())
                + "Keep your own values in variables, or in shared.");
    }

    @Override
    public String getClassName() {
        return "Entity";
    }

    private List<String> members() {
        return Stream.of(((ScriptableObject) getPrototype()).getAllIds())
                .map(String::valueOf)
                .toList();
    }
}
