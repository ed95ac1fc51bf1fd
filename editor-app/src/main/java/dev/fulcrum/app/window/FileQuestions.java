package dev.fulcrum.app.window;

import dev.fulcrum.formats.output.OutputGuard;
import dev.fulcrum.resources.io.OutsideFilesException;
import dev.fulcrum.resources.io.ReplaceException;
import dev.fulcrum.resources.io.ResourceException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.layout.VBox;

/** Runs work on files in the background. Where a command would stop for a flag, it asks and then tries again. */
public final class FileQuestions {
    private static final int MOST_LINES = 8;

    /** Work that writes nothing if it throws. */
    public interface Work<T> {
        T run(List<Path> included, OutputGuard.Consent consent) throws ResourceException;
    }

    private FileQuestions() {}

    /** The work may replace the file that a chooser has asked about. */
    public static <T> void attempt(EditorWindow window, String doing, Work<T> work, Consumer<T> then) {
        attempt(window, doing, work, then, List.of(), OutputGuard.Consent.CHOSEN_FILE);
    }

    private static <T> void attempt(
            EditorWindow window,
            String doing,
            Work<T> work,
            Consumer<T> then,
            List<Path> included,
            OutputGuard.Consent consent) {
        window.<Runnable>inBackground(
                doing,
                () -> {
                    try {
                        T result = work.run(included, consent);
                        return () -> then.accept(result);
                    } catch (OutsideFilesException outside) {
                        List<Path> more = Stream.concat(included.stream(), outside.folders().stream())
                                .toList();
                        return () -> ask(
                                window,
                                "Include files from outside the project?",
                                doing + " copies what these files hold. Whoever gets the result can read it.",
                                outside.files(),
                                new Choice("Include", () -> attempt(window, doing, work, then, more, consent)));
                    } catch (ReplaceException inTheWay) {
                        return () -> ask(
                                window,
                                "Replace existing files?",
                                doing + " loses what these files hold.",
                                inTheWay.reasons(),
                                new Choice(
                                        "Replace",
                                        () -> attempt(window, doing, work, then, included, OutputGuard.Consent.ALL)));
                    }
                },
                Runnable::run);
    }

    /** Says something of a list of files. */
    public static void tell(EditorWindow window, String title, String text, List<String> files) {
        show(window, title, text, files, new Choice("Close", () -> {}));
    }

    /** Enter cancels. */
    private static void ask(EditorWindow window, String title, String text, List<String> files, Choice agree) {
        show(window, title, text, files, Choice.CANCEL, agree);
    }

    /** Every file is listed, however many there are. */
    private static void show(EditorWindow window, String title, String text, List<String> files, Choice... choices) {
        Label label = new Label(text);
        label.setWrapText(true);
        label.setPrefWidth(520);
        TextArea list = new TextArea(String.join("\n", files));
        list.setId("question-files");
        list.setAccessibleText("Files");
        list.setEditable(false);
        list.setFocusTraversable(false);
        list.setWrapText(true);
        list.setPrefWidth(520);
        list.setPrefRowCount(Math.min(MOST_LINES, 2 * files.size() + 1));
        window.sheets().show(title, new VBox(8, label, list), choices);
    }
}
