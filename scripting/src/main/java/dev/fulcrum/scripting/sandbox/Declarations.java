package dev.fulcrum.scripting.sandbox;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Node;
import org.mozilla.javascript.Token;
import org.mozilla.javascript.ast.Assignment;
import org.mozilla.javascript.ast.AstNode;
import org.mozilla.javascript.ast.Block;
import org.mozilla.javascript.ast.CatchClause;
import org.mozilla.javascript.ast.ConditionalExpression;
import org.mozilla.javascript.ast.ExpressionStatement;
import org.mozilla.javascript.ast.ForInLoop;
import org.mozilla.javascript.ast.ForLoop;
import org.mozilla.javascript.ast.FunctionNode;
import org.mozilla.javascript.ast.InfixExpression;
import org.mozilla.javascript.ast.KeywordLiteral;
import org.mozilla.javascript.ast.Name;
import org.mozilla.javascript.ast.Symbol;
import org.mozilla.javascript.ast.VariableDeclaration;
import org.mozilla.javascript.ast.VariableInitializer;

/**
 * Turns the declarations that Rhino gets wrong into plainer ones that it gets right. Afterwards every pattern is the
 * target of a declaration with a value, or of an assignment.
 */
final class Declarations {
    /** Holds a loop's item, or what was caught, until its pattern takes it apart. */
    static final String ITEM = "__item";

    private Declarations() {}

    static void simplify(AstNode node) {
        if (node instanceof FunctionNode function && function.getProp(Node.DESTRUCTURING_PARAMS) != null) {
            unpackParameters(function);
        } else if (node instanceof CatchClause clause && Trees.isPattern(clause.getVarName())) {
            prepend(clause.getBody(), declaration(Token.LET, clause.getVarName(), new Name(0, ITEM)));
            clause.setVarName(new Name(0, ITEM));
        } else if (node instanceof ForInLoop loop) {
            unpackItem(loop);
        } else if (node instanceof ForLoop loop
                && loop.getInitializer() instanceof VariableDeclaration header
                && header.isLet()) {
            assignInside(loop, header);
        } else if (node instanceof VariableDeclaration declaration
                && declaration.isLet()
                && !(node.getParent() instanceof ForInLoop)) {
            // Without a value, it would keep the one from the last turn of a loop.
            declaration.getVariables().stream()
                    .filter(variable -> variable.getInitializer() == null)
                    .forEach(variable -> variable.setInitializer(undefined()));
        }
    }

    /** The parameters' defaults and patterns become the first statements of the body, in their order. */
    private static void unpackParameters(FunctionNode function) {
        Map<String, AstNode> defaults = Trees.defaults(function);
        List<String> names = function.getSymbols().stream()
                .filter(symbol -> symbol.getDeclType() == Token.LP)
                .map(Symbol::getName)
                .toList();
        List<AstNode> parameters = function.getParams();
        for (int i = names.size() - 1; i >= 0; i--) {
            String name = names.get(i);
            AstNode parameter = parameters.get(i);
            parameters.set(i, new Name(0, name));
            if (Trees.isPattern(parameter) && Trees.leaves(parameter).findAny().isPresent()) {
                prepend(function.getBody(), statement(assignment(parameter, new Name(0, name))));
            }
            if (defaults.containsKey(name)) {
                ConditionalExpression value = new ConditionalExpression();
                value.setTestExpression(new InfixExpression(Token.SHEQ, new Name(0, name), undefined(), 0));
                value.setTrueExpression(defaults.get(name));
                value.setFalseExpression(new Name(0, name));
                prepend(function.getBody(), statement(assignment(new Name(0, name), value)));
            }
        }
        function.removeProp(Node.DESTRUCTURING_PARAMS);
        Stream.<List<?>>of(function.getDefaultParams(), function.getDestructuringRvalues())
                .flatMap(Stream::ofNullable)
                .forEach(List::clear);
    }

    private static void unpackItem(ForInLoop loop) {
        AstNode header = loop.getIterator();
        AstNode pattern = header instanceof VariableDeclaration declared
                ? declared.getVariables().get(0).getTarget()
                : header;
        if (!Trees.isPattern(pattern)) {
            return;
        }
        Block body = new Block();
        body.addStatement(
                header instanceof VariableDeclaration
                        ? declaration(header.getType(), pattern, new Name(0, ITEM))
                        : statement(assignment(pattern, new Name(0, ITEM))));
        body.addStatement(loop.getBody());
        loop.setBody(body);
        loop.putSymbol(new Symbol(Token.LET, ITEM));
        loop.setIterator(declaration(Token.LET, new Name(0, ITEM), null));
    }

    /** Rhino works out the values of {@code for (let a = 1, b = a; …)} outside the loop, where there is no {@code a}. */
    private static void assignInside(ForLoop loop, VariableDeclaration header) {
        List<VariableInitializer> variables = header.getVariables();
        if (variables.size() == 1 && !variables.get(0).isDestructuring()) {
            return;
        }
        variables.stream()
                .flatMap(variable -> Trees.names(variable.getTarget()))
                .filter(name -> loop.getSymbol(name.getIdentifier()) == null)
                .forEach(name -> loop.putSymbol(new Symbol(Token.LET, name.getIdentifier())));
        variables.stream()
                .<AstNode>map(variable -> assignment(
                        variable.getTarget(),
                        variable.getInitializer() == null ? undefined() : variable.getInitializer()))
                .reduce((first, then) -> new InfixExpression(Token.COMMA, first, then, 0))
                .ifPresent(loop::setInitializer);
    }

    static Assignment assignment(AstNode target, AstNode value) {
        Assignment assignment = new Assignment(Token.ASSIGN, target, value, 0);
        assignment.setLineColumnNumber(target.getLineno(), target.getColumn());
        return assignment;
    }

    private static AstNode declaration(int type, AstNode target, @Nullable AstNode value) {
        VariableInitializer variable = new VariableInitializer();
        variable.setType(type);
        variable.setTarget(target);
        variable.setInitializer(value);
        VariableDeclaration declaration = new VariableDeclaration();
        declaration.setType(type);
        declaration.addVariable(variable);
        declaration.setLineColumnNumber(target.getLineno(), target.getColumn());
        return declaration;
    }

    private static AstNode statement(AstNode expression) {
        ExpressionStatement statement = new ExpressionStatement(expression);
        statement.setLineColumnNumber(expression.getLineno(), expression.getColumn());
        return statement;
    }

    private static void prepend(AstNode block, AstNode statement) {
        block.addChildToFront(statement);
        statement.setParent(block);
    }

    private static AstNode undefined() {
        return new KeywordLiteral().setType(Token.UNDEFINED);
    }
}
