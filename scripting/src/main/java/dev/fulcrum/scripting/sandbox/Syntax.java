package dev.fulcrum.scripting.sandbox;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.CompilerEnvirons;
import org.mozilla.javascript.EvaluatorException;
import org.mozilla.javascript.Parser;
import org.mozilla.javascript.Token;
import org.mozilla.javascript.ast.ArrayLiteral;
import org.mozilla.javascript.ast.Assignment;
import org.mozilla.javascript.ast.AstNode;
import org.mozilla.javascript.ast.CatchClause;
import org.mozilla.javascript.ast.ForInLoop;
import org.mozilla.javascript.ast.ForLoop;
import org.mozilla.javascript.ast.FunctionCall;
import org.mozilla.javascript.ast.FunctionNode;
import org.mozilla.javascript.ast.Loop;
import org.mozilla.javascript.ast.Name;
import org.mozilla.javascript.ast.NewExpression;
import org.mozilla.javascript.ast.NodeVisitor;
import org.mozilla.javascript.ast.ObjectLiteral;
import org.mozilla.javascript.ast.ObjectProperty;
import org.mozilla.javascript.ast.PropertyGet;
import org.mozilla.javascript.ast.UpdateExpression;
import org.mozilla.javascript.ast.VariableDeclaration;

/**
 * Rewrites everyday JavaScript that Rhino refuses or gets wrong, keeping every line's number. A trial text of the same
 * length is parsed first, and its tree tells code from strings and comments.
 */
final class Syntax {
    private static final Pattern CONST = Pattern.compile("\\bconst\\b(?=\\s*[\\p{L}_$\\[{])");
    private static final Pattern LINE_END = Pattern.compile("\r\n|[\n\r\\u2028\\u2029]");
    private static final String SPREAD = "...";

    private final String code;
    /** The code with replacements of equal length. */
    private final StringBuilder text;

    private final TreeMap<Integer, String> insertions = new TreeMap<>();
    /** Where Rhino refused a spread, and how. */
    private final TreeMap<Integer, EvaluatorException> spreads = new TreeMap<>();

    private Syntax(String code) {
        this.code = code;
        text = new StringBuilder(code);
    }

    static String mended(Sandbox sandbox, CompilerEnvirons options, String file, String code) {
        Syntax syntax = new Syntax(code);
        for (AstNode node : nodes(syntax.parseTrial(sandbox, options, file))) {
            if (node instanceof VariableDeclaration) {
                syntax.letForConst(node.getAbsolutePosition());
            } else if (node instanceof ForLoop || node instanceof ForInLoop) {
                syntax.bindEachTurn(sandbox, (Loop) node);
            } else if (node instanceof FunctionCall call && !(node instanceof NewExpression)) {
                syntax.applyForSpread(call);
            }
        }
        if (!syntax.spreads.isEmpty()) {
            throw syntax.spreads.values().iterator().next();
        }
        syntax.insertions.descendingMap().forEach((at, added) -> syntax.text.insert((int) at, added));
        return syntax.text.toString();
    }

    /** A node and all beneath it, each before its children. */
    static List<AstNode> nodes(AstNode root) {
        List<AstNode> nodes = new ArrayList<>();
        root.visit(new NodeVisitor() {
            @Override
            public boolean visit(AstNode node) {
                nodes.add(node);
                // Rhino's own walk fails on a catch that names no variable.
                if (node instanceof CatchClause clause && clause.getVarName() == null) {
                    clause.getBody().visit(this);
                    return false;
                }
                return true;
            }
        });
        return nodes;
    }

    /** What an assignment or an increment changes. */
    static @Nullable AstNode changedBy(AstNode node) {
        return node instanceof Assignment assignment
                ? assignment.getLeft()
                : node instanceof UpdateExpression update ? update.getOperand() : null;
    }

    /** Each spread that is refused becomes three unary operators, until the text parses. */
    private AstNode parseTrial(Sandbox sandbox, CompilerEnvirons options, String file) {
        StringBuilder trial = new StringBuilder(CONST.matcher(code).replaceAll("let  "));
        while (true) {
            try {
                return new Parser(options).parse(trial.toString(), file, 1);
            } catch (EvaluatorException refused) {
                int at = offsetOf(refused) - SPREAD.length();
                if (!code.startsWith(SPREAD, at) || spreads.putIfAbsent(at, refused) != null) {
                    boolean onThatLine =
                            spreads.values().stream().anyMatch(each -> each.lineNumber() == refused.lineNumber());
                    throw onThatLine ? spreads.lastEntry().getValue() : refused;
                }
                sandbox.budget().spend(code.length());
                trial.replace(at, at + SPREAD.length(), "~~~");
            }
        }
    }

    /** Just past the token that was refused. */
    private int offsetOf(EvaluatorException refused) {
        return refused.columnNumber()
                + LINE_END.matcher(code)
                        .results()
                        .limit(Math.max(0, refused.lineNumber() - 1))
                        .mapToInt(MatchResult::end)
                        .max()
                        .orElse(0);
    }

    /** Rhino's const belongs to the whole function, so in a loop it silently keeps its first value. */
    private void letForConst(int at) {
        if (code.startsWith("const", at)) {
            text.replace(at, at + "const".length(), "let  ");
        }
    }

    /** Rhino's turns of a loop share its variables, so the closures made in them would all see the last values. */
    private void bindEachTurn(Sandbox sandbox, Loop loop) {
        AstNode header = loop instanceof ForLoop counted ? counted.getInitializer() : ((ForInLoop) loop).getIterator();
        if (!(header instanceof VariableDeclaration declaration && declaration.isLet())) {
            return;
        }
        List<AstNode> body = nodes(loop.getBody());
        sandbox.budget().spend(body.size());
        Set<String> names = declaration.getVariables().stream()
                .flatMap(each -> declared(each.getTarget()))
                .collect(Collectors.toCollection(TreeSet::new));
        if (loop instanceof ForLoop) { // the next turn must see what this one did to its counter
            for (AstNode node : body) {
                if (changedBy(node) instanceof Name changed) {
                    names.remove(changed.getIdentifier());
                }
            }
        }
        if (names.isEmpty() || body.stream().noneMatch(FunctionNode.class::isInstance)) {
            return;
        }
        int start = loop.getBody().getAbsolutePosition();
        int end = start + loop.getBody().getLength();
        String binding =
                names.stream().map(name -> name + " = " + name).collect(Collectors.joining(", ", " let (", ") "));
        if (code.startsWith("{", start)) {
            insert(start, binding);
        } else if (code.startsWith(";", end - 1) || code.startsWith("}", end - 1)) {
            insert(loop.getAbsolutePosition() + loop.getRp() + 1, binding + "{");
            insert(end, "}");
        }
    }

    /** The names that a declaration's target, which may be a pattern, brings in. */
    private static Stream<String> declared(AstNode target) {
        if (target instanceof ArrayLiteral array) {
            return array.getElements().stream().flatMap(Syntax::declared);
        }
        if (target instanceof ObjectLiteral object) {
            return object.getElements().stream().flatMap(Syntax::declared);
        }
        if (target instanceof ObjectProperty property) {
            return declared(property.getValue());
        }
        if (target instanceof Assignment withDefault) {
            return declared(withDefault.getLeft());
        }
        return target instanceof Name name ? Stream.of(name.getIdentifier()) : Stream.empty();
    }

    /** {@code a.b(c, ...d)} becomes {@code a.b.apply(a, [c, ...d])}. */
    private void applyForSpread(FunctionCall call) {
        List<Integer> places = call.getArguments().stream()
                .flatMap(argument -> spreadBefore(argument.getAbsolutePosition()).stream())
                .toList();
        if (places.isEmpty()) {
            return;
        }
        String receiver = call.getTarget() instanceof PropertyGet member
                ? pathOf(member.getTarget())
                : call.getTarget() instanceof Name ? "undefined" : null;
        if (receiver != null) {
            places.forEach(spreads::remove);
            int open = call.getAbsolutePosition() + call.getLp();
            insert(open, ".apply");
            insert(open + 1, receiver + ", [");
            insert(call.getAbsolutePosition() + call.getRp(), "]");
        }
    }

    /** Rhino places a unary expression at its operand. */
    private Optional<Integer> spreadBefore(int at) {
        return Optional.ofNullable(spreads.floorKey(at))
                .filter(dots -> dots == at
                        || code.substring(Math.min(at, dots + SPREAD.length()), at)
                                .isBlank());
    }

    /** Names joined by dots, which can be read twice; null for anything else. */
    private static @Nullable String pathOf(AstNode node) {
        if (node instanceof PropertyGet member) {
            String owner = pathOf(member.getTarget());
            return owner == null ? null : owner + "." + member.getProperty().getIdentifier();
        }
        return node instanceof Name name ? name.getIdentifier() : node.getType() == Token.THIS ? "this" : null;
    }

    private void insert(int at, String added) {
        insertions.merge(at, added, String::concat);
    }
}
