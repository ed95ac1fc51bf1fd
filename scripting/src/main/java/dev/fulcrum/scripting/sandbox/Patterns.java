package dev.fulcrum.scripting.sandbox;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.NativeArray;
import org.mozilla.javascript.ScriptRuntime;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.Token;
import org.mozilla.javascript.Undefined;
import org.mozilla.javascript.ast.ArrayLiteral;
import org.mozilla.javascript.ast.Assignment;
import org.mozilla.javascript.ast.AstNode;
import org.mozilla.javascript.ast.ComputedPropertyKey;
import org.mozilla.javascript.ast.ElementGet;
import org.mozilla.javascript.ast.ExpressionStatement;
import org.mozilla.javascript.ast.Name;
import org.mozilla.javascript.ast.NumberLiteral;
import org.mozilla.javascript.ast.ObjectLiteral;
import org.mozilla.javascript.ast.ObjectProperty;
import org.mozilla.javascript.ast.ParenthesizedExpression;
import org.mozilla.javascript.ast.PropertyGet;
import org.mozilla.javascript.ast.Spread;
import org.mozilla.javascript.ast.SpreadObjectProperty;
import org.mozilla.javascript.ast.StringLiteral;
import org.mozilla.javascript.ast.VariableInitializer;

/**
 * Destructuring as JavaScript does it. Rhino reads an array pattern by index, not by iterating, and gives a default only
 * to a variable that has no value yet. So each pattern becomes nested array patterns, which it gets right, and the value
 * is first laid out to match by {@link #laidOut}, from a description of the pattern's shape.
 */
final class Patterns {
    /** The first item of a shape, which is an array. The shape of a plain target is its kind alone, a number. */
    private enum Kind {
        TARGET,
        /** Takes what is left. */
        REST,
        /** Followed by the shape of each item. */
        ARRAY,
        /** Followed by each key and its shape. */
        OBJECT,
        /** Followed by the shape of what has a default. */
        DEFAULTED
    }

    private static final List<Kind> KINDS = List.of(Kind.values());
    /** The property of a layout that holds the value as it was given. */
    private static final String SOURCE = "source";

    private record Rewritten(AstNode target, AstNode shape) {}

    /** Those within the patterns so far, which look like assignments. */
    private final Set<AstNode> defaults = Collections.newSetFromMap(new IdentityHashMap<>());

    private final String file;

    private Patterns(String file) {
        this.file = file;
    }

    /** Rewrites the patterns among all the nodes of a tree. */
    static void rewriteAll(String file, List<AstNode> nodes) {
        Patterns patterns = new Patterns(file);
        for (AstNode node : nodes) {
            if (!patterns.defaults.contains(node)) {
                patterns.rewrite(node);
            }
        }
    }

    private void rewrite(AstNode node) {
        if (node instanceof VariableInitializer variable && needsLayout(variable.getTarget())) {
            Rewritten pattern = rewritten(variable.getTarget());
            variable.setTarget(pattern.target);
            variable.setInitializer(layOut(variable.getInitializer(), pattern));
        } else if (node instanceof Assignment assignment && needsLayout(assignment.getLeft())) {
            refuseWritingToTheValue(assignment);
            Rewritten pattern = rewritten(assignment.getLeft());
            AstNode value = layOut(assignment.getRight(), pattern);
            if (node.getParent() instanceof ExpressionStatement) {
                assignment.setLeftAndRight(pattern.target, value);
                return;
            }
            // The node must stay an assignment, and yield the value as given: (pattern = layout).source ??= 0
            AstNode layout = new ParenthesizedExpression(Declarations.assignment(pattern.target, value));
            assignment.setOperator(Token.ASSIGN_NULLISH);
            assignment.setLeftAndRight(new PropertyGet(layout, new Name(0, SOURCE)), new NumberLiteral(0.0));
        }
    }

    /** JavaScript would read later parts after it had written earlier ones, whereas a layout reads them all first. */
    private void refuseWritingToTheValue(Assignment assignment) {
        if (!(assignment.getRight() instanceof Name || assignment.getRight() instanceof PropertyGet)) {
            return;
        }
        String value = assignment.getRight().toSource();
        if (targets(assignment.getLeft())
                .anyMatch(target -> (target instanceof ElementGet element
                                && element.getTarget().toSource().equals(value))
                        || (target instanceof PropertyGet property
                                && property.getTarget().toSource().equals(value)))) {
            throw new ScriptFailure(
                    "A pattern cannot assign to parts of " + value + " while it takes " + value
                            + " apart. Take a copy apart.",
                    file,
                    Math.max(1, assignment.getLineno()));
        }
    }

    private static Stream<AstNode> targets(AstNode pattern) {
        if (pattern instanceof ArrayLiteral array) {
            return array.getElements().stream().flatMap(Patterns::targets);
        }
        if (pattern instanceof ObjectLiteral object) {
            return object.getElements().stream()
                    .flatMap(each ->
                            each instanceof ObjectProperty property ? targets(property.getValue()) : Stream.empty());
        }
        return pattern instanceof Assignment withDefault ? targets(withDefault.getLeft()) : Stream.of(pattern);
    }

    private static boolean needsLayout(AstNode target) {
        return target instanceof ArrayLiteral
                || (target instanceof ObjectLiteral object
                        && (object.getElements().isEmpty()
                                || !object.getElements().stream()
                                        .allMatch(each -> each instanceof ObjectProperty property
                                                && property.getKey() instanceof Name
                                                && property.getValue() instanceof Name)));
    }

    private Rewritten rewritten(AstNode target) {
        if (target instanceof Assignment withDefault) {
            defaults.add(withDefault);
            Rewritten inner = rewritten(withDefault.getLeft());
            AstNode fallback = Trees.isPattern(inner.target)
                    ? Trees.call(Guards.LAID_OUT, withDefault.getRight(), copy(inner.shape))
                    : withDefault.getRight();
            return new Rewritten(
                    Declarations.assignment(pattern(List.of(inner.target)), array(List.of(fallback))),
                    array(List.of(code(Kind.DEFAULTED), inner.shape)));
        }
        if (target instanceof Spread rest) {
            Rewritten inner = rewritten(rest.getExpression());
            return new Rewritten(inner.target, array(List.of(code(Kind.REST), inner.shape)));
        }
        if (!Trees.isPattern(target)) {
            return new Rewritten(target, code(Kind.TARGET));
        }
        List<AstNode> targets = new ArrayList<>();
        List<AstNode> shape = new ArrayList<>(List.of(code(target instanceof ArrayLiteral ? Kind.ARRAY : Kind.OBJECT)));
        for (AstNode element :
                target instanceof ArrayLiteral array ? array.getElements() : ((ObjectLiteral) target).getElements()) {
            if (element instanceof ObjectProperty property) {
                shape.add(key(property.getKey()));
            } else if (element instanceof SpreadObjectProperty) {
                shape.add(Trees.text(""));
            }
            Rewritten part = rewritten(
                    element instanceof ObjectProperty property
                            ? property.getValue()
                            : element instanceof SpreadObjectProperty rest ? rest.getSpreadNode() : element);
            targets.add(part.target);
            shape.add(part.shape);
        }
        return new Rewritten(pattern(targets), array(shape));
    }

    /** A node can stand in one place only, and a computed key must be worked out once. */
    private AstNode copy(AstNode shape) {
        if (shape instanceof ArrayLiteral parts) {
            return array(parts.getElements().stream().map(this::copy).toList());
        }
        if (shape instanceof NumberLiteral number) {
            return new NumberLiteral(number.getNumber());
        }
        if (shape instanceof StringLiteral key) {
            return Trees.text(key.getValue());
        }
        throw new ScriptFailure(
                "A computed key cannot be used in a nested pattern that has a default. Take the value apart in two steps.",
                file,
                Math.max(1, shape.getLineno()));
    }

    private static AstNode key(AstNode written) {
        return written instanceof Name name
                ? Trees.text(name.getIdentifier())
                : written instanceof ComputedPropertyKey computed ? computed.getExpression() : written;
    }

    private static AstNode layOut(AstNode value, Rewritten pattern) {
        return Trees.call(Guards.LAID_OUT, value, pattern.shape);
    }

    private static AstNode code(Kind kind) {
        return new NumberLiteral((double) KINDS.indexOf(kind));
    }

    private static ArrayLiteral array(List<AstNode> items) {
        ArrayLiteral array = new ArrayLiteral();
        array.setElements(items);
        return array;
    }

    private static AstNode pattern(List<AstNode> targets) {
        ArrayLiteral pattern = array(targets);
        pattern.setIsDestructuring(true);
        return pattern;
    }

    /** A value as nested arrays that hold one item for each target of a shape. */
    static @Nullable Object laidOut(Sandbox sandbox, Scriptable scope, @Nullable Object value, Object shape) {
        if (!(shape instanceof NativeArray description)) {
            return value;
        }
        Object[] parts = description.toArray();
        Kind kind = kindOf(description);
        if (kind == Kind.REST) {
            return laidOut(sandbox, scope, value, parts[1]);
        }
        if (kind == Kind.DEFAULTED) {
            return Undefined.isUndefined(value)
                    ? value
                    : sandbox.newArray(scope, new Object[] {laidOut(sandbox, scope, value, parts[1])});
        }
        if (value == null || Undefined.isUndefined(value)) {
            throw ScriptRuntime.typeError("Cannot take the parts of " + ScriptRuntime.toString(value) + ".");
        }
        Scriptable layout = sandbox.newArray(
                scope,
                kind == Kind.ARRAY ? items(sandbox, scope, value, parts) : members(sandbox, scope, value, parts));
        layout.put(SOURCE, layout, value);
        return layout;
    }

    private static Object[] items(Sandbox sandbox, Scriptable scope, Object value, Object[] parts) {
        Object[] items = new Object[parts.length - 1];
        boolean hasRest = items.length > 0 && kindOf(parts[items.length]) == Kind.REST;
        List<Object> given = Costs.iterated(sandbox, scope, value, hasRest ? Integer.MAX_VALUE : items.length);
        for (int i = 0; i < items.length; i++) {
            Object item = hasRest && i == items.length - 1
                    ? sandbox.newArray(
                            scope,
                            given.subList(Math.min(i, given.size()), given.size())
                                    .toArray())
                    : i < given.size() ? given.get(i) : Undefined.instance;
            items[i] = laidOut(sandbox, scope, item, parts[i + 1]);
        }
        return items;
    }

    private static Object[] members(Sandbox sandbox, Scriptable scope, Object value, Object[] parts) {
        Scriptable object = ScriptRuntime.toObject(sandbox, scope, value);
        Object[] members = new Object[parts.length / 2];
        Set<String> taken = new HashSet<>();
        for (int i = 0; i < members.length; i++) {
            Object key = ScriptRuntime.toPrimitive(parts[2 * i + 1], ScriptRuntime.StringClass);
            Object shape = parts[2 * i + 2];
            members[i] = laidOut(
                    sandbox,
                    scope,
                    kindOf(shape) == Kind.REST
                            ? others(sandbox, scope, object, taken)
                            : ScriptRuntime.getObjectElem(object, key, sandbox),
                    shape);
            taken.add(key instanceof Number index ? ScriptRuntime.toString(index) : String.valueOf(key));
        }
        return members;
    }

    private static Scriptable others(Sandbox sandbox, Scriptable scope, Scriptable object, Set<String> taken) {
        sandbox.budget().spendOn(Costs.size(object));
        Scriptable others = sandbox.newObject(scope);
        for (Object key : object.getIds()) {
            if (!taken.contains(key.toString())) {
                ScriptRuntime.setObjectElem(others, key, ScriptRuntime.getObjectElem(object, key, sandbox), sandbox);
            }
        }
        return others;
    }

    private static Kind kindOf(Object shape) {
        return KINDS.get(ScriptRuntime.toInt32(shape instanceof NativeArray parts ? parts.get(0, parts) : shape));
    }
}
