package dev.fulcrum.scripting.sandbox;

import org.mozilla.javascript.Context;
import org.mozilla.javascript.ScriptRuntime;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.ScriptableObject;

/**
 * The middle of an assignment such as {@code self.velocity.x = 3}. A handle's vectors are copies, so this writes the
 * axis back. Scripts never hold one.
 */
final class Axes extends ScriptableObject {
    private static final long serialVersionUID = 1;

    private final Handle owner;
    private final String vector;

    private Axes(Handle owner, String vector, Scriptable copy) {
        super(owner.getParentScope(), copy);
        this.owner = owner;
        this.vector = vector;
    }

    /** A property of anything, about to have one of its axes changed. */
    static Object of(Context context, Scriptable scope, Object owner, String name) {
        Object value = ScriptRuntime.getObjectProp(owner, name, context, scope);
        return owner instanceof Handle handle && value instanceof Scriptable copy && copy.has("x", copy)
                ? new Axes(handle, name, copy)
                : value;
    }

    @Override
    public void put(String axis, Scriptable start, Object value) {
        Scriptable copy = getPrototype();
        copy.put(axis, copy, value);
        putProperty(owner, vector, copy);
    }

    /** Claims the copy's axes, since ++ writes to whichever object has the property. */
    @Override
    public Object get(String axis, Scriptable start) {
        return getPrototype().get(axis, getPrototype());
    }

    @Override
    public boolean has(String axis, Scriptable start) {
        return true;
    }

    @Override
    public String getClassName() {
        return "Object";
    }
}
