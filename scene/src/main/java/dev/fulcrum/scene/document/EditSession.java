package dev.fulcrum.scene.document;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Instance;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.edit.Added;
import dev.fulcrum.scene.edit.Ids;
import dev.fulcrum.scene.edit.Ropes;
import dev.fulcrum.scene.prefab.Instances;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * An open document with its selection and undo history. A gesture previews as often as it likes, then commits once or
 * cancels. One thread owns a session.
 */
public final class EditSession {
    private static final int MOST_UNDO_STEPS = 1000;
    /** Old steps also go once they hold this much, as strokes on a large terrain soon do. */
    private static final long MOST_UNDO_BYTES = 256L << 20;

    /**
     * A state to go back or forward to, and the edit that lies between.
     *
     * @param from the state at the edit's other end; kept only in a run, which may have moved on from it
     */
    private record Step(String label, Document to, @Nullable Document from, List<String> selection, long bytes) {}

    private record History(Deque<Step> undo, Deque<Step> redo) {
        History() {
            this(new ArrayDeque<>(), new ArrayDeque<>());
        }
    }

    /** A listener that reads the session afresh, whatever changed. */
    private record Refresher(Runnable listener) implements Consumer<Change> {
        @Override
        public void accept(Change change) {
            listener.run();
        }
    }

    private final List<Consumer<Change>> listeners = new CopyOnWriteArrayList<>();
    private final History authoredHistory = new History();
    private History history = authoredHistory;
    private Assets assets;
    private Document document;
    private @Nullable Scene saved;
    private List<String> selection = List.of();
    private @Nullable Step beforePreview;
    private @Nullable Document beforeScratch;

    /** A scene that is in no project. */
    public EditSession(Scene scene, Assets assets) {
        document = new Document(scene, false);
        this.assets = assets;
        saved = scene;
    }

    /** The document as shown, with any preview and scratch edits. */
    public Document document() {
        return document;
    }

    /** The scene as shown. */
    public Scene scene() {
        return document.scene();
    }

    /** The document to save: no preview, and nothing tuned during a run. */
    public Document authoredDocument() {
        return beforeScratch != null ? beforeScratch : committedDocument();
    }

    public Scene authored() {
        return authoredDocument().scene();
    }

    /** The scene that a preview starts from. */
    public Scene committed() {
        return committedDocument().scene();
    }

    /** Says whether a project's file is there to hold shared settings. Undo does not change that. */
    public void setInProject(boolean inProject) {
        document = new Document(scene(), inProject);
        beforeScratch = beforeScratch == null ? null : document.with(beforeScratch.scene());
    }

    public Assets assets() {
        return assets;
    }

    public void setAssets(Assets value) {
        assets = value;
        tell(Change.Cause.FILES, document, false);
    }

    /** Hears every change of document, selection, assets or history, and is told what it was. */
    public void addListener(Consumer<Change> listener) {
        listeners.add(listener);
    }

    public void removeListener(Consumer<Change> listener) {
        listeners.remove(listener);
    }

    /** For a listener that does the same whatever changed. */
    public void addRefresher(Runnable listener) {
        addListener(new Refresher(listener));
    }

    public void removeRefresher(Runnable listener) {
        removeListener(new Refresher(listener));
    }

    /** Ids in the order picked. */
    public List<String> selection() {
        return selection;
    }

    public void select(Collection<String> ids) {
        if (pick(ids, scene())) {
            tell(Change.Cause.SELECTION, document, true);
        }
    }

    /** Makes one undoable edit of the flat scene. One that changes nothing leaves no step. */
    public void edit(String label, UnaryOperator<Scene> change) {
        commit();
        record(Change.Cause.EDIT, here(label), written(change.apply(scene())), selection);
    }

    /** Makes one undoable edit that depends on where values are written. */
    public void editDocument(String label, UnaryOperator<Document> change) {
        edit(label, unused -> change.apply(document).scene());
    }

    /** Makes one undoable edit that adds entities, and selects them. */
    public void add(String label, Function<Scene, Added> change) {
        commit();
        Added added = change.apply(scene());
        record(Change.Cause.EDIT, here(label), written(added.scene()), added.ids());
    }

    /** Shows what the file holds now, as one undoable edit. */
    public void reload(Scene read) {
        commit();
        Document reloaded = document.reloaded(read);
        if (read.equals(scene())) {
            // Only comments or layout have changed, which is no edit; but the next save must start from them.
            rewrite(was -> was.equals(read) ? reloaded.scene() : was);
        } else {
            record(Change.Cause.RELOAD, here("Reload"), reloaded, selection);
        }
    }

    /** Names an entity, as one undoable edit that selects it. To a running world, another id would be another entity. */
    public void name(String id, String name) {
        if (isScratch()) {
            edit(
                    "Rename",
                    scene -> scene.update(
                            id, entity -> entity.with(Entity.NAME, name.isEmpty() || name.equals(id) ? null : name)));
        } else if (scene().contains(id) && !name.equals(scene().shortName(scene().entity(id)))) {
            add("Rename", scene -> Ids.name(scene, id, name, assets));
        }
    }

    /** Shows a change of the committed scene, in place of any earlier preview. */
    public void preview(String label, UnaryOperator<Scene> change) {
        Document previewed = written(change.apply(committed()));
        beforePreview = new Step(
                label, committedDocument(), null, beforePreview != null ? beforePreview.selection() : selection, 0);
        show(Change.Cause.PREVIEW, previewed.scene(), selection);
    }

    public boolean isPreviewing() {
        return beforePreview != null;
    }

    public void commit() {
        Step before = beforePreview;
        if (before != null) {
            beforePreview = null;
            record(Change.Cause.EDIT, before, document, selection);
        }
    }

    public void cancel() {
        Step before = beforePreview;
        if (before != null) {
            beforePreview = null;
            show(Change.Cause.DROPPED_PREVIEW, before.to().scene(), before.selection());
        }
    }

    public Optional<String> undoLabel() {
        return Optional.ofNullable(history.undo().peek()).map(Step::label);
    }

    public Optional<String> redoLabel() {
        return Optional.ofNullable(history.redo().peek()).map(Step::label);
    }

    /** In a run it takes back the one edit, and leaves what cues and scripts have done since. */
    public void undo() {
        travel(Change.Cause.UNDO, history.undo(), history.redo());
    }

    public void redo() {
        travel(Change.Cause.REDO, history.redo(), history.undo());
    }

    public boolean isModified() {
        return !authored().equals(saved);
    }

    /** Records what the file holds; null if there is no such file yet. */
    public void markSaved(@Nullable Scene written) {
        saved = written;
        tell(Change.Cause.FILES, document, false);
    }

    /** Changes the scene, its history and the record of its file alike, as when its paths move. It is no undo step. */
    public void rewrite(UnaryOperator<Scene> change) {
        if (isScratch()) {
            throw new IllegalStateException("A run is under way");
        }
        commit();
        rewrite(history, change);
        saved = saved == null ? null : change.apply(saved);
        show(Change.Cause.RELOAD, change.apply(scene()), selection);
    }

    /**
     * Takes each instance's source as it is now, in a run too. It is no undo step, and leaves the scene unmodified.
     * Returns whether any had changed.
     */
    @SuppressWarnings("ReferenceEquality") // a scene whose sources are as they were comes back itself
    public boolean followSources() {
        commit();
        Scene was = authored();
        Scene now = Instances.followed(was, assets);
        if (now == was) {
            return false;
        }
        saved = saved == null ? null : saved.equals(was) ? now : Instances.refreshed(saved, assets);
        takeAuthored(now);
        return true;
    }

    /** Rewrites the scene and its history to follow a source's edit. {@code change} may give the written form. */
    public void migrate(UnaryOperator<Scene> change) {
        commit();
        rewrite(authoredHistory, change);
        Scene now = Instances.refreshed(change.apply(authored()), assets);
        saved = saved == null ? null : Instances.refreshed(saved, assets);
        takeAuthored(now);
    }

    private void takeAuthored(Scene now) {
        Document was = authoredDocument();
        if (!isScratch()) {
            show(Change.Cause.SOURCE, now, selection);
            return;
        }
        beforeScratch = was.with(now);
        Scene live =
                document.showing(document.replaying(was, beforeScratch).scene()).scene();
        Map<String, Instance> instances = new HashMap<>(live.instances());
        instances.putAll(now.instances());
        show(Change.Cause.SOURCE, live.withInstances(instances), selection);
    }

    private void rewrite(History whole, UnaryOperator<Scene> change) {
        for (Deque<Step> steps : List.of(whole.undo(), whole.redo())) {
            for (int left = steps.size(); left > 0; left--) {
                Step step = steps.removeFirst();
                steps.addLast(new Step(
                        step.label(),
                        document.with(change.apply(step.to().scene())),
                        null,
                        step.selection(),
                        step.bytes()));
            }
        }
    }

    /** Starts a run: edits from here on have a history of their own, and never reach the authored document. */
    public void beginScratch() {
        commit();
        beforeScratch = authoredDocument();
        history = new History();
        tell(Change.Cause.RUN_START, document, false);
    }

    public boolean isScratch() {
        return beforeScratch != null;
    }

    /** Shows the entities and settings that the run itself has made, as after a rewind. It is not an undo step. */
    public void replaceScratch(Scene live) {
        if (!isScratch()) {
            throw new IllegalStateException("No run is under way");
        }
        beforePreview = null;
        show(Change.Cause.RUN, document.showing(live).scene(), selection);
    }

    /** Ends a run: goes back to the authored document, and returns the scene as it was tuned. */
    public Scene endScratch() {
        commit();
        Scene tuned = scene();
        Scene authored = authored();
        beforeScratch = null;
        history = authoredHistory;
        show(Change.Cause.RUN_END, authored, selection);
        return tuned;
    }

    private Document committedDocument() {
        return beforePreview != null ? beforePreview.to() : document;
    }

    /** A run's cues and checks keep the authored numbering, since its edits may yet be dropped. */
    private Document written(Scene edited) {
        Scene flat = Ropes.follow(committed(), edited, !isScratch(), assets);
        return isScratch()
                ? document.with(Instances.completed(flat, assets))
                : committedDocument().edited(flat, assets);
    }

    private Step here(String label) {
        return new Step(label, document, null, selection, 0);
    }

    private void record(Change.Cause cause, Step before, Document after, Collection<String> selected) {
        Scene was = before.to().scene();
        if (was.equals(after.scene())) {
            show(Change.Cause.DROPPED_PREVIEW, was, selected);
            return;
        }
        history.undo()
                .push(new Step(
                        before.label(),
                        before.to(),
                        isScratch() ? after : null,
                        before.selection(),
                        Footprint.bytes(was, after.scene())));
        history.redo().clear();
        long bytes = history.undo().stream().mapToLong(Step::bytes).sum();
        while (history.undo().size() > (bytes > MOST_UNDO_BYTES ? 1 : MOST_UNDO_STEPS)) {
            bytes -= history.undo().removeLast().bytes();
        }
        Scene shown = scene();
        document = document.with(after.scene());
        tell(cause, before.to(), pick(selected, shown));
    }

    @SuppressWarnings("ReferenceEquality") // the very scene that the edit left needs no replay
    private void travel(Change.Cause cause, Deque<Step> steps, Deque<Step> back) {
        commit();
        Step step = steps.poll();
        if (step != null) {
            Document from = step.from();
            back.push(
                    from == null
                            ? new Step(step.label(), document, null, selection, step.bytes())
                            : new Step(step.label(), from, step.to(), selection, step.bytes()));
            Document to = from == null || from.scene() == scene() ? step.to() : document.replaying(from, step.to());
            // A step keeps the sources as they were, so that following one costs nothing for each step.
            show(cause, isScratch() ? to.scene() : Instances.followed(to.scene(), assets), step.selection());
        }
    }

    private void show(Change.Cause cause, Scene shown, Collection<String> selected) {
        Document before = document;
        document = document.with(shown);
        tell(cause, before, pick(selected, before.scene()));
    }

    /** Returns whether that changed the selection, which was last picked in {@code earlier}. */
    @SuppressWarnings("ReferenceEquality") // a large selection is looked through only if it or the ids have changed
    private boolean pick(Collection<String> ids, Scene earlier) {
        if (ids == selection && scene().sharesHierarchy(earlier)) {
            return false;
        }
        List<String> picked = ids.stream().distinct().filter(scene()::contains).toList();
        boolean differs = !picked.equals(selection);
        selection = differs ? picked : selection;
        return differs;
    }

    private void tell(Change.Cause cause, Document before, boolean selects) {
        Change change = new Change(cause, before, document, selects);
        listeners.forEach(listener -> listener.accept(change));
    }
}
