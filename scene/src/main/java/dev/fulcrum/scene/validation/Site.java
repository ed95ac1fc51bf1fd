package dev.fulcrum.scene.validation;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One component under validation, and the list that its problems go to.
 *
 * @param owner the entity's id; empty for the scene's own records
 * @param path where the component is in its owner
 * @param writer makes the edit that changes the component; null where fixes are not offered
 */
public record Site(
        String owner,
        String path,
        Component component,
        @Nullable Writer writer,
        List<Problem> problems) {
    /** Writes a change of the component back into a scene. */
    public interface Writer {
        Scene write(Scene scene, UnaryOperator<Component> change);
    }

    static Site of(Entity entity, Slot slot, Component component, List<Problem> problems) {
        return new Site(
                entity.id(),
                slot.toString(),
                component,
                (scene, change) -> scene.update(entity.id(), each -> each.update(slot, change)),
                problems);
    }

    <T> T get(Field<T> field) {
        return component.get(field);
    }

    /** A record nested under a key. */
    Site inside(String key, Component record) {
        return new Site(owner, place(key), record, null, problems);
    }

    /** An empty key blames the whole component. */
    void error(String key, String reason, String remedy) {
        problems.add(Problem.error(owner, place(key), reason, remedy));
    }

    void warning(String key, String reason, String remedy) {
        problems.add(Problem.warning(owner, place(key), reason, remedy));
    }

    /** Gives the problem just reported a fix that changes this component. */
    void fix(String label, UnaryOperator<Component> change) {
        Writer target = writer;
        if (target != null) {
            fixScene(label, scene -> target.write(scene, change));
        }
    }

    /** Gives the problem just reported a fix. */
    void fixScene(String label, UnaryOperator<Scene> edit) {
        int last = problems.size() - 1;
        problems.set(last, problems.get(last).withFix(label, edit));
    }

    /** Runs a step that reads a file or a value, and reports its failure. Returns whether it worked. */
    boolean attempt(String key, Runnable step) {
        try {
            step.run();
            return true;
        } catch (BadValueException bad) {
            error(key, bad.reason(), bad.remedy());
            return false;
        }
    }

    private String place(String key) {
        return path.isEmpty() || key.isEmpty() ? path + key : path + "/" + key;
    }
}
