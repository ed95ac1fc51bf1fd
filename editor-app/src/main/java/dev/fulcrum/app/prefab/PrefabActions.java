package dev.fulcrum.app.prefab;

import dev.fulcrum.app.files.FileActions;
import dev.fulcrum.app.files.SourceTabs;
import dev.fulcrum.app.window.Action;
import dev.fulcrum.app.window.FileChoosers;
import dev.fulcrum.app.window.Notices;
import dev.fulcrum.app.window.OpenFile;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.inspector.InstanceCommands;
import dev.fulcrum.inspector.field.Controls;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.Relocation;
import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Instance;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.scene.prefab.Extraction;
import dev.fulcrum.scene.prefab.Handover;
import dev.fulcrum.scene.prefab.Instances;
import dev.fulcrum.scene.prefab.Moves;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** The commands that make, place, open and unpack instances, and write their overrides to the source. */
public final class PrefabActions implements InstanceCommands {
    private static final String NOTICE = "prefab";
    private static final String MENU = "Edit/Prefab";

    private final Workspace workspace;
    private final EditSession session;

    private PrefabActions(Workspace workspace) {
        this.workspace = workspace;
        session = workspace.session();
    }

    public static void install(Workspace workspace) {
        PrefabActions prefabs = new PrefabActions(workspace);
        workspace.inspector().setInstanceCommands(prefabs);
        workspace.runChanges().setSourceWriter(prefabs::applyNew);
        prefabs.addActions();
    }

    private void addActions() {
        workspace.add(new Action("make-prefab", MENU, "Make Prefab…", this::make)
                .icon(MaterialDesignP.PACKAGE_VARIANT_CLOSED)
                .keys("Shortcut+Shift+G")
                .group("arrange")
                .help("Moves the selection to a scene of its own, and leaves an instance of that in its place")
                .enabledWhen(() -> !session.selection().isEmpty() && !session.isScratch()));
        workspace.add(new Action("add-instance", "Create", "Instance of a Prefab…", this::place)
                .icon(MaterialDesignP.PACKAGE_VARIANT)
                .group("component")
                .help("Or drag a scene from Assets"));
        workspace.add(new Action(
                        "open-source",
                        MENU,
                        "Open Source",
                        () -> open(selected().get(0)))
                .icon(MaterialDesignF.FILE_EDIT_OUTLINE)
                .group("arrange")
                .enabledWhen(() -> selected().stream()
                        .findFirst()
                        .filter(Instance::isPrefab)
                        .isPresent()));
        workspace.add(new Action("revert-overrides", MENU, "Revert All Overrides", this::revertAll)
                .icon(MaterialDesignR.RESTORE)
                .group("arrange")
                .enabledWhen(() -> !session.isScratch()
                        && selected().stream().anyMatch(each -> each.root().isSet(Entity.OVERRIDES))));
        workspace.add(new Action("unpack", MENU, "Unpack", this::unpack)
                .icon(MaterialDesignL.LINK_VARIANT_OFF)
                .group("arrange")
                .help("Makes the parts this scene's own, so that they no longer follow their source")
                .enabledWhen(
                        () -> !session.isScratch() && selected().stream().anyMatch(each -> each.source() != null)));
    }

    @Override
    public void open(Instance instance) {
        attempt(() -> FileActions.open(workspace.window(), fileOf(instance)));
    }

    @Override
    public void unpack() {
        List<String> ids = selected().stream()
                .filter(each -> each.source() != null)
                .map(Instance::id)
                .toList();
        session.edit("Unpack", scene -> scene.update(ids, Instances::detached));
    }

    /** The source gets an edit in its own tab, where it can be undone. It is saved, unless it has other unsaved edits. */
    @Override
    public void apply(Instance instance, Collection<String> keys) {
        attempt(() -> {
            Workspace source = SourceTabs.of(workspace.window(), fileOf(instance));
            Handover handover = new Handover(session.scene(), instance.id(), keys, session.assets());
            Scene edited = handover.applied(
                    source.session().scene(),
                    source.session().assets(),
                    chosen -> Relocation.rebased(
                                    Scene.of(Entity.of(instance.id()).with(Entity.OVERRIDES, chosen)),
                                    workspace.openFile().assets(),
                                    source.openFile().assets())
                            .entity(instance.id())
                            .header()
                            .get(Entity.OVERRIDES));

            // Reverted first, since the source's edit may renumber the overrides.
            session.edit("Apply to Source", unused -> handover.reverted());
            workspace.say("Applied " + Controls.count(keys.size(), "override") + " to "
                    + SourceTabs.edit(source, "Apply Overrides", unused -> edited));
        });
    }

    /** Applies the overrides that prefabs' instances have gained since an earlier scene. */
    private void applyNew(Scene before) {
        for (Entity root : List.copyOf(session.scene().entities())) {
            Instance instance = session.scene().instances().get(root.id());
            Entity was = before.find(root.id());
            if (instance != null && instance.isPrefab()) {
                Map<String, Data> known = was == null ? Map.of() : was.header().get(Entity.OVERRIDES);
                List<String> keys = root.header().get(Entity.OVERRIDES).entrySet().stream()
                        .filter(each -> !each.getValue().equals(known.get(each.getKey())))
                        .map(Map.Entry::getKey)
                        .toList();
                if (!keys.isEmpty()) {
                    apply(instance, keys);
                }
            }
        }
    }

    private void make() {
        attempt(() -> {
            Extraction extraction = new Extraction(session.scene(), session.selection());
            String name = session.scene()
                    .entity(session.selection().get(0))
                    .id()
                    .replaceFirst("-\\d+$", "")
                    .replaceAll("[^\\p{L}\\p{N}_-]+", "-");
            Optional<Path> chosen =
                    workspace.choosers().save("Make Prefab", name + SceneFiles.SUFFIX, FileChoosers.SCENES);
            if (chosen.isPresent()) {
                Path file = chosen.get().toAbsolutePath().normalize();
                FileAssets assets = workspace.openFile().assets();
                if (FileActions.tabOf(workspace.window(), file).isPresent()
                        || !Moves.instancesIn(session.scene(), reference -> assets.names(reference, file))
                                .isEmpty()) {
                    throw new ResourceException(
                            file + " is open or in use here, and the prefab would replace it. Name another file.");
                }
                SceneFiles.saveAs(extraction.prefab(), assets, file);
                assets.refreshSources();
                session.add(
                        "Make Prefab",
                        scene -> extraction.replaced(
                                OpenFile.titleOf(file), workspace.home().reference(file)));
                workspace.say("Saved " + file + ". Drag it from Assets for more.");
            }
        });
    }

    private void place() {
        workspace
                .choosers()
                .open("Add an Instance", FileChoosers.SCENES)
                .ifPresent(file -> attempt(() -> {
                    String reference = workspace.home().reference(file);
                    if (FileActions.tabOf(workspace.window(), file)
                            .filter(workspace::equals)
                            .isPresent()) {
                        throw new ResourceException("A scene cannot hold an instance of itself. Choose another.");
                    }
                    Dimension dimension = session.assets().source(reference, null).entities().stream()
                            .map(Entity::dimension)
                            .filter(each -> each != Dimension.ANY)
                            .findFirst()
                            .orElse(workspace.viewport().dimensionProperty().get());
                    workspace
                            .tools()
                            .add(
                                    "Add Instance",
                                    Instances.of(OpenFile.titleOf(file), reference, dimension, Vec3.ZERO),
                                    null);
                }));
    }

    private void revertAll() {
        List<String> ids = selected().stream().map(Instance::id).toList();
        session.edit("Revert Overrides", scene -> Handover.revertAll(scene, ids, session.assets()));
    }

    /** The instances that are selected, or that a part of is. */
    private List<Instance> selected() {
        Scene scene = session.scene();
        Map<String, Instance> found = new LinkedHashMap<>();
        for (String id : scene.instances().isEmpty() ? List.<String>of() : session.selection()) {
            Instance instance = scene.instanceAt(id);
            if (instance != null) {
                found.putIfAbsent(instance.id(), instance);
            }
        }
        return List.copyOf(found.values());
    }

    private Path fileOf(Instance instance) throws ResourceException {
        return workspace.openFile().assets().locate(instance.root().get(Entity.INSTANCE));
    }

    private interface Step {
        void run() throws ResourceException;
    }

    private void attempt(Step step) {
        try {
            workspace.notices().dismiss(NOTICE);
            step.run();
        } catch (ResourceException | BadValueException failure) {
            workspace.notices().show(NOTICE, Notices.Level.ERROR, String.valueOf(failure.getMessage()));
        }
    }
}
