package dev.fulcrum.scripting.sandbox;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Node;
import org.mozilla.javascript.Token;
import org.mozilla.javascript.ast.ArrayLiteral;
import org.mozilla.javascript.ast.Assignment;
import org.mozilla.javascript.ast.AstNode;
import org.mozilla.javascript.ast.CatchClause;
import org.mozilla.javascript.ast.ForInLoop;
import org.mozilla.javascript.ast.FunctionCall;
import org.mozilla.javascript.ast.FunctionNode;
import org.mozilla.javascript.ast.Name;
import org.mozilla.javascript.ast.NodeVisitor;
import org.mozilla.javascript.ast.ObjectLiteral;
import org.mozilla.javascript.ast.ObjectProperty;
import org.mozilla.javascript.ast.ParenthesizedExpression;
import org.mozilla.javascript.ast.Spread;
import org.mozilla.javascript.ast.SpreadObjectProperty;
import org.mozilla.javascript.ast.StringLiteral;
import org.mozilla.javascript.ast.UpdateExpression;
import org.mozilla.javascript.ast.VariableDeclaration;

/** Reads and builds pieces of Rhino's syntax trees. */
final class Trees {
    private Trees() {}

    /** A node and all beneath it, each before its children. */
    static List<AstNode> nodes(AstNode root) {
        List<AstNode> nodes = new ArrayList<>();
        root.visit(new NodeVisitor() {
            @Override
            public boolean visit(AstNode node) {
                nodes.add(node);
                // Rhino's own walk fails on a catch that names no variable, and leaves out parameters' defaults.
                if (node instanceof CatchClause clause && clause.getVarName() == null) {
                    clause.getBody().visit(this);
                    return false;
                }
                if (node instanceof FunctionNode function) {
                    defaults(function).values().forEach(value -> value.visit(this));
                }
                return true;
            }
        });
        return nodes;
    }

    /** The parameters' default values by name. A pattern goes by the name that Rhino makes up for it. */
    static Map<String, AstNode> defaults(FunctionNode function) {
        Map<String, AstNode> defaults = new TreeMap<>();
        List<Object> pairs = function.getDefaultParams();
        for (int i = 0; pairs != null && i < pairs.size(); i += 2) {
            defaults.put((String) pairs.get(i), (AstNode) pairs.get(i + 1));
        }
        if (function.getProp(Node.DESTRUCTURING_PARAMS) instanceof Node patterns) {
            // Each is kept only as: let (temp = parameter) (temp = temp === undefined ? default : temp, ...)
            for (Node pattern : patterns) {
                Node temp = pattern.getFirstChild().getFirstChild();
                Node first = pattern.getLastChild().getFirstChild();
                if (first.getType() == Token.SETNAME
                        && first.getFirstChild().getString().equals(temp.getString())
                        && first.getLastChild().getFirstChild().getNext() instanceof AstNode value) {
                    defaults.put(temp.getFirstChild().getString(), value);
                }
            }
        }
        return defaults;
    }

    static boolean isPattern(@Nullable AstNode target) {
        return target instanceof ArrayLiteral || target instanceof ObjectLiteral;
    }

    /** The names and members that a target, which may be a pattern, writes to. */
    static Stream<AstNode> leaves(AstNode target) {
        if (target instanceof ArrayLiteral array) {
            return array.getElements().stream().flatMap(Trees::leaves);
        }
        if (target instanceof ObjectLiteral object) {
            return object.getElements().stream().flatMap(Trees::leaves);
        }
        if (target instanceof ObjectProperty property) {
            return leaves(property.getValue());
        }
        if (target instanceof SpreadObjectProperty rest) {
            return leaves(rest.getSpreadNode());
        }
        if (target instanceof Spread rest) {
            return leaves(rest.getExpression());
        }
        if (target instanceof ParenthesizedExpression brackets) {
            return leaves(brackets.getExpression());
        }
        return target instanceof Assignment withDefault ? leaves(withDefault.getLeft()) : Stream.of(target);
    }

    static Stream<Name> names(AstNode target) {
        return leaves(target).filter(Name.class::isInstance).map(Name.class::cast);
    }

    /** The target of an assignment, of an increment, or of a loop that declares none. */
    static Stream<AstNode> changedBy(AstNode node) {
        if (node instanceof ForInLoop loop && !(loop.getIterator() instanceof VariableDeclaration)) {
            return Stream.of(loop.getIterator());
        }
        return node instanceof Assignment assignment
                ? Stream.of(assignment.getLeft())
                : node instanceof UpdateExpression update ? Stream.of(update.getOperand()) : Stream.empty();
    }

    static FunctionCall call(String name, AstNode... arguments) {
        FunctionCall call = new FunctionCall();
        call.setTarget(new Name(0, name));
        call.setArguments(List.of(arguments));
        call.setLineColumnNumber(arguments[0].getLineno(), arguments[0].getColumn());
        return call;
    }

    static StringLiteral text(String value) {
        StringLiteral text = new StringLiteral();
        text.setValue(value);
        return text;
    }
}
