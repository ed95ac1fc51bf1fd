package dev.fulcrum.app.tools;

import dev.fulcrum.app.window.Action;
import dev.fulcrum.app.window.FileChoosers;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.formats.AssetImporter;
import dev.fulcrum.formats.rig.Car;
import dev.fulcrum.formats.rig.Ragdoll;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Model3D;
import dev.fulcrum.scene.edit.Added;
import dev.fulcrum.scene.edit.Placement;
import dev.fulcrum.scene.edit.Structure;
import dev.fulcrum.scene.edit.Template;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;

/** Makes a ragdoll or a car of the selected model, or of a file that it asks for when no model is selected. Several are the parts of one. */
final class RigActions {
    private static final FileChoosers.Filter MODELS = new FileChoosers.Filter("Models", "glb", "gltf", "obj");

    private interface Rig {
        Added make(Scene scene, String id, FileAssets assets);
    }

    private final Workspace workspace;

    private RigActions(Workspace workspace) {
        this.workspace = workspace;
    }

    static void install(Workspace workspace) {
        RigActions actions = new RigActions(workspace);
        actions.add(
                "Ragdoll",
                "Gives a skinned model a body for each limb, with joints between them.",
                (scene, id, assets) -> Ragdoll.make(scene, id, assets, null),
                "Made a ragdoll of %d bodies. Simulate to let it fall.");
        actions.add(
                "Car",
                "Puts a model on its wheels, to be driven in Play.",
                Car::make,
                "Made a car on %d wheels. Press Play to drive it with the arrow keys or WASD.");
    }

    private void add(String thing, String help, Rig rig, String outcome) {
        String label = "Make " + thing;
        workspace.add(new Action(
                        "create-" + thing.toLowerCase(Locale.ROOT) + "-from-model",
                        "Create/3D",
                        label + " from Model",
                        () -> make(label, rig, outcome))
                .text(() -> thing + (!selected().isEmpty() ? " from Selected Model" : " from Model…"))
                .help(help)
                .group("rigs"));
    }

    /** The selected entities that show models, on them or beneath them. */
    private List<String> selected() {
        Scene scene = workspace.session().scene();
        return Placement.topmost(scene, workspace.session().selection()).stream()
                .filter(id -> scene.subtree(id).stream().anyMatch(entity -> entity.has(Model3D.TYPE)))
                .toList();
    }

    private void make(String label, Rig rig, String outcome) {
        FileAssets assets = workspace.openFile().assets();
        List<String> made = new ArrayList<>();
        BiFunction<Scene, String, Added> rigged = (scene, id) -> {
            Added added = rig.make(scene, id, assets);
            made.clear();
            made.addAll(added.ids());
            return new Added(added.scene(), List.of(id));
        };
        try {
            List<String> ids = selected();
            if (ids.isEmpty()) {
                workspace.choosers().open(label, MODELS).ifPresent(file -> place(label, file, rigged));
            } else {
                workspace.session().add(label, scene -> {
                    Added whole = ids.size() == 1 ? new Added(scene, ids) : Structure.group(scene, ids);
                    return rigged.apply(whole.scene(), whole.ids().get(0));
                });
            }
            if (!made.isEmpty()) {
                workspace.say(outcome.formatted(made.size()));
            }
        } catch (BadValueException unfit) {
            workspace.say(unfit.reason() + " " + unfit.remedy());
        }
    }

    private void place(String label, Path file, BiFunction<Scene, String, Added> rigged) {
        Entity model = Template.EMPTY_3D
                .at(Vec3.ZERO)
                .with(Entity.ID, AssetImporter.stem(file))
                .plus(Model3D.TYPE
                        .create()
                        .with(
                                Model3D.SOURCE,
                                References.relative(
                                        workspace.openFile().assets().folder(), file)));
        workspace.viewport().dimensionProperty().set(Dimension.THREE_D);
        workspace
                .tools()
                .add(
                        label,
                        model,
                        (scene, placed) -> {
                            Added added = Structure.add(scene, placed);
                            return rigged.apply(added.scene(), added.ids().get(0));
                        },
                        null);
        workspace.focusViewport();
    }
}
