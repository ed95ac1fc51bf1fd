package dev.fulcrum.scripting.sandbox;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.BaseFunction;
import org.mozilla.javascript.LambdaFunction;
import org.mozilla.javascript.NativeArray;
import org.mozilla.javascript.NativeObject;
import org.mozilla.javascript.ScriptRuntime;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.ScriptableObject;
import org.mozilla.javascript.Symbol;
import org.mozilla.javascript.SymbolKey;
import org.mozilla.javascript.Undefined;

/**
 * The built-ins, shared by every script of every world. They are sealed, so they hold no state, and numbered, so that
 * saved state can refer to them.
 */
public final class Library {
    static final String PRELUDE = "/dev/fulcrum/scripting/sandbox/prelude.js";

    /** Left out are what reads a clock, compiles text, allocates in bulk or has state that cannot be saved. */
    private static final Set<String> GLOBALS = Set.of(
            "Object",
            "Function",
            "Array",
            "String",
            "Boolean",
            "Number",
            "Math",
            "JSON",
            "RegExp",
            "Map",
            "Set",
            "Error",
            "EvalError",
            "RangeError",
            "ReferenceError",
            "SyntaxError",
            "TypeError",
            "URIError",
            "InternalError",
            "NaN",
            "Infinity",
            "undefined",
            "isFinite",
            "isNaN",
            "parseFloat",
            "parseInt");

    private static final Set<String> STATICS = Set.of(
            "length",
            "name",
            "arity",
            "arguments",
            "prototype",
            "of",
            "from",
            "isArray",
            "fromCharCode",
            "fromCodePoint");

    private static final Set<String> OVERRIDABLE = Set.of("constructor", "toString", "valueOf", "name", "message");

    private final ScriptableObject global;
    private final Reflection reflection;
    private final Program prelude;
    private final List<Object> builtIns = new ArrayList<>();
    private final IdentityHashMap<Object, Integer> indices = new IdentityHashMap<>();

    private Library(Sandbox sandbox, Consumer<ScriptableObject> api) {
        global = sandbox.initSafeStandardObjects();
        reflection = new Reflection(sandbox, global);
        prelude = Program.compile(sandbox, PRELUDE, readPrelude());
        Guards.installOperators(global);
        List<Scriptable> iterators = Stream.of(((NativeArray) prelude.run(sandbox, global)).toArray())
                .map(Scriptable.class::cast)
                .toList();
        trim(sandbox);
        Guards.install(global, iterators);
        api.accept(global);
        number(global);
        iterators.forEach(this::number);
        for (int i = 0; i < builtIns.size(); i++) {
            if (builtIns.get(i) instanceof ScriptableObject object) {
                seal(sandbox, object);
            }
        }
    }

    /** Builds the standard objects, and lets {@code api} add to the global one before all are sealed. */
    public static Library create(Consumer<ScriptableObject> api) {
        return Sandbox.run(new Budget(), null, sandbox -> new Library(sandbox, api));
    }

    public ScriptableObject global() {
        return global;
    }

    /** The top level of one script: it sees the built-ins, and its own variables. */
    public ScriptableObject newScope() {
        ScriptableObject scope = new NativeObject();
        scope.setPrototype(global);
        return scope;
    }

    Reflection reflection() {
        return reflection;
    }

    Object builtIn(int index) {
        return builtIns.get(index);
    }

    int indexOf(Object value) {
        return indices.getOrDefault(value, -1);
    }

    Program prelude() {
        return prelude;
    }

    private void trim(Sandbox sandbox) {
        keepOnly(global, GLOBALS::contains);
        for (String name : List.of("Array", "String", "Error")) {
            keepOnly((ScriptableObject) global.get(name, global), STATICS::contains);
        }
        for (Object name : global.getAllIds()) {
            if (ScriptableObject.getClassPrototype(global, name.toString()) instanceof ScriptableObject prototype) {
                prototype.delete("toSource");
            }
        }
        Scriptable symbol = sandbox.newObject(global);
        symbol.put("iterator", symbol, SymbolKey.ITERATOR);
        global.defineProperty("Symbol", symbol, ScriptableObject.DONTENUM);

        Scriptable functions = ScriptableObject.getFunctionPrototype(global);
        LambdaFunction refusal = new LambdaFunction(
                global,
                "Function",
                0,
                (context, scope, self, arguments) -> {
                    throw ScriptRuntime.typeError("Scripts cannot make code from text. Write an ordinary function.");
                },
                true);
        refusal.setImmunePrototypeProperty(functions);
        global.defineProperty("Function", refusal, ScriptableObject.DONTENUM);
        ScriptableObject.defineProperty(functions, "constructor", refusal, ScriptableObject.DONTENUM);
    }

    private static void keepOnly(ScriptableObject object, Predicate<String> wanted) {
        for (Object id : object.getAllIds()) {
            if (id instanceof String name && !wanted.test(name) && !Guards.NAMES.contains(name)) {
                object.delete(name);
            }
        }
    }

    private void number(@Nullable Object value) {
        if ((value instanceof Scriptable || value instanceof Symbol)
                && !Undefined.isUndefined(value)
                && indices.putIfAbsent(value, builtIns.size()) == null) {
            builtIns.add(value);
        }
    }

    private void seal(Sandbox sandbox, ScriptableObject object) {
        number(object.getPrototype());
        number(object.getParentScope());
        for (Reflection.Property found : reflection.properties(sandbox, object, key -> true)) {
            number(found.key());
            number(found.value());
            Reflection.Property property = isOverridable(object, found) ? overridable(found) : found.frozen();
            reflection.define(sandbox, object, property);
            number(property.value());
            number(property.setter());
        }
        object.preventExtensions();
    }

    private boolean isOverridable(ScriptableObject owner, Reflection.Property property) {
        return property.isConfigurableData()
                && property.key() instanceof String name
                && (owner.equals(global)
                        ? Character.isLowerCase(name.charAt(0))
                        : OVERRIDABLE.contains(name)
                                && owner.has("constructor", owner)
                                && !(owner instanceof BaseFunction && name.equals("name")));
    }

    /** A read-only property could not be assigned on the objects that inherit it, so this one is an accessor. */
    private Reflection.Property overridable(Reflection.Property property) {
        Object value = property.value();
        return new Reflection.Property(
                property.key(),
                Reflection.ACCESSOR,
                new LambdaFunction(global, "get", 0, (context, scope, self, arguments) -> value, false),
                new LambdaFunction(
                        global,
                        "set",
                        1,
                        (context, scope, self, arguments) -> {
                            if (self instanceof ScriptableObject heir && arguments.length > 0) {
                                reflection.define(
                                        context,
                                        heir,
                                        new Reflection.Property(property.key(), Reflection.PLAIN, arguments[0], null));
                            }
                            return Undefined.instance;
                        },
                        false));
    }

    private static String readPrelude() {
        try (InputStream in = Objects.requireNonNull(Library.class.getResourceAsStream(PRELUDE))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
