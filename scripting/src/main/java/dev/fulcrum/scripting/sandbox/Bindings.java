package dev.fulcrum.scripting.sandbox;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.ast.AstNode;
import org.mozilla.javascript.ast.AstRoot;
import org.mozilla.javascript.ast.BreakStatement;
import org.mozilla.javascript.ast.CatchClause;
import org.mozilla.javascript.ast.ContinueStatement;
import org.mozilla.javascript.ast.ForInLoop;
import org.mozilla.javascript.ast.ForLoop;
import org.mozilla.javascript.ast.FunctionCall;
import org.mozilla.javascript.ast.FunctionNode;
import org.mozilla.javascript.ast.Name;
import org.mozilla.javascript.ast.ObjectProperty;
import org.mozilla.javascript.ast.PropertyGet;
import org.mozilla.javascript.ast.Scope;
import org.mozilla.javascript.ast.SwitchStatement;
import org.mozilla.javascript.ast.VariableDeclaration;
import org.mozilla.javascript.ast.VariableInitializer;

/**
 * Refuses what JavaScript forbids of {@code let} and {@code const} and Rhino would let pass: assigning to a constant,
 * and using a variable before its declaration has run.
 */
final class Bindings {
    /**
     * What a name stands for.
     *
     * @param ready the place from which a {@code let} or {@code const} may be used; 0 for any other
     * @param function the one that it is declared as
     */
    private record Binding(
            AstNode scope,
            int ready,
            boolean constant,
            @Nullable FunctionNode function) {}

    private final String file;
    private final List<AstNode> nodes;
    /** Each node's place in the order of the text. */
    private final IdentityHashMap<AstNode, Integer> places = new IdentityHashMap<>();

    private final IdentityHashMap<AstNode, Map<String, Binding>> scopes = new IdentityHashMap<>();
    private final Set<AstNode> declaring = Collections.newSetFromMap(new IdentityHashMap<>());
    /** The first call by which each function's own scope leads to it. */
    private final IdentityHashMap<FunctionNode, FunctionCall> firstCalls = new IdentityHashMap<>();

    private Bindings(String file, List<AstNode> nodes) {
        this.file = file;
        this.nodes = nodes;
        nodes.forEach(node -> places.putIfAbsent(node, places.size()));
    }

    static void check(String file, List<AstNode> nodes, Predicate<VariableDeclaration> isConst) {
        Bindings bindings = new Bindings(file, nodes);
        nodes.forEach(node -> bindings.declare(node, isConst));
        bindings.followCalls();
        nodes.forEach(bindings::check);
    }

    private void declare(AstNode node, Predicate<VariableDeclaration> isConst) {
        if (node instanceof VariableDeclaration declaration) {
            boolean constant = isConst.test(declaration);
            AstNode scope = declaration.isLet() ? blockOf(node) : functionOf(node);
            for (VariableInitializer variable : declaration.getVariables()) {
                declare(variable, scope, declaration.isLet(), constant);
            }
        } else if (node instanceof CatchClause clause && clause.getVarName() != null) {
            Trees.names(clause.getVarName()).forEach(name -> bind(name, new Binding(clause, 0, false, null)));
        } else if (node instanceof FunctionNode function) {
            function.getParams().stream()
                    .flatMap(Trees::names)
                    .forEach(name -> bind(name, new Binding(function, 0, false, null)));
            if (function.getFunctionName() != null) {
                boolean isValue = function.getFunctionType() == FunctionNode.FUNCTION_EXPRESSION;
                bind(function.getFunctionName(), new Binding(isValue ? function : blockOf(node), 0, false, function));
            }
        }
    }

    private void declare(VariableInitializer variable, AstNode scope, boolean lexical, boolean constant) {
        AstNode value = variable.getInitializer();
        boolean ofLoop = variable.getParent().getParent() instanceof ForInLoop;
        if (constant && value == null && !ofLoop) {
            throw refusal(variable.getTarget(), "A const needs a value. Give it one, or use let.");
        }
        // A pattern's defaults may use its earlier names.
        int ready =
                !lexical ? 0 : Trees.isPattern(variable.getTarget()) || value == null ? placeOf(variable) : end(value);
        Trees.names(variable.getTarget())
                .forEach(name -> bind(
                        name,
                        new Binding(scope, ready, constant, value instanceof FunctionNode function ? function : null)));
    }

    private void bind(Name name, Binding binding) {
        declaring.add(name);
        scopes.computeIfAbsent(binding.scope, scope -> new HashMap<>()).put(name.getIdentifier(), binding);
    }

    private void followCalls() {
        IdentityHashMap<AstNode, List<FunctionNode>> callees = new IdentityHashMap<>();
        List<FunctionCall> direct = new ArrayList<>();
        for (AstNode node : nodes) {
            FunctionNode callee = node instanceof FunctionCall call ? calledBy(call) : null;
            if (callee != null) {
                callees.computeIfAbsent(functionOf(node), caller -> new ArrayList<>())
                        .add(callee);
                if (functionOf(callee).equals(functionOf(node))) {
                    direct.add((FunctionCall) node);
                }
            }
        }
        for (FunctionCall call : direct) {
            Deque<FunctionNode> reached = new ArrayDeque<>(Collections.singletonList(calledBy(call)));
            while (!reached.isEmpty()) {
                FunctionNode function = reached.pop();
                if (functionOf(function).equals(functionOf(call)) && firstCalls.putIfAbsent(function, call) == null) {
                    reached.addAll(callees.getOrDefault(function, List.of()));
                }
            }
        }
    }

    private @Nullable FunctionNode calledBy(FunctionCall call) {
        Binding binding = call.getTarget() instanceof Name name ? resolve(name) : null;
        return binding == null ? null : binding.function;
    }

    private void check(AstNode node) {
        Trees.changedBy(node).flatMap(Trees::names).forEach(name -> {
            Binding binding = resolve(name);
            if (binding != null && binding.constant) {
                throw refusal(
                        name, name.getIdentifier() + " is a const, so it cannot be changed. Declare it with let.");
            }
        });
        Binding binding = node instanceof Name name ? resolve(name) : null;
        if (binding == null || binding.ready == 0) {
            return;
        }
        String name = ((Name) node).getIdentifier();
        AstNode home = binding.scope instanceof FunctionNode ? binding.scope : functionOf(binding.scope);
        AstNode user = functionOf(node);
        FunctionCall call = firstCalls.get(user);
        AstNode use =
                user.equals(home) ? node : call != null && functionOf(call).equals(home) ? call : null;
        if (use != null && placeOf(use) < binding.ready) {
            throw refusal(use, name + " is used before its let or const has run. Move the declaration up.");
        }
        if (!user.equals(home)
                && binding.scope instanceof ForLoop loop
                && placeOf(node) >= placeOf(loop.getIncrement())
                && placeOf(node) < placeOf(loop.getBody())) {
            throw refusal(
                    node, "A function in a for loop's update cannot use its let, " + name + ". Move it into the body.");
        }
    }

    /** Null for a global, and for a name that is no use of a variable. */
    private @Nullable Binding resolve(Name name) {
        AstNode parent = name.getParent();
        if (declaring.contains(name)
                || parent instanceof BreakStatement
                || parent instanceof ContinueStatement
                || (parent instanceof PropertyGet member && name.equals(member.getProperty()))
                || (parent instanceof ObjectProperty property && !name.equals(property.getValue()))) {
            return null;
        }
        for (AstNode scope = parent; scope != null; scope = scope.getParent()) {
            Binding binding = scopes.getOrDefault(scope, Map.of()).get(name.getIdentifier());
            if (binding != null) {
                return binding;
            }
        }
        return null;
    }

    private int placeOf(AstNode node) {
        return places.getOrDefault(node, 0);
    }

    /** The place just past an expression, or past the start of a function, which runs later. */
    private int end(AstNode value) {
        return 1
                + (value instanceof FunctionNode
                        ? placeOf(value)
                        : Trees.nodes(value).stream()
                                .mapToInt(this::placeOf)
                                .max()
                                .orElse(0));
    }

    private static AstNode blockOf(AstNode node) {
        return enclosing(node, each -> each instanceof Scope || each instanceof SwitchStatement);
    }

    private static AstNode functionOf(AstNode node) {
        return enclosing(node, each -> each instanceof FunctionNode || each instanceof AstRoot);
    }

    /** The outermost node, if none passes the test. */
    private static AstNode enclosing(AstNode node, Predicate<AstNode> test) {
        AstNode at = node;
        while (at.getParent() != null) {
            at = at.getParent();
            if (test.test(at)) {
                break;
            }
        }
        return at;
    }

    private ScriptFailure refusal(AstNode node, String reason) {
        return new ScriptFailure(reason, file, Math.max(1, node.getLineno()));
    }
}
