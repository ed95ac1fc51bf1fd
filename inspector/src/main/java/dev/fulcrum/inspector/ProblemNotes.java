package dev.fulcrum.inspector;

import dev.fulcrum.inspector.field.Controls;
import dev.fulcrum.inspector.field.Editor;
import dev.fulcrum.inspector.field.Rows;
import dev.fulcrum.scene.Problem;
import java.util.List;
import java.util.function.Predicate;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** The selected entity's problems, each with its fix, shown in the card that they are about. */
final class ProblemNotes {
    private static final int MOST_SHOWN = 3;

    /** A problem without its fix, which is made anew by every validation. */
    private record Note(boolean error, String text, String fix) {
        static Note of(Problem problem) {
            String key = keyOf(problem);
            return new Note(
                    problem.isError(),
                    (key.isEmpty() ? "" : key + ": ") + problem.reason() + " " + problem.remedy(),
                    problem.fix() == null ? "" : problem.fix().label());
        }
    }

    private ProblemNotes() {}

    /** The slot that a problem names, or else the entity's own field. */
    static String componentOf(Problem problem) {
        return problem.place().replaceFirst("/.*", "");
    }

    static String keyOf(Problem problem) {
        return problem.place().contains("/") ? problem.place().replaceFirst("[^/]*/([^/\\[.]*).*", "$1") : "";
    }

    static Editor editor(Inspection inspection, Predicate<Problem> wanted) {
        Rows<Note> rows = new Rows<>(note -> {
            VBox box = Controls.styled(
                    new VBox(3, Controls.note(note.text())), "callout", note.error() ? "error" : "warning");
            if (!note.fix().isEmpty()) {
                box.getChildren()
                        .add(Controls.button(
                                note.fix(),
                                MaterialDesignW.WRENCH_OUTLINE,
                                () -> inspection.problems().stream()
                                        .filter(problem -> wanted.test(problem)
                                                && Note.of(problem).equals(note))
                                        .findFirst()
                                        .map(Problem::fix)
                                        .ifPresent(fix -> fix.apply(inspection.session::edit))));
            }
            return new Editor(box, () -> {});
        });
        return new Editor(rows, () -> {
            // Notes that come and go in mid-drag would move the control from under the pointer.
            if (!inspection.session.isPreviewing()) {
                List<Note> notes = inspection.problems().stream()
                        .filter(wanted)
                        .limit(MOST_SHOWN)
                        .map(Note::of)
                        .toList();
                rows.show(notes);
                Controls.show(rows, !notes.isEmpty());
            }
        });
    }
}
