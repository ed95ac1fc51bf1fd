package dev.fulcrum.scripting.sandbox;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Token;
import org.mozilla.javascript.ast.Assignment;
import org.mozilla.javascript.ast.AstNode;
import org.mozilla.javascript.ast.FunctionNode;
import org.mozilla.javascript.ast.Name;
import org.mozilla.javascript.ast.PropertyGet;
import org.mozilla.javascript.ast.StringLiteral;
import org.mozilla.javascript.ast.TemplateCharacters;
import org.mozilla.javascript.ast.VariableInitializer;

/**
 * What a script's text shows of its functions.
 *
 * @param topLevel the names that the world could find in it
 * @param unused the functions that it names once, where it defines them
 * @param strings those written in it
 */
public record Outline(Set<String> topLevel, List<Definition> unused, Set<String> strings) {
    /** Where a function gets its name. */
    public record Definition(String name, int line) {}

    static Outline of(List<AstNode> nodes) {
        Set<String> topLevel = new HashSet<>();
        List<Definition> functions = new ArrayList<>();
        Set<String> strings = new HashSet<>();
        Map<String, Integer> mentions = new HashMap<>();
        for (AstNode node : nodes) {
            if (node instanceof Name name) {
                mentions.merge(name.getIdentifier(), 1, Integer::sum);
            } else if (node instanceof StringLiteral text) {
                strings.add(text.getValue());
            } else if (node instanceof TemplateCharacters text) {
                strings.add(text.getValue());
            }
            if (namedBy(node) instanceof Name name) {
                if (node instanceof Assignment || node.getEnclosingFunction() == null) {
                    topLevel.add(name.getIdentifier());
                }
                if (valueOf(node) instanceof FunctionNode) {
                    functions.add(new Definition(name.getIdentifier(), name.getLineno()));
                }
            }
        }
        functions.removeIf(function -> mentions.getOrDefault(function.name, 0) > 1 || strings.contains(function.name));
        return new Outline(topLevel, functions, strings);
    }

    private static @Nullable AstNode namedBy(AstNode node) {
        if (node instanceof FunctionNode function) {
            return function.getFunctionType() == FunctionNode.FUNCTION_EXPRESSION ? null : function.getFunctionName();
        }
        if (node instanceof Assignment assignment) {
            return assignment.getLeft() instanceof PropertyGet member
                            && member.getTarget().getType() == Token.THIS
                            && node.getEnclosingFunction() == null
                    ? member.getProperty()
                    : assignment.getLeft();
        }
        return node instanceof VariableInitializer variable ? variable.getTarget() : null;
    }

    private static @Nullable AstNode valueOf(AstNode node) {
        return node instanceof Assignment assignment
                ? assignment.getRight()
                : node instanceof VariableInitializer variable ? variable.getInitializer() : node;
    }
}
