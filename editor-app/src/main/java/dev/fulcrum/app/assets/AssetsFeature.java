package dev.fulcrum.app.assets;

import dev.fulcrum.app.window.Action;
import dev.fulcrum.app.window.Choice;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.formats.AssetEntry;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.scene.component.Tilemap2D;
import dev.fulcrum.scene.document.EditSession;
import java.util.List;
import java.util.Optional;
import javafx.collections.FXCollections;
import javafx.scene.control.ListView;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** Puts the Assets panel and its commands into a tab. */
public final class AssetsFeature {
    static final String TITLE = "Assets";
    static final String IMPORT = "import-asset";
    static final String GENERATE = "generate-collider";

    private AssetsFeature() {}

    public static void install(Workspace workspace) {
        AssetLibrary library = new AssetLibrary(workspace);
        Refitting.install(workspace);
        workspace.add(new Action(IMPORT, "Project", "Import Asset…", library::chooseAndImport)
                .icon(MaterialDesignF.FILE_IMPORT_OUTLINE)
                .group("assets")
                .help("Gives a model or a collider file a stable id in this project."));
        workspace.add(new Action(GENERATE, "Project", "Generate Collider…", library::generate)
                .icon(MaterialDesignA.AUTO_FIX)
                .group("assets")
                .help("Fits a shape to each selected model, and saves it as a prefab or a collider asset."));
        workspace.add(new Action(
                        "collider-asset", "Create/3D", "Collider Asset 3D…", () -> chooseCollider(workspace, library))
                .icon(MaterialDesignV.VECTOR_POLYGON)
                .group("assets")
                .help("Puts a collider asset on the selected 3D entity, or on a new one."));
        workspace.add(new Action(
                        "trace-alpha",
                        "Tools",
                        "Trace Sprite's Alpha…",
                        () -> TraceSheet.open(
                                workspace, workspace.session().selection().get(0)))
                .icon(MaterialDesignV.VECTOR_POLYGON)
                .group("assets")
                .help("Makes polygon colliders from the selected sprite's opaque pixels.")
                .enabledWhen(() -> hasSprite(workspace.session())));
        workspace.add(new Action(
                        "cut-frames",
                        "Tools",
                        "Cut Sprite into Frames…",
                        () -> FrameCutter.open(
                                workspace, workspace.session().selection().get(0)))
                .icon(MaterialDesignF.FILMSTRIP)
                .group("assets")
                .help("Animates the selected sprite from a grid over its image.")
                .enabledWhen(() -> hasSprite(workspace.session())));
        workspace
                .inspector()
                .addButton(
                        Sprite2D.TYPE,
                        "Trace Alpha…",
                        MaterialDesignV.VECTOR_POLYGON,
                        (id, slot) -> TraceSheet.open(workspace, id));
        workspace
                .inspector()
                .addButton(
                        Sprite2D.TYPE,
                        "Cut into Frames…",
                        MaterialDesignF.FILMSTRIP,
                        (id, slot) -> FrameCutter.open(workspace, id));
        workspace.add(new Action("tile-sheet", "Tools", "Add Tile Sheet…", () -> TileCutter.open(workspace))
                .icon(MaterialDesignV.VIEW_GRID_PLUS_OUTLINE)
                .group("assets")
                .help("Cuts an image into tiles to paint with, and traces their shapes."));
        workspace
                .inspector()
                .addButton(
                        Tilemap2D.TYPE,
                        "Add Tile Sheet…",
                        MaterialDesignV.VIEW_GRID_PLUS_OUTLINE,
                        (id, slot) -> TileCutter.open(workspace));
        workspace.left().add(TITLE, MaterialDesignP.PACKAGE_VARIANT_CLOSED, () -> new AssetsPane(workspace, library));
    }

    private static boolean hasSprite(EditSession session) {
        Entity entity = session.selection().size() == 1
                ? session.scene().find(session.selection().get(0))
                : null;
        return entity != null && entity.has(Sprite2D.TYPE);
    }

    private static void chooseCollider(Workspace workspace, AssetLibrary library) {
        library.rescan(() -> {
            List<AssetEntry> colliders =
                    library.entries().stream().filter(AssetEntry::isCollider).toList();
            if (colliders.isEmpty()) {
                workspace
                        .sheets()
                        .ask(
                                "Collider Asset 3D",
                                "There are no collider assets yet. Make one from an OBJ or glTF model, or import a *.collider.json file.",
                                new Choice("Generate…", library::generate),
                                new Choice("Import…", library::chooseAndImport),
                                Choice.CANCEL);
                return;
            }
            ListView<AssetEntry> list = new ListView<>(FXCollections.observableArrayList(colliders));
            list.setId("collider-choices");
            list.setAccessibleText("Collider assets");
            list.setPrefSize(380, 220);
            list.setCellFactory(view -> new AssetCell(library));
            list.getSelectionModel().selectFirst();
            Runnable attach = () -> Optional.ofNullable(list.getSelectionModel().getSelectedItem())
                    .ifPresent(entry -> library.use(entry, true));
            workspace.sheets().show("Collider Asset 3D", list, new Choice("Attach", attach), Choice.CANCEL);
        });
    }
}
