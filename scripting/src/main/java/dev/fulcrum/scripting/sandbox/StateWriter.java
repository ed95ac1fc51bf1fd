package dev.fulcrum.scripting.sandbox;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.JSFunction;
import org.mozilla.javascript.LambdaFunction;
import org.mozilla.javascript.NativeCall;
import org.mozilla.javascript.NativeWith;
import org.mozilla.javascript.ScriptRuntime;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.ScriptableObject;
import org.mozilla.javascript.Symbol;
import org.mozilla.javascript.Undefined;

/**
 * Saves everything that some values can reach, closures included. Equal states give equal bytes, however Rhino happens
 * to lay them out, which Java's serialisation would not.
 */
public final class StateWriter {
    /** The most that one world's scripts may keep. */
    private static final int MOST_BYTES = 16 << 20;

    private static final int DEEPEST_BINDING = 64;

    private final Sandbox sandbox;
    private final Library library;
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final DataOutputStream out = new DataOutputStream(bytes);
    private final Map<Program.Source, Integer> sources = new HashMap<>();
    private final IdentityHashMap<Object, Integer> seen = new IdentityHashMap<>();
    private final Deque<Scriptable> pending = new ArrayDeque<>();
    private final Set<String> lost = new TreeSet<>();

    public StateWriter(Sandbox sandbox, Library library) {
        this.sandbox = sandbox;
        this.library = library;
    }

    /**
     * Adds a value and what it reaches.
     *
     * @throws ScriptFailure past {@link #MOST_BYTES}
     */
    public void write(@Nullable Object root) {
        try {
            value(root, 0);
            while (!pending.isEmpty()) {
                body(pending.remove());
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    public byte[] bytes() {
        return bytes.toByteArray();
    }

    /** The kinds of object that could not be saved, and will come back as undefined. */
    public Set<String> lost() {
        return lost;
    }

    private void value(@Nullable Object value, int depth) throws IOException {
        if (out.size() + (value instanceof CharSequence text ? 2L * text.length() : 0) > MOST_BYTES) {
            throw new ScriptFailure(
                    "The scripts keep more than " + (MOST_BYTES >> 20)
                            + " MB in their variables, which is too much memory. Look for a list that only grows.",
                    "",
                    0);
        }
        if (value == null || Undefined.isUndefined(value)) {
            tag(value == null ? Tag.NULL : Tag.UNDEFINED);
        } else if (value instanceof Boolean flag) {
            tag(flag ? Tag.TRUE : Tag.FALSE);
        } else if (value instanceof Number number) {
            tag(Tag.NUMBER);
            out.writeDouble(number.doubleValue());
        } else if (value instanceof CharSequence text) {
            tag(Tag.STRING);
            text(text.toString());
        } else if (value instanceof Handle handle) {
            tag(Tag.HANDLE);
            text(handle.id());
        } else if (library.indexOf(value) >= 0) {
            tag(Tag.BUILT_IN);
            out.writeInt(library.indexOf(value));
        } else if (seen.containsKey(value)) {
            tag(Tag.SEEN);
            out.writeInt(seen.get(value));
        } else if (value instanceof Scriptable object && tagOf(object) != Tag.UNDEFINED && depth < DEEPEST_BINDING) {
            shell(object, depth);
        } else {
            lost.add(value instanceof Scriptable object ? object.getClassName() : "Symbol");
            tag(Tag.UNDEFINED);
        }
    }

    private Tag tagOf(Scriptable object) {
        if (object instanceof JSFunction function) {
            return Program.originOf(function) != null ? Tag.FUNCTION : Tag.UNDEFINED;
        }
        if (object instanceof NativeCall) {
            return Tag.ACTIVATION;
        }
        if (object instanceof NativeWith) {
            return Tag.BLOCK;
        }
        return switch (object.getClassName()) {
            case "Object", "Error", "Arguments" -> Tag.OBJECT;
            case "Array" -> Tag.ARRAY;
            case "Map" -> Tag.MAP;
            case "Set" -> Tag.SET;
            case "RegExp" -> Tag.REG_EXP;
            default -> Tag.UNDEFINED;
        };
    }

    /** What it takes to construct the object. A function's bindings come first, since they cannot be set later. */
    private void shell(Scriptable object, int depth) throws IOException {
        Tag tag = tagOf(object);
        tag(tag);
        if (object instanceof JSFunction function) {
            code(Objects.requireNonNull(Program.originOf(function)));
            value(function.getFunctionThis(null), depth + 1);
            value(function.getHomeObject(), depth + 1);
        } else if (tag == Tag.REG_EXP) {
            text(object.toString());
        }
        seen.put(object, seen.size());
        pending.add(object);
    }

    /** A program's text is written with the first of its functions, so the bytes need no file that may since have changed. */
    private void code(Program.Origin origin) throws IOException {
        Integer known = sources.putIfAbsent(origin.source(), sources.size());
        out.writeInt(known != null ? known : sources.size() - 1);
        if (known == null) {
            text(origin.source().file());
            text(
                    origin.source().file().equals(Library.PRELUDE)
                            ? ""
                            : origin.source().code());
        }
        out.writeInt(origin.index());
    }

    private void body(Scriptable object) throws IOException {
        Tag tag = tagOf(object);
        if (tag == Tag.MAP || tag == Tag.SET) {
            List<Object[]> entries = new ArrayList<>();
            library.reflection()
                    .callBuiltIn(
                            sandbox,
                            object,
                            "forEach",
                            new LambdaFunction(
                                    library.global(), 2, (context, scope, self, entry) -> entries.add(entry)));
            out.writeInt(entries.size());
            for (Object[] entry : entries) {
                value(entry[1], 0);
                value(entry[0], 0);
            }
        }
        if (object instanceof ScriptableObject owner) {
            List<Reflection.Property> properties =
                    library.reflection().properties(sandbox, owner, key -> !isImplied(object, key));
            out.writeInt(properties.size());
            for (Reflection.Property property : properties) {
                value(property.key() instanceof Number index ? ScriptRuntime.toString(index) : property.key(), 0);
                out.writeByte(property.flags());
                value(property.value(), 0);
                if ((property.flags() & Reflection.ACCESSOR) != 0) {
                    value(property.setter(), 0);
                }
            }
            out.writeBoolean(owner.isExtensible());
        }
        value(object.getPrototype(), 0);
        if (tag == Tag.FUNCTION || tag == Tag.ACTIVATION || tag == Tag.BLOCK) {
            value(object.getParentScope(), 0);
        } else {
            out.writeBoolean(object.getParentScope() == null);
        }
    }

    /** Properties that come with the object, or that belong to a call which is over. */
    private static boolean isImplied(Scriptable object, Object key) {
        return switch (object.getClassName()) {
            case "Function" -> List.of("length", "name", "arity", "arguments").contains(key);
            case "Call" -> key.equals("arguments");
            case "Error" -> key.equals("stack");
            case "Arguments" -> key instanceof Symbol || key.equals("callee") || key.equals("caller");
            case "RegExp" ->
                List.of("source", "flags", "global", "ignoreCase", "multiline", "dotAll", "sticky", "unicode")
                        .contains(key);
            default -> false;
        };
    }

    private void tag(Tag tag) throws IOException {
        out.writeByte(Tag.ALL.indexOf(tag));
    }

    /** Character by character, since a string need not be valid Unicode. */
    private void text(String text) throws IOException {
        out.writeInt(text.length());
        out.writeChars(text);
    }
}
