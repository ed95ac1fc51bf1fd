package dev.fulcrum.scripting.sandbox;

import static dev.fulcrum.scripting.sandbox.Trees.call;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.CompilerEnvirons;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.IRFactory;
import org.mozilla.javascript.Interpreter;
import org.mozilla.javascript.JSDescriptor;
import org.mozilla.javascript.JSFunction;
import org.mozilla.javascript.JSScript;
import org.mozilla.javascript.Parser;
import org.mozilla.javascript.Scriptable;
import org.mozilla.javascript.Token;
import org.mozilla.javascript.ast.ArrayLiteral;
import org.mozilla.javascript.ast.AstNode;
import org.mozilla.javascript.ast.AstRoot;
import org.mozilla.javascript.ast.BigIntLiteral;
import org.mozilla.javascript.ast.ElementGet;
import org.mozilla.javascript.ast.ForInLoop;
import org.mozilla.javascript.ast.FunctionNode;
import org.mozilla.javascript.ast.GeneratorExpression;
import org.mozilla.javascript.ast.InfixExpression;
import org.mozilla.javascript.ast.Name;
import org.mozilla.javascript.ast.NumberLiteral;
import org.mozilla.javascript.ast.PropertyGet;
import org.mozilla.javascript.ast.RegExpLiteral;
import org.mozilla.javascript.ast.Spread;
import org.mozilla.javascript.ast.TaggedTemplateLiteral;
import org.mozilla.javascript.ast.TemplateCharacters;
import org.mozilla.javascript.ast.TemplateLiteral;
import org.mozilla.javascript.ast.Yield;

/** A compiled script. Compiling also mends and guards what Rhino would get wrong or leave unbounded. */
public final class Program {
    private static final Set<String> AXES = Set.of("x", "y", "z");

    /** The text that a program was compiled from. */
    public record Source(String file, String code) {}

    /** Names a function's code by its program, and its place among that program's functions. */
    record Origin(Source source, int index) {}

    private static final Map<JSDescriptor<?>, Origin> ORIGINS = Collections.synchronizedMap(new WeakHashMap<>());

    private final JSScript script;
    private final Outline outline;
    private final List<JSDescriptor<JSFunction>> functions = new ArrayList<>();

    private Program(JSScript script, Source source, Outline outline) {
        this.outline = outline;
        this.script = script;
        collect(script.getDescriptor());
        for (int i = 0; i < functions.size(); i++) {
            ORIGINS.put(functions.get(i), new Origin(source, i));
        }
    }

    public static Program compile(Context context, String file, String code) {
        if (code.length() > Budget.LONGEST) {
            throw new ScriptFailure(
                    "The script is longer than " + Budget.LONGEST + " characters. Split it up.", file, 1);
        }
        CompilerEnvirons options = new CompilerEnvirons();
        options.initFromContext(context);
        String source = Syntax.mended(Sandbox.of(context), options, file, code);
        AstRoot root = new Parser(options).parse(source, file, 1);
        List<AstNode> nodes = Trees.nodes(root);
        Outline outline = Outline.of(nodes);
        nodes.forEach(node -> refuseUnsupported(node, file));
        nodes.forEach(Declarations::simplify);
        Patterns.rewriteAll(file, Trees.nodes(root));
        Trees.nodes(root).forEach(Program::guard);
        Interpreter interpreter = new Interpreter();
        Object compiled = interpreter.compile(
                options,
                new IRFactory(options, file, source, options.getErrorReporter()).transformTree(root),
                source,
                false);
        return new Program((JSScript) interpreter.createScriptObject(compiled, null), new Source(file, code), outline);
    }

    /** Runs the top level, and returns the value of its last expression. */
    public Object run(Context context, Scriptable scope) {
        return script.exec(context, scope, scope);
    }

    public Outline outline() {
        return outline;
    }

    static @Nullable Origin originOf(JSFunction function) {
        return ORIGINS.get(function.getDescriptor());
    }

    JSDescriptor<JSFunction> function(int index) {
        return functions.get(index);
    }

    private void collect(JSDescriptor<?> code) {
        for (int i = 0; i < code.getFunctionCount(); i++) {
            functions.add(code.getFunction(i));
            collect(code.getFunction(i));
        }
    }

    private static void refuseUnsupported(AstNode node, String file) {
        String refusal = refusal(node);
        if (refusal != null && !file.equals(Library.PRELUDE)) {
            throw new ScriptFailure(refusal, file, Math.max(1, node.getLineno()));
        }
    }

    /** What a member is taken from; null for any other expression. */
    private static @Nullable AstNode ownerOf(AstNode node) {
        return node instanceof PropertyGet member
                ? member.getTarget()
                : node instanceof ElementGet element ? element.getTarget() : null;
    }

    /** A chain of members from "properties" on, with each step made to write back; null for a chain without it. */
    private static @Nullable AstNode writingBack(AstNode chain) {
        AstNode owner = ownerOf(chain);
        if (owner == null || owner.getType() == Token.SUPER) {
            return null;
        }
        String name = chain instanceof PropertyGet member ? member.getProperty().getIdentifier() : "";
        AstNode outer = writingBack(owner);
        return outer == null && !name.equals(PropertyWrite.MEMBER)
                ? null
                : call(
                        Guards.WITHIN,
                        outer == null ? owner : outer,
                        chain instanceof ElementGet element ? element.getElement() : Trees.text(name));
    }

    private static void guardWrite(AstNode target) {
        AstNode owner = ownerOf(target);
        AstNode within = owner == null ? null : writingBack(owner);
        if (within != null && target instanceof PropertyGet member) {
            member.setTarget(within);
        } else if (within != null) {
            ((ElementGet) target).setTarget(within);
        } else if (target instanceof PropertyGet axis
                && AXES.contains(axis.getProperty().getIdentifier())
                && axis.getTarget() instanceof PropertyGet vector
                && vector.getTarget().getType() != Token.SUPER) {
            axis.setTarget(call(
                    Guards.AXES,
                    vector.getTarget(),
                    Trees.text(vector.getProperty().getIdentifier())));
        }
    }

    private static void guard(AstNode node) {
        Trees.changedBy(node).flatMap(Trees::leaves).forEach(Program::guardWrite);
        if (node instanceof InfixExpression sum
                && (node.getType() == Token.ADD || node.getType() == Token.ASSIGN_ADD)) {
            sum.setRight(counted(Guards.JOINED, sum.getRight()));
        } else if (node instanceof InfixExpression power && node.getType() == Token.EXP) {
            power.setLeftAndRight(call(Guards.POWER, power.getLeft(), power.getRight()), new NumberLiteral(1.0));
        } else if (node instanceof TemplateLiteral template) {
            template.setElements(template.getElements().stream()
                    .map(part -> part instanceof TemplateCharacters || node.getParent() instanceof TaggedTemplateLiteral
                            ? part
                            : call(Guards.JOINED, part, new NumberLiteral(1.0)))
                    .toList());
        } else if (node instanceof Spread spread) {
            spread.setExpression(counted(
                    spread.getParent() instanceof ArrayLiteral ? Guards.ITERATED : Guards.COUNTED,
                    spread.getExpression()));
        } else if (node instanceof ForInLoop loop && !loop.isForOf()) {
            loop.setIteratedObject(counted(Guards.COUNTED, loop.getIteratedObject()));
        }
    }

    private static @Nullable String refusal(AstNode node) {
        if (node instanceof BigIntLiteral) {
            return "BigInt is not available. Use ordinary numbers.";
        }
        if (node instanceof Yield
                || node instanceof GeneratorExpression
                || (node instanceof FunctionNode function && function.isGenerator())) {
            return "A generator cannot be saved for rewind. Keep the state in variables, or use world.after(seconds, callback).";
        }
        if (node instanceof RegExpLiteral pattern && pattern.getValue().length() > TextGuards.LONGEST_PATTERN) {
            return TextGuards.tooLong();
        }
        if (node.getType() == Token.ASSIGN_EXP) {
            return "**= is not available. Write x = x ** y.";
        }
        if (node instanceof Name name && Guards.NAMES.contains(name.getIdentifier())) {
            return name.getIdentifier() + " is reserved. Choose another name.";
        }
        return null;
    }

    /** Doubling a string takes one instruction however long it is, so what is appended is paid for. */
    private static AstNode counted(String guard, AstNode value) {
        boolean isNumber = switch (value.getType()) {
            case Token.NUMBER, Token.MUL, Token.DIV, Token.MOD, Token.SUB -> true;
            default -> false;
        };
        return isNumber ? value : call(guard, value);
    }
}
