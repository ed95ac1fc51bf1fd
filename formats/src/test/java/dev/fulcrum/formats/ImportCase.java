package dev.fulcrum.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.formats.convert.Imported;
import dev.fulcrum.formats.convert.Options;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Tidy;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.geometry.Piece2D;
import dev.fulcrum.scene.geometry.Shapes2D;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;

/** What the importers' tests share. JSON and XML are written with single quotes, for legibility. */
public abstract class ImportCase {
    @TempDir
    protected Path folder;

    protected Scene scene = Scene.EMPTY;
    protected List<String> remarks = List.of();

    protected Path write(String name, String text) throws IOException {
        return TestFiles.write(folder.resolve(name), text.replace('\'', '"'));
    }

    protected void read(String name, String text) throws IOException {
        read(write(name, text), Options.DEFAULT);
    }

    protected void read(Path file, Options options) throws IOException {
        Imported imported = Formats.read(file, options);
        assertThat(imported.loaded().problems()).noneMatch(Problem::isError);
        scene = imported.loaded().scene();
        remarks = imported.report().lines(true);
    }

    protected <T> T value(String id, ComponentType type, Field<T> field) {
        return Objects.requireNonNull(scene.entity(id).find(type), type.name()).get(field);
    }

    /** The outlines of an entity's 2D colliders, in the world. */
    protected List<Piece2D> pieces(String id) {
        Entity entity = scene.entity(id);
        Pose pose = scene.worldPose(entity);
        UnaryOperator<Vec2> place = point -> Tidy.round(pose.withScale(Vec3.ONE).toWorld(point));
        return entity.all(ComponentType.Role.COLLIDER).stream()
                .flatMap(collider ->
                        Shapes2D.outlines(entity, collider, pose.scale().xy()).stream())
                .map(piece -> piece.moved(place))
                .toList();
    }

    protected List<Vec2> corners(String id) {
        return pieces(id).stream()
                .flatMap(piece -> piece instanceof Piece2D.Solid solid
                        ? solid.points().stream()
                        : piece instanceof Piece2D.Chain chain ? chain.points().stream() : Stream.empty())
                .toList();
    }

    protected void assertCorners(String id, double... coordinates) {
        assertThat(corners(id))
                .containsExactlyInAnyOrderElementsOf(IntStream.range(0, coordinates.length / 2)
                        .mapToObj(i -> new Vec2(coordinates[2 * i], coordinates[2 * i + 1]))
                        .toList());
    }

    protected void assertRemark(String... parts) {
        assertThat(remarks).anySatisfy(line -> assertThat(line).contains(parts));
    }
}
