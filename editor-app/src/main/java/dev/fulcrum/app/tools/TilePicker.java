package dev.fulcrum.app.tools;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.inspector.field.Icon;
import dev.fulcrum.resources.asset.Bitmap;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.TileSheet;
import dev.fulcrum.scene.component.Tilemap2D;
import dev.fulcrum.scene.component.Tileset;
import dev.fulcrum.scene.edit.Template;
import dev.fulcrum.scene.edit.TileForm;
import dev.fulcrum.scene.edit.Tilesets;
import dev.fulcrum.scene.geometry.Piece2D;
import dev.fulcrum.scene.geometry.Rect;
import dev.fulcrum.scene.geometry.TileLookup;
import dev.fulcrum.viewport.tool.ToolBox;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.IntegerProperty;
import javafx.collections.FXCollections;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.CustomMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.HBox;
import javafx.scene.paint.Color;
import org.controlsfx.control.GridCell;
import org.controlsfx.control.GridView;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Chooses the tile to paint from the tilemap's own pictures and shapes, and how it is flipped. */
final class TilePicker extends HBox {
    private static final double SWATCH = 28;
    private static final int COLUMNS = 10;
    private static final int MOST_COLUMNS = 24;
    private static final int MOST_ROWS_SHOWN = 8;
    private final Workspace workspace;
    private final ToolBox tools;
    private final IntegerProperty tile;
    private final MenuButton chooser =
            Controls.described(new MenuButton(null, null, new MenuItem()), "tile-chooser", "The tile to paint");
    private final Map<Bitmap, Image> images = new WeakHashMap<>();
    private @Nullable Component shownFor;

    TilePicker(Workspace workspace, ToolBox tools) {
        super(2);
        this.workspace = workspace;
        this.tools = tools;
        tile = tools.options().tile;
        setAlignment(Pos.CENTER_LEFT);
        chooser.getStyleClass().add("tool-button");
        chooser.setOnShowing(event -> chooser.getItems().setAll(palette()));
        getChildren()
                .addAll(
                        chooser,
                        flip("tile-flip-x", "Mirror the tile", MaterialDesignF.FLIP_HORIZONTAL, Tilemap2D.FLIP_X),
                        flip("tile-flip-y", "Turn the tile over", MaterialDesignF.FLIP_VERTICAL, Tilemap2D.FLIP_Y),
                        flip(
                                "tile-flip-diagonal",
                                "Swap the tile's axes",
                                MaterialDesignA.ARROW_EXPAND,
                                Tilemap2D.FLIP_DIAGONAL),
                        tilesetMenu());
        tile.addListener((property, was, now) -> show());
        workspace.session().addRefresher(this::followTileset);
        sceneProperty().addListener((property, was, now) -> followTileset());
    }

    private Node tilesetMenu() {
        MenuButton menu = Controls.described(
                new MenuButton(null, new Icon(MaterialDesignP.PENCIL_OUTLINE)),
                "tileset-menu",
                "Tileset: add a tile sheet, or change this tile's shape");
        menu.getStyleClass().add("tool-button");
        MenuItem sheet = new MenuItem("Add Tile Sheet…");
        sheet.setOnAction(event -> workspace.actions().run("tile-sheet"));
        MenuItem heading = new MenuItem("This tile collides as");
        heading.setDisable(true);
        List<MenuItem> forms = Stream.of(TileForm.values()).map(this::formItem).toList();
        menu.getItems().addAll(sheet, new SeparatorMenuItem(), heading);
        menu.getItems().addAll(forms);
        menu.setOnShowing(event -> forms.forEach(item -> item.setDisable(tools.tilemap() == null)));
        return menu;
    }

    private MenuItem formItem(TileForm form) {
        MenuItem item = new MenuItem(form.label());
        item.setId("tile-form-" + Controls.idOf(form));
        item.setOnAction(event -> workspace
                .session()
                .edit(
                        "Set Tile Shape",
                        scene -> scene.update(
                                requireNonNull(tools.tilemap()).id(),
                                entity -> entity.update(
                                        Slot.first(Tilemap2D.TYPE),
                                        tilemap -> Tilesets.withForm(tilemap, Tilemap2D.tileOf(tile.get()), form)))));
        return item;
    }

    private void followTileset() {
        Component tileset = getScene() == null ? shownFor : tilemap().get(Tilemap2D.TILESET);
        if (!Objects.equals(tileset, shownFor)) {
            shownFor = tileset;
            TileLookup lookup = new TileLookup(tilemap());
            if (lookup.palette().noneMatch(each -> each == Tilemap2D.tileOf(tile.get()))) {
                tile.set(lookup.palette().findFirst().orElse(1));
            }
            show();
        }
    }

    private void show() {
        TileLookup lookup = new TileLookup(tilemap());
        chooser.setText(lookup.name(tile.get()));
        chooser.setGraphic(swatch(lookup, tile.get(), 16));
    }

    private MenuItem palette() {
        TileLookup lookup = new TileLookup(tilemap());
        GridView<Integer> grid = new GridView<>(
                FXCollections.observableArrayList(lookup.palette().boxed().toList()));
        grid.setCellWidth(SWATCH + 6);
        grid.setCellHeight(SWATCH + 6);
        grid.setHorizontalCellSpacing(1);
        grid.setVerticalCellSpacing(1);
        int count = grid.getItems().size();
        // As many columns as the sheet has, so that tiles which belong together stay together.
        int columns = tilemap().get(Tilemap2D.TILESET).get(Tileset.SHEETS).stream()
                .map(sheet -> sheet.get(TileSheet.COLUMNS))
                .filter(across -> across > 1 && across <= MOST_COLUMNS)
                .findFirst()
                .orElse(COLUMNS);
        grid.setPrefSize(
                Math.min(count, columns) * (SWATCH + 8) + 24,
                Math.min(MOST_ROWS_SHOWN, (count + columns - 1) / columns) * (SWATCH + 8) + 6);
        grid.setCellFactory(view -> new GridCell<>() {
            @Override
            protected void updateItem(@Nullable Integer number, boolean empty) {
                super.updateItem(number, empty);
                setGraphic(number == null || empty ? null : button(lookup, number));
            }
        });
        CustomMenuItem item = new CustomMenuItem(grid, false);
        item.getStyleClass().add("tile-palette");
        return item;
    }

    private Node button(TileLookup lookup, int number) {
        ToggleButton button = Controls.described(
                new ToggleButton(null, swatch(lookup, number, SWATCH)), "tile-" + number, lookup.name(number));
        button.getStyleClass().add("tool-button");
        button.setStyle("-fx-padding: 2px");
        button.setSelected(number == Tilemap2D.tileOf(tile.get()));
        button.setOnAction(event -> {
            tile.set(number | (tile.get() & ~Tilemap2D.MOST_TILE));
            chooser.hide();
        });
        return button;
    }

    private Node flip(String id, String name, Ikon icon, int bit) {
        ToggleButton button = Controls.described(new ToggleButton(null, new Icon(icon)), id, name);
        button.getStyleClass().add("tool-button");
        button.setOnAction(event -> tile.set(tile.get() ^ bit));
        tile.addListener((property, was, now) -> button.setSelected((tile.get() & bit) != 0));
        return button;
    }

    /** The tile's picture with its shapes over it, in a square of so many pixels. */
    private Node swatch(TileLookup lookup, int value, double side) {
        Canvas canvas = new Canvas(side, side);
        GraphicsContext graphics = canvas.getGraphicsContext2D();
        Vec2 cell = tilemap().get(Tilemap2D.CELL_SIZE);
        UnaryOperator<Vec2> toPixels = point ->
                new Vec2(0.5 + point.x() / cell.x() * (side - 1), side - 0.5 - point.y() / cell.y() * (side - 1));
        TileLookup.Picture picture = lookup.picture(value, 0);
        Image image = picture == null ? null : image(picture.image());
        if (picture != null && image != null) {
            Rect source = requireNonNullElse(
                    picture.source(), new Rect(Vec2.ZERO, new Vec2(image.getWidth(), image.getHeight())));
            Vec2 origin = toPixels.apply(picture.corners().get(3));
            Vec2 across = toPixels.apply(picture.corners().get(2)).minus(origin);
            Vec2 down = toPixels.apply(picture.corners().get(0)).minus(origin);
            boolean shrunk = source.size().x() > side;
            // Smoothing reads past the edge, where the next tile is.
            Vec2 inset = Vec2.ONE.times(shrunk ? 0.5 : 0);
            Vec2 low = source.low().plus(inset);
            Vec2 size = source.high().minus(inset).minus(low);
            graphics.save();
            graphics.setImageSmoothing(shrunk);
            graphics.transform(across.x(), across.y(), down.x(), down.y(), origin.x(), origin.y());
            graphics.drawImage(image, low.x(), low.y(), size.x(), size.y(), 0, 0, 1, 1);
            graphics.restore();
        }
        graphics.setStroke(Color.SLATEGRAY);
        graphics.setFill(Color.SLATEGRAY.deriveColor(0, 1, 1, image == null ? 0.5 : 0));
        for (Piece2D piece : lookup.shapes(value)) {
            List<Vec2> points = (piece instanceof Piece2D.Solid solid
                            ? solid.points()
                            : piece instanceof Piece2D.Chain chain
                                    ? chain.points()
                                    : List.of(((Piece2D.Round) piece).from(), ((Piece2D.Round) piece).to()))
                    .stream().map(toPixels).toList();
            graphics.beginPath();
            points.forEach(point -> graphics.lineTo(point.x(), point.y()));
            if (piece instanceof Piece2D.Solid) {
                graphics.closePath();
                graphics.fill();
            }
            graphics.stroke();
            if (piece instanceof Piece2D.Round round) {
                double radius = round.radius() / cell.x() * side;
                points.forEach(centre ->
                        graphics.strokeOval(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius));
            }
        }
        return canvas;
    }

    /** Null if it cannot be read, which the Problems panel reports. */
    private @Nullable Image image(String reference) {
        try {
            return images.computeIfAbsent(workspace.openFile().assets().image(reference), bitmap -> {
                WritableImage image = new WritableImage(bitmap.width(), bitmap.height());
                image.getPixelWriter()
                        .setPixels(
                                0,
                                0,
                                bitmap.width(),
                                bitmap.height(),
                                PixelFormat.getIntArgbInstance(),
                                bitmap.argb(),
                                0,
                                bitmap.width());
                return image;
            });
        } catch (BadValueException unreadable) {
            return null;
        }
    }

    private Component tilemap() {
        return requireNonNull(Objects.requireNonNullElseGet(tools.tilemap(), () -> Template.TILEMAP_2D.at(Vec3.ZERO))
                .find(Tilemap2D.TYPE));
    }
}
