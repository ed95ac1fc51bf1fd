package dev.fulcrum.scene.edit;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * An open scene with its selection and undo history. A gesture previews as often as it likes, then commits once or
 * cancels. One thread owns a session.
 */
public final class EditSession {
    private static final int MOST_UNDO_STEPS = 1000;
    /** Old steps also go once they hold this much, as strokes on a large terrain soon do. */
    private static final long MOST_UNDO_BYTES = 256L << 20;

    /** A state to go back or forward to, and the edit that lies between. */
    private record Step(String label, Scene scene, List<String> selection, long bytes) {}

    private record History(Deque<Step> undo, Deque<Step> redo) {
        History() {
            this(new ArrayDeque<>(), new ArrayDeque<>());
        }
    }

    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private final History authoredHistory = new History();
    private History history = authoredHistory;
    private Assets assets;
    private Scene scene;
    private @Nullable Scene saved;
    private List<String> selection = List.of();
    private @Nullable Step beforePreview;
    private @Nullable Scene beforeScratch;

    public EditSession(Scene scene, Assets assets) {
        this.scene = scene;
        this.assets = assets;
        saved = scene;
    }

    /** The scene as shown, with any preview and scratch edits. */
    public Scene scene() {
        return scene;
    }

    /** The scene to save: no preview, and nothing tuned during a run. */
    public Scene authored() {
        return beforeScratch != null ? beforeScratch : committed();
    }

    /** The scene that a preview starts from. */
    public Scene committed() {
        return beforePreview != null ? beforePreview.scene() : scene;
    }

    public Assets assets() {
        return assets;
    }

    public void setAssets(Assets value) {
        assets = value;
        changed();
    }

    /** Hears every change of scene, selection, assets or history. */
    public void addListener(Runnable listener) {
        listeners.add(listener);
    }

    public void removeListener(Runnable listener) {
        listeners.remove(listener);
    }

    /** Ids in the order picked. */
    public List<String> selection() {
        return selection;
    }

    public void select(Collection<String> ids) {
        List<String> picked = ids.stream().distinct().filter(scene::contains).toList();
        if (!picked.equals(selection)) {
            selection = picked;
            changed();
        }
    }

    /** Makes one undoable edit. One that changes nothing leaves no step. */
    public void edit(String label, UnaryOperator<Scene> change) {
        commit();
        preview(label, change);
        commit();
    }

    /** Makes one undoable edit that adds entities, and selects them. */
    public void add(String label, Function<Scene, Added> change) {
        commit();
        Added added = change.apply(scene);
        preview(label, unused -> added.scene());
        select(added.ids());
        commit();
    }

    /** Names an entity, as one undoable edit that selects it. To a running world, another id would be another entity. */
    public void name(String id, String name) {
        if (isScratch()) {
            edit(
                    "Rename",
                    scene -> scene.update(
                            id, entity -> entity.with(Entity.NAME, name.isEmpty() || name.equals(id) ? null : name)));
        } else if (scene.contains(id) && !name.equals(scene.entity(id).name())) {
            add("Rename", scene -> Ids.name(scene, id, name, assets));
        }
    }

    /** Shows a change of the committed scene, in place of any earlier preview. */
    public void preview(String label, UnaryOperator<Scene> change) {
        Scene previewed = change.apply(committed());
        beforePreview = new Step(label, committed(), beforePreview != null ? beforePreview.selection() : selection, 0);
        show(previewed, selection);
    }

    public boolean isPreviewing() {
        return beforePreview != null;
    }

    public void commit() {
        Step before = beforePreview;
        if (before == null) {
            return;
        }
        beforePreview = null;
        if (before.scene().equals(scene)) {
            scene = before.scene();
        } else {
            history.undo()
                    .push(new Step(
                            before.label(),
                            before.scene(),
                            before.selection(),
                            Footprint.bytes(before.scene(), scene)));
            history.redo().clear();
            long bytes = history.undo().stream().mapToLong(Step::bytes).sum();
            while (history.undo().size() > (bytes > MOST_UNDO_BYTES ? 1 : MOST_UNDO_STEPS)) {
                bytes -= history.undo().removeLast().bytes();
            }
        }
        changed();
    }

    public void cancel() {
        Step before = beforePreview;
        if (before != null) {
            beforePreview = null;
            show(before.scene(), before.selection());
        }
    }

    public Optional<String> undoLabel() {
        return Optional.ofNullable(history.undo().peek()).map(Step::label);
    }

    public Optional<String> redoLabel() {
        return Optional.ofNullable(history.redo().peek()).map(Step::label);
    }

    public void undo() {
        travel(history.undo(), history.redo());
    }

    public void redo() {
        travel(history.redo(), history.undo());
    }

    public boolean isModified() {
        return !authored().equals(saved);
    }

    /** Records what the file holds; null if there is no such file yet. */
    public void markSaved(@Nullable Scene written) {
        saved = written;
        changed();
    }

    /** Changes the scene, its history and the record of its file alike, as when its paths move. It is no undo step. */
    public void rewrite(UnaryOperator<Scene> change) {
        if (isScratch()) {
            throw new IllegalStateException("A run is under way");
        }
        commit();
        for (Deque<Step> steps : List.of(history.undo(), history.redo())) {
            for (int left = steps.size(); left > 0; left--) {
                Step step = steps.removeFirst();
                steps.addLast(new Step(step.label(), change.apply(step.scene()), step.selection(), step.bytes()));
            }
        }
        saved = saved == null ? null : change.apply(saved);
        show(change.apply(scene), selection);
    }

    /** Starts a run: edits from here on have a history of their own, and never reach the authored scene. */
    public void beginScratch() {
        commit();
        beforeScratch = authored();
        history = new History();
        changed();
    }

    public boolean isScratch() {
        return beforeScratch != null;
    }

    /** Shows what the run itself made of the scene, as after a rewind. It is not an undo step. */
    public void replaceScratch(Scene live) {
        if (!isScratch()) {
            throw new IllegalStateException("No run is under way");
        }
        beforePreview = null;
        show(live, selection);
    }

    /** Ends a run: goes back to the authored scene, and returns the scene as it was tuned. */
    public Scene endScratch() {
        commit();
        Scene tuned = scene;
        Scene authored = authored();
        beforeScratch = null;
        history = authoredHistory;
        show(authored, selection);
        return tuned;
    }

    private void travel(Deque<Step> from, Deque<Step> to) {
        commit();
        Step step = from.poll();
        if (step != null) {
            to.push(new Step(step.label(), scene, selection, step.bytes()));
            show(step.scene(), step.selection());
        }
    }

    private void show(Scene shown, List<String> selected) {
        scene = shown;
        selection = selected.stream().filter(shown::contains).toList();
        changed();
    }

    private void changed() {
        listeners.forEach(Runnable::run);
    }
}
