package dev.fulcrum.formats.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.formats.TestFiles;
import dev.fulcrum.scene.Vec3;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ObjTest {
    @ParameterizedTest
    @ValueSource(strings = {"f\t1\t2 3", "f -3 -2 -1\nv 9 9 9", "f 1 2 \\\n3", "vn nan nan nan\nf 1//1 2//1 3//-1"})
    void aFaceMayBeWrittenInAnyOfTheFormatsWays(String face, @TempDir Path folder) throws IOException {
        Mesh mesh = Models.read(TestFiles.write(folder.resolve("a.obj"), "v 0 0 0\nv\t2 0 0\nv 0 2 0 1 1 1\n" + face));
        assertThat(Mesh.toVec3(mesh.triangle(0))).containsExactly(Vec3.ZERO, new Vec3(2, 0, 0), new Vec3(0, 2, 0));
    }
}
