package dev.fulcrum.scripting.sandbox;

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

    @Override
    public String getClassName() {
        return "Entity";
    }
}
