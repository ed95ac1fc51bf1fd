package dev.fulcrum.scripting.sandbox;

import java.util.List;
import java.util.Map;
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
import org.mozilla.javascript.ast.AstNode;
import org.mozilla.javascript.ast.ForInLoop;
import org.mozilla.javascript.ast.ForLoop;
import org.mozilla.javascript.ast.FunctionCall;
import org.mozilla.javascript.ast.FunctionNode;
import org.mozilla.javascript.ast.Loop;
import org.mozilla.javascript.ast.Name;
import org.mozilla.javascript.ast.NewExpression;
import org.mozilla.javascript.ast.PropertyGet;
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
        List<AstNode> nodes = Trees.nodes(syntax.parseTrial(sandbox, options, file));
        Bindings.check(file, nodes, declaration -> code.startsWith("const", declaration.getAbsolutePosition()));
        for (AstNode node : nodes) {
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
        StringBuilder mended = new StringBuilder();
        int copied = 0;
        for (Map.Entry<Integer, String> insertion : syntax.insertions.entrySet()) {
            mended.append(syntax.text, copied, insertion.getKey()).append(insertion.getValue());
            copied = insertion.getKey();
        }
        return mended.append(syntax.text, copied, code.length()).toString();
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
        List<AstNode> body = Trees.nodes(loop.getBody());
        sandbox.budget().spend(body.size());
        Set<String> names = declaration.getVariables().stream()
                .flatMap(each -> Trees.names(each.getTarget()))
                .map(Name::getIdentifier)
                .collect(Collectors.toCollection(TreeSet::new));
        if (names.isEmpty() || body.stream().noneMatch(FunctionNode.class::isInstance)) {
            return;
        }
        // The next turn must see what this one did to its counters.
        List<String> counters = body.stream()
                .flatMap(Trees::changedBy)
                .flatMap(Trees::names)
                .map(Name::getIdentifier)
                .filter(name -> loop instanceof ForLoop && names.contains(name))
                .distinct()
                .toList();
        String bindings = Stream.concat(
                        counters.stream().map(name -> "__keep_%s = __value => %s = __value".formatted(name, name)),
                        names.stream().map(name -> name + " = " + name))
                .collect(Collectors.joining(", "));
        String handOn = counters.stream()
                .map(name -> "__keep_%s(%s);".formatted(name, name))
                .collect(Collectors.joining());
        insert(
                loop.getAbsolutePosition() + loop.getRp() + 1,
                " let (" + bindings + ") {" + (counters.isEmpty() ? "" : "try {"));
        insertions.merge(
                loop.getBody().getAbsolutePosition() + loop.getBody().getLength(),
                counters.isEmpty() ? "}" : "} finally {" + handOn + "}}",
                (outer, inner) -> inner + outer);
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
