package dev.fulcrum.app.script;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.IndexRange;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.text.Text;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.model.StyleSpansBuilder;

/** JavaScript with colours, line numbers and indentation that carries on. */
final class ScriptArea extends CodeArea {
    private static final int LINES_ABOVE = 10;
    private static final String INDENT = "  ";
    private static final List<String> KINDS = List.of("comment", "string", "keyword", "number", "api");
    private static final Pattern TOKEN = Pattern.compile("(?<comment>//.*|/\\*[\\s\\S]*?\\*/)"
            + "|(?<string>\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]++|\\\\.)*+'|`[^`]*+`)"
            + "|\\b(?<keyword>break|case|catch|const|continue|default|delete|do|else|finally|for|function|if|in|instanceof|let|new|of|return|switch|this|throw|try|typeof|var|while)\\b"
            + "|\\b(?<number>\\d[\\w.]*|true|false|null|undefined)\\b"
            + "|(?<![.\\w])(?<api>self|world|input|debug|console|properties|shared|Math|on[A-Z]\\w*)\\b");

    private int faultyLine;

    ScriptArea() {
        setId("script-area");
        setAccessibleText("Script");
        getStyleClass().add("script-area");
        setParagraphGraphicFactory(this::lineNumber);
        plainTextChanges().subscribe(change -> colour());
        setWrapText(true);
        addEventFilter(KeyEvent.KEY_PRESSED, this::indent);
        addEventFilter(KeyEvent.KEY_TYPED, key -> {
            if (key.getCharacter().equals("}")
                    && getSelection().getLength() == 0
                    && getText(getCurrentParagraph()).isBlank()) {
                changeLines(ScriptArea::outdented);
            }
        });
    }

    /** Replaces the text, keeping the caret where it can. */
    void load(String text) {
        int caret = getCaretPosition();
        replaceText(text);
        moveTo(Math.min(caret, getLength()));
    }

    /** Lines count from 1. */
    void goToLine(int line) {
        int index = Math.max(0, Math.min(line, getParagraphs().size()) - 1);
        moveTo(index, 0);
        showParagraphAtTop(Math.max(0, index - LINES_ABOVE));
        requestFocus();
    }

    /** Tints one line, or none for 0. */
    void markFault(int line) {
        if (line == 0 && faultyLine == 0) {
            return;
        }
        faultyLine = Math.min(line, getParagraphs().size());
        for (int i = 0; i < getParagraphs().size(); i++) {
            boolean faulty = i + 1 == faultyLine;
            if (faulty == getParagraph(i).getParagraphStyle().isEmpty()) {
                setParagraphStyle(i, faulty ? List.of("faulty") : List.of());
            }
        }
    }

    private Text lineNumber(int index) {
        Text number = new Text(String.format(Locale.ROOT, "%4d  ", index + 1));
        number.setStyle(
                "-fx-fill: slategray"); // it is measured outside the window, where the theme's colours are unknown
        return number;
    }

    private void colour() {
        StyleSpansBuilder<Collection<String>> spans = new StyleSpansBuilder<>();
        Matcher token = TOKEN.matcher(getText());
        int end = 0;
        while (token.find()) {
            spans.add(List.of(), token.start() - end);
            spans.add(KINDS.stream().filter(kind -> token.group(kind) != null).toList(), token.end() - token.start());
            end = token.end();
        }
        setStyleSpans(0, spans.add(List.of(), getLength() - end).create());
    }

    /** The whole lines that the selection touches, less one at whose very start it ends. */
    private IndexRange lineRange() {
        String text = getText();
        IndexRange chosen = getSelection();
        int end = text.indexOf('\n', Math.max(chosen.getStart(), chosen.getEnd() - 1));
        return new IndexRange(text.lastIndexOf('\n', chosen.getStart() - 1) + 1, end < 0 ? text.length() : end);
    }

    private Stream<String> selectedLines() {
        return Stream.of(getText(lineRange()).split("\n", -1));
    }

    /** A selection grows to the changed lines, and a caret keeps its place in the text. */
    private void changeLines(UnaryOperator<String> change) {
        IndexRange range = lineRange();
        boolean selected = getSelection().getLength() > 0;
        int fromEnd = range.getEnd() - getCaretPosition();
        String changed = selectedLines().map(change).collect(Collectors.joining("\n"));
        replaceText(range, changed);
        int end = range.getStart() + changed.length();
        if (selected) {
            selectRange(range.getStart(), end);
        } else {
            moveTo(Math.max(range.getStart(), end - fromEnd));
        }
    }

    private static String outdented(String line) {
        return line.replaceFirst("^(\t| {1," + INDENT.length() + "})", "");
    }

    private void indent(KeyEvent key) {
        if (key.isShortcutDown()) {
            if (key.getCode() == KeyCode.SLASH || key.getCode() == KeyCode.DIVIDE) {
                boolean commented = selectedLines()
                        .allMatch(line -> line.isBlank() || line.stripLeading().startsWith("//"));
                changeLines(line -> commented ? line.replaceFirst("// ?", "") : line.replaceFirst("(?=\\S)", "// "));
                key.consume();
            }
        } else if (key.getCode() == KeyCode.TAB) {
            if (key.isShiftDown()) {
                changeLines(ScriptArea::outdented);
            } else if (getSelection().getLength() > 0) {
                changeLines(line -> line.isEmpty() ? line : INDENT + line);
            } else {
                replaceSelection(INDENT);
            }
            key.consume();
        } else if (key.getCode() == KeyCode.ENTER) {
            String before = getText(getCurrentParagraph()).substring(0, getCaretColumn());
            replaceSelection("\n"
                    + before.substring(
                            0, before.length() - before.stripLeading().length())
                    + (before.stripTrailing().endsWith("{") ? INDENT : ""));
            requestFollowCaret();
            key.consume();
        }
    }
}
