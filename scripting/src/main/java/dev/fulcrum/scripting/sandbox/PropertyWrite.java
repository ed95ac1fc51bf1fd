package dev.fulcrum.scripting.sandbox;

import java.util.function.Consumer;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.ScriptRuntime;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.ScriptableObject;
import org.mozilla.javascript.Undefined;

/**
 * The middle of an assignment such as {@code other.properties.health -= 1}, at any depth. A handle's properties are a
 * copy, so this writes the changed one back. Scripts never hold one.
 */
final class PropertyWrite extends ScriptableObject {
    static final String MEMBER = "properties";
    private static final long serialVersionUID = 1;

    /** Told the key that was written. */
    private final transient Consumer<String> written;

    private PropertyWrite(Scriptable scope, Scriptable copy, Consumer<String> written) {
        super(scope, copy);
        this.written = written;
    }

    /** A member of anything, about to have something within it changed. */
    static Object of(Context context, Scriptable scope, Object owner, Object key) {
        Object value = ScriptRuntime.getObjectElem(owner, key, context, scope);
        if (value instanceof Scriptable copy && owner instanceof PropertyWrite outer) {
            return new PropertyWrite(scope, copy, inner -> outer.written.accept(ScriptRuntime.toString(key)));
        }
        if (value instanceof Scriptable copy && owner instanceof Handle handle && MEMBER.equals(key.toString())) {
            return new PropertyWrite(scope, copy, name -> {
                Scriptable one = context.newObject(scope);
                ScriptRuntime.setObjectElem(one, name, ScriptRuntime.getObjectElem(copy, name, context), context);
                putProperty(handle, MEMBER, one);
            });
        }
        return value;
    }

    @Override
    public void put(String name, Scriptable start, Object value) {
        getPrototype().put(name, getPrototype(), value);
        written.accept(name);
    }

    @Override
    public void put(int index, Scriptable start, Object value) {
        getPrototype().put(index, getPrototype(), value);
        written.accept(Integer.toString(index));
    }

    /** Claims the copy's keys, since ++ writes to whichever object has the property. */
    @Override
    public Object get(String name, Scriptable start) {
        Object value = getPrototype().get(name, getPrototype());
        return value == NOT_FOUND ? Undefined.instance : value;
    }

    @Override
    public Object get(int index, Scriptable start) {
        return getPrototype().get(index, getPrototype());
    }

    @Override
    public boolean has(String name, Scriptable start) {
        return true;
    }

    @Override
    public String getClassName() {
        return "Object";
    }
}
