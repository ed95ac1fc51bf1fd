package dev.fulcrum.scene;

import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Something wrong with a scene.
 *
 * @param entity the id of the entity at fault; empty for the scene itself
 * @param place the component and field, such as {@code BoxCollider2D[1]/size} or {@code settings/layers}; may be empty
 * @param reason a sentence that gives the cause
 * @param remedy a sentence that says what to do
 */
public record Problem(
        Severity severity,
        String entity,
        String place,
        String reason,
        String remedy,
        @Nullable Fix fix) {
    /** A scene with an error does not run. */
    public enum Severity {
        ERROR,
        WARNING
    }

    /**
     * A one-click remedy.
     *
     * @param job starts work that is slow or is done on other files, in place of the edit
     */
    public record Fix(
            String label,
            UnaryOperator<Scene> edit,
            @Nullable Runnable job) {
        public Fix(String label, UnaryOperator<Scene> edit) {
            this(label, edit, null);
        }

        /** @param editor makes an edit under a label */
        public void apply(BiConsumer<String, UnaryOperator<Scene>> editor) {
            if (job != null) {
                job.run();
            } else {
                editor.accept(label, edit);
            }
        }
    }

    public static Problem error(String entity, String place, String reason, String remedy) {
        return new Problem(Severity.ERROR, entity, place, reason, remedy, null);
    }

    public static Problem warning(String entity, String place, String reason, String remedy) {
        return new Problem(Severity.WARNING, entity, place, reason, remedy, null);
    }

    public Problem withFix(String label, UnaryOperator<Scene> edit) {
        return new Problem(severity, entity, place, reason, remedy, new Fix(label, edit));
    }

    public Problem withJob(String label, Runnable job) {
        return new Problem(severity, entity, place, reason, remedy, new Fix(label, scene -> scene, job));
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }

    /** One line with the place, the cause and the remedy. */
    public String message() {
        String owner = entity.isEmpty() ? "" : "entity \"" + entity + "\"" + (place.isEmpty() ? "" : ", ");
        String where = owner + place;
        return (where.isEmpty() ? "" : where + ": ") + reason + " " + remedy;
    }
}
