package dev.fulcrum.scripting.sandbox;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.JSDescriptor;
import org.mozilla.javascript.JSFunction;
import org.mozilla.javascript.NativeCall;
import org.mozilla.javascript.NativeMap;
import org.mozilla.javascript.NativeSet;
import org.mozilla.javascript.NativeWith;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.ScriptableObject;
import org.mozilla.javascript.Undefined;

/** Rebuilds what a {@link StateWriter} saved. */
public final class StateReader {
    private final Sandbox sandbox;
    private final Library library;
    private final ByteBuffer in;
    private final Function<Program.Source, Program> compiler;
    private final List<Program> programs = new ArrayList<>();
    private final Function<String, Handle> handles;
    private final List<Scriptable> seen = new ArrayList<>();
    private int filled;

    /** The scope of a block's let variables, which are on its prototype. */
    private static final class Block extends NativeWith {
        private static final long serialVersionUID = 1;

        Block() {
            super(null, null);
        }
    }

    public StateReader(
            Sandbox sandbox,
            Library library,
            Function<Program.Source, Program> compiler,
            Function<String, Handle> handles,
            byte[] bytes) {
        this.sandbox = sandbox;
        this.library = library;
        this.handles = handles;
        in = ByteBuffer.wrap(bytes);
        this.compiler = compiler;
    }

    /** The next value that was written. */
    public @Nullable Object read() {
        Object root = value();
        while (filled < seen.size()) {
            body(seen.get(filled++));
        }
        return root;
    }

    private @Nullable Object value() {
        Scriptable global = library.global();
        return switch (Tag.ALL.get(in.get())) {
            case NULL -> null;
            case UNDEFINED -> Undefined.instance;
            case FALSE -> false;
            case TRUE -> true;
            case NUMBER -> in.getDouble();
            case STRING -> text();
            case BUILT_IN -> library.builtIn(in.getInt());
            case HANDLE -> handles.apply(text());
            case SEEN -> seen.get(in.getInt());
            case OBJECT -> remember(sandbox.newObject(global));
            case ARRAY -> remember(sandbox.newArray(global, 0));
            case MAP -> remember(sandbox.newObject(global, "Map"));
            case SET -> remember(sandbox.newObject(global, "Set"));
            case REG_EXP -> remember(regExp(text()));
            case FUNCTION ->
                remember(new JSFunction(sandbox, global, code(), (Scriptable) value(), (Scriptable) value()));
            case ACTIVATION -> remember(library.reflection().newActivation(sandbox));
            case BLOCK -> remember(new Block());
        };
    }

    private JSDescriptor<JSFunction> code() {
        int index = in.getInt();
        if (index == programs.size()) {
            Program.Source source = new Program.Source(text(), text());
            programs.add(source.file().equals(Library.PRELUDE) ? library.prelude() : compiler.apply(source));
        }
        return programs.get(index).function(in.getInt());
    }

    private Scriptable regExp(String literal) {
        int end = literal.lastIndexOf('/');
        return sandbox.newObject(
                library.global(), "RegExp", new Object[] {literal.substring(1, end), literal.substring(end + 1)});
    }

    private Scriptable remember(Scriptable object) {
        seen.add(object);
        return object;
    }

    private void body(Scriptable object) {
        if (object instanceof NativeMap || object instanceof NativeSet) {
            for (int left = in.getInt(); left > 0; left--) {
                library.reflection()
                        .callBuiltIn(sandbox, object, object instanceof NativeMap ? "set" : "add", value(), value());
            }
        }
        boolean extensible = true;
        if (object instanceof ScriptableObject owner) {
            for (int left = in.getInt(); left > 0; left--) {
                Object key = Objects.requireNonNull(value());
                int flags = in.get();
                library.reflection()
                        .define(
                                sandbox,
                                owner,
                                new Reflection.Property(
                                        key, flags, value(), (flags & Reflection.ACCESSOR) != 0 ? value() : null));
            }
            extensible = in.get() != 0;
        }
        object.setPrototype(value() instanceof Scriptable prototype ? prototype : null);
        if (object instanceof JSFunction || object instanceof NativeCall || object instanceof NativeWith) {
            object.setParentScope((Scriptable) value());
        } else if (in.get() != 0) {
            object.setParentScope(null);
        }
        if (!extensible) {
            ((ScriptableObject) object).preventExtensions();
        }
    }

    private String text() {
        char[] text = new char[in.getInt()];
        in.asCharBuffer().get(text);
        in.position(in.position() + 2 * text.length);
        return new String(text);
    }
}
