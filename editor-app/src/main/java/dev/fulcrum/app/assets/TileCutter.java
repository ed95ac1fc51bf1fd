package dev.fulcrum.app.assets;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.app.window.Choice;
import dev.fulcrum.app.window.FileChoosers;
import dev.fulcrum.app.window.Notices;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.formats.generate.ImageGrid;
import dev.fulcrum.formats.generate.Progress;
import dev.fulcrum.resources.asset.Bitmap;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Numbers;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Tile;
import dev.fulcrum.scene.component.TileShape;
import dev.fulcrum.scene.component.TileSheet;
import dev.fulcrum.scene.component.Tilemap2D;
import dev.fulcrum.scene.component.TilemapCollider2D;
import dev.fulcrum.scene.component.Tileset;
import dev.fulcrum.scene.edit.Structure;
import dev.fulcrum.scene.edit.Template;
import dev.fulcrum.scene.edit.Tilesets;
import dev.fulcrum.scene.geometry.Polygons;
import dev.fulcrum.viewport.tool.ToolBox;
import dev.fulcrum.viewport.tool.ToolKind;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import org.jspecify.annotations.Nullable;

/** "Add Tile Sheet…": cuts an image into tiles, and gives them shapes. */
final class TileCutter {
    private static final List<Integer> USUAL_SIDES = List.of(16, 32, 64, 128, 24, 18, 8);
    private static final int USUAL_MOST_TILES = 1024;

    private enum Shapes {
        TRACED("Trace the opaque pixels"),
        SQUARES("Solid squares"),
        NONE("No collision");

        private final String label;

        Shapes(String label) {
            this.label = label;
        }
    }

    private final Workspace workspace;
    private final ToolBox tools;
    private final String image;
    private final @Nullable Entity target;
    private final int firstTile;
    private final GridRows rows;
    private final PreviewSheet sheet;
    private final ObjectProperty<@Nullable Component> result = new SimpleObjectProperty<>();
    private Shapes shapes = Shapes.TRACED;

    private TileCutter(Workspace workspace, String image) {
        this.workspace = workspace;
        this.image = image;
        tools = workspace.tools();
        target = tools.tilemap();
        firstTile = target == null ? 1 : Tilesets.freeNumber(requireNonNull(target.find(Tilemap2D.TYPE)));
        Bitmap bitmap = workspace.openFile().assets().image(image);
        int side = USUAL_SIDES.stream()
                .filter(each -> bitmap.width() % each == 0
                        && bitmap.height() % each == 0
                        && bitmap.argb().length / (each * each) <= USUAL_MOST_TILES)
                .findFirst()
                .orElse(Math.min(bitmap.width(), bitmap.height()));
        rows = new GridRows(bitmap, side, side, this::cut);
        sheet = new PreviewSheet(workspace, Scene.EMPTY);
    }

    /** Asks for an image. Its tiles go to the tilemap that the tool would paint, or else to a new one. */
    static void open(Workspace workspace) {
        workspace.choosers().open("Add Tile Sheet", FileChoosers.IMAGES).ifPresent(file -> {
            try {
                new TileCutter(
                                workspace,
                                References.relative(
                                        workspace.openFile().assets().folder(), file))
                        .show(file);
            } catch (BadValueException unreadable) {
                workspace.notices().show("file", Notices.Level.WARNING, String.valueOf(unreadable.getMessage()));
            }
        });
    }

    private void show(Path file) {
        List<Node> controls = new ArrayList<>(List.of(rows));
        ToggleGroup group = new ToggleGroup();
        for (Shapes choice : Shapes.values()) {
            RadioButton button = new RadioButton(choice.label);
            button.setToggleGroup(group);
            button.setSelected(choice == shapes);
            button.selectedProperty().addListener((property, was, chosen) -> {
                if (chosen) {
                    shapes = choice;
                    cut();
                }
            });
            controls.add(button);
        }
        controls.add(sheet.outcome());
        controls.add(PreviewSheet.note("The Tileset menu in the tool's bar changes a tile's shape later."));
        sheet.show(
                "Tiles from " + file.getFileName(),
                controls,
                result.isNotNull(),
                new Choice("Add Tiles", this::accept));
        cut();
    }

    private void cut() {
        ImageGrid grid = rows.grid();
        Shapes chosen = shapes;
        result.set(null);
        sheet.compute(progress -> tileset(grid.checked(), chosen, progress), fraction -> {}, tileset -> {
            result.set(tileset);
            sheet.outcome().setText(grid.columns() + " × " + grid.rows() + " tiles");
            sheet.previewFramed(Scene.of(Entity.of(
                    "tiles",
                    Transform2D.TYPE.create(),
                    TilemapCollider2D.TYPE.create(),
                    Tilemap2D.TYPE
                            .create()
                            .with(Tilemap2D.TILESET, tileset)
                            .with(Tilemap2D.OPACITY, 0.6)
                            .with(Tilemap2D.TILES, everyTile(grid)))));
        });
    }

    private Component tileset(ImageGrid grid, Shapes chosen, Progress progress) {
        List<Component> tiles = new ArrayList<>();
        Set<Vec2> square = Set.copyOf(Polygons.rectangle(Vec2.ZERO, Vec2.ONE));
        for (int cell = 0; chosen == Shapes.TRACED && cell < grid.count(); cell++) {
            progress.reached((double) cell / grid.count());
            List<List<Vec2>> outlines = grid.outlines(cell);
            if (outlines.size() != 1 || !Set.copyOf(outlines.get(0)).equals(square)) {
                tiles.add(Tile.TYPE
                        .create()
                        .with(Tile.ID, firstTile + cell)
                        .with(
                                Tile.SHAPES,
                                outlines.stream()
                                        .map(points -> TileShape.TYPE.create().with(TileShape.POINTS, points))
                                        .toList()));
            }
        }
        Component cut = TileSheet.TYPE
                .create()
                .with(TileSheet.FIRST_TILE, firstTile)
                .with(TileSheet.IMAGE, image)
                .with(TileSheet.TILE_PIXELS, new Vec2(grid.cellWidth(), grid.cellHeight()))
                .with(TileSheet.COLUMNS, grid.columns())
                .with(TileSheet.ROWS, grid.rows())
                .with(TileSheet.MARGIN, (double) grid.margin())
                .with(TileSheet.SPACING, (double) grid.spacing())
                .with(TileSheet.SOLID, chosen != Shapes.NONE);
        return Tileset.TYPE.create().with(Tileset.SHEETS, List.of(cut)).with(Tileset.TILES, List.copyOf(tiles));
    }

    private List<Numbers> everyTile(ImageGrid grid) {
        return IntStream.range(0, grid.rows())
                .mapToObj(row -> Numbers.copyOf(IntStream.range(0, grid.columns())
                        .mapToDouble(column -> firstTile + row * grid.columns() + column)
                        .toArray()))
                .toList();
    }

    private void accept() {
        Component added = requireNonNull(result.get());
        Slot slot = Slot.first(Tilemap2D.TYPE);
        workspace.viewport().dimensionProperty().set(Dimension.TWO_D);
        if (target == null) {
            workspace
                    .session()
                    .add(
                            "Add Tile Sheet",
                            scene -> Structure.add(
                                    scene,
                                    Template.TILEMAP_2D
                                            .at(Vec3.ZERO)
                                            .with(slot, Tilemap2D.TYPE.create().with(Tilemap2D.TILESET, added))));
        } else {
            workspace
                    .session()
                    .edit(
                            "Add Tile Sheet",
                            scene -> scene.update(
                                    target.id(),
                                    entity -> entity.update(slot, tilemap -> Tilesets.plus(tilemap, added))));
        }
        tools.kindProperty().set(ToolKind.TILES);
        tools.options().tile.set(firstTile);
    }
}
