package dev.fulcrum.app.assets;

import dev.fulcrum.app.window.Action;
import dev.fulcrum.app.window.Choice;
import dev.fulcrum.app.window.FileQuestions;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.formats.fit.FitFiles;
import dev.fulcrum.formats.fit.Fitted;
import dev.fulcrum.formats.fit.Refit;
import dev.fulcrum.formats.fit.Stale;
import dev.fulcrum.formats.generate.Progress;
import dev.fulcrum.formats.output.OutputGuard;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.Catalogue;
import dev.fulcrum.scene.component.Collider3D;
import dev.fulcrum.scene.component.Model3D;
import dev.fulcrum.scene.component.ModelCollider3D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rigidbody3D;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.scene.geometry.ColliderParts;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.SimpleBooleanProperty;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;

/** The commands that fit colliders anew: the selection's, a part's, and those whose models have changed. */
public final class Refitting {
    private static final String REFIT = "Refit";

    private Refitting() {}

    static void install(Workspace workspace) {
        EditSession session = workspace.session();
        workspace.add(new Action(
                        "refit",
                        "Tools",
                        "Refit Collider…",
                        () -> open(
                                workspace,
                                session.selection(),
                                workspace.tools().pickedPart().get()))
                .icon(MaterialDesignA.AUTO_FIX)
                .group("assets")
                .help("Fits the selected entities' colliders, or the picked part, to their art.")
                .enabledWhen(() -> session.selection().stream()
                        .map(session.scene()::find)
                        .anyMatch(entity -> entity != null && entity.dimension() == Dimension.THREE_D)));
        Catalogue.TYPES.stream()
                .filter(type -> type.has(Collider3D.FIT) || type.equals(Model3D.TYPE))
                .forEach(type -> workspace
                        .inspector()
                        .addButton(
                                type,
                                type.equals(Model3D.TYPE) ? "Fit Collider…" : "Refit…",
                                MaterialDesignA.AUTO_FIX,
                                (id, slot) -> open(workspace, List.of(id), "")));
        workspace.inspector().addSection(ModelCollider3D.TYPE, () -> new PartsSection(workspace).editor());
    }

    /** @param part the name of a part of a lone entity; empty for whole colliders */
    static void open(Workspace workspace, List<String> ids, String part) {
        Scene scene = workspace.session().scene();
        FileAssets assets = workspace.openFile().assets().forScene(scene);
        Map<FitSheet.Subject, Refit> refits = new LinkedHashMap<>();
        String refusal = "";
        for (String id : ids) {
            try {
                Refit refit = new Refit(scene, fitted(scene, id), part, assets);
                refits.put(new FitSheet.Subject(scene.entity(id).name(), refit.art(), refit::fit), refit);
            } catch (BadValueException nothingToFit) {
                refusal = nothingToFit.getMessage();
            }
        }
        if (refits.isEmpty()) {
            workspace.say(String.valueOf(refusal));
            return;
        }
        Refit first = refits.values().iterator().next();
        boolean moves = refits.values().stream()
                .map(refit -> refit.entity().find(Rigidbody3D.TYPE))
                .anyMatch(body -> body != null && Rigidbody.type(body) != BodyType.STATIC);
        FitSheet sheet =
                new FitSheet(workspace, List.copyOf(refits.keySet()), first.recipe(), moves || !part.isEmpty());
        sheet.show(
                REFIT + " "
                        + (refits.size() > 1
                                ? refits.size() + " Colliders"
                                : part.isEmpty() ? first.entity().name() : part),
                first.art().isEmpty()
                        ? List.of(PreviewSheet.note("It has no art, so the new shape is fitted to the old."))
                        : List.of(),
                new SimpleBooleanProperty(true),
                new Choice(REFIT, () -> {
                    Function<FitSheet.Subject, Fitted> fitter = sheet.fitter();
                    apply(
                            workspace,
                            () -> refits.entrySet().stream()
                                    .map(each -> Map.entry(each.getValue(), fitter.apply(each.getKey())))
                                    .toList());
                }));
    }

    /** An instance of a prefab stands for the one entity that it places. */
    private static String fitted(Scene scene, String id) {
        Entity entity = scene.entity(id);
        List<Entity> children = scene.children(id);
        return scene.instances().containsKey(id)
                        && ColliderParts.colliderOf(entity) == null
                        && children.size() == 1
                        && ColliderParts.colliderOf(children.get(0)) != null
                ? children.get(0).id()
                : id;
    }

    /** Fits in the background, then makes one edit. */
    private static void apply(Workspace workspace, Supplier<List<Map.Entry<Refit, Fitted>>> job) {
        workspace
                .window()
                .inBackground(
                        "Fitting",
                        job::get,
                        fits -> workspace.session().edit(REFIT, scene -> {
                            Scene changed = scene;
                            for (Map.Entry<Refit, Fitted> each : fits) {
                                changed = each.getKey().apply(changed, each.getValue());
                            }
                            return changed;
                        }));
    }

    /** A warning for each stale collider, whose fix fits it as it was fitted before. It reads models, so it is slow. */
    public static List<Problem> problems(Workspace workspace, Scene scene, Assets assets) {
        return !(assets instanceof FileAssets files)
                ? List.of()
                : Stale.in(scene, files).stream()
                        .map(stale -> stale.warning().withJob(REFIT, () -> refit(workspace, stale, files)))
                        .toList();
    }

    private static void refit(Workspace workspace, Stale stale, FileAssets assets) {
        Path file = stale.file();
        Scene scene = workspace.session().scene();
        if (file != null) {
            refitFiles(workspace, List.of(file));
        } else if (scene.contains(stale.entity().id())) {
            apply(workspace, () -> {
                Refit refit = new Refit(scene, stale.entity().id(), "", assets);
                return List.of(Map.entry(refit, refit.fit(refit.recipe(), Progress.IGNORED)));
            });
        }
    }

    /** It asks before it replaces a shape that has been edited by hand. */
    static void refitFiles(Workspace workspace, List<Path> files) {
        Path file = files.get(0);
        FileQuestions.attempt(
                workspace.window(),
                "Refitting " + file.getFileName(),
                (included, consent) -> FitFiles.refit(file, consent == OutputGuard.Consent.ALL),
                lines -> {
                    reread(workspace);
                    workspace.say("Refitted " + file.getFileName());
                    if (files.size() > 1) {
                        refitFiles(workspace, files.subList(1, files.size()));
                    }
                });
    }

    /** Shows the files as they are now. */
    static void reread(Workspace workspace) {
        FileAssets assets = workspace.openFile().assets();
        assets.rescan();
        workspace.session().setAssets(assets);
    }
}
