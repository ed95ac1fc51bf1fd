package dev.fulcrum.formats.tiled;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fulcrum.formats.ImportCase;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.EdgeCollider2D;
import dev.fulcrum.scene.component.PathMover;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class MapPathsTest extends ImportCase {
    private void platform(String name, String more, String line) throws IOException {
        read("a.tmx", """
                <map orientation='orthogonal' width='10' height='10' tilewidth='10' tileheight='10'><objectgroup name='O' offsetx='5'>
                <object id='1' name='lift' x='10' y='75' width='20' height='10'><properties><property name='%s' type='object' value='2'/>%s</properties></object>
                <object id='2' name='line' x='20' y='80' rotation='-90'>%s</object></objectgroup></map>""".formatted(name, more, line));
    }

    @Test
    void anObjectFollowsThePolylineThatItsPropertyNames() throws IOException {
        for (String own :
                List.of("", "<properties><property name='collides' type='bool' value='false'/></properties>")) {
            platform(
                    "patrol",
                    "<property name='pathSpeed' type='float' value='3'/><property name='path_mode' value='once'/>",
                    own + "<polyline points='0,0 30,0 30,20'/>");
            assertThat(PathMover.acts(scene.entity("lift"))).isTrue();
            assertThat(value("lift", PathMover.TYPE, PathMover.POINTS))
                    .containsExactly(Vec3.ZERO, new Vec3(0, 3, 0), new Vec3(2, 3, 0));
            assertThat(value("lift", PathMover.TYPE, PathMover.SPEED)).isEqualTo(3);
            assertThat(value("lift", PathMover.TYPE, PathMover.MODE)).isEqualTo(PathMover.Mode.ONCE);
            assertThat(scene.entity("line").findEnabled(EdgeCollider2D.TYPE)).isNull();
            assertRemark("lift", "follows the line");
        }
    }

    @Test
    void aPolygonIsALoopOnlyUnderThePropertyOfAPath() throws IOException {
        platform("path", "<property name='path_speed' value='fast'/>", "<polygon points='0,0 30,0 30,20'/>");
        assertThat(value("lift", PathMover.TYPE, PathMover.MODE)).isEqualTo(PathMover.Mode.LOOP);
        assertThat(value("lift", PathMover.TYPE, PathMover.POINTS))
                .containsExactly(Vec3.ZERO, new Vec3(0, 3, 0), new Vec3(2, 3, 0));
        assertRemark("path_speed", "unusable");
        platform("zone", "", "<polygon points='0,0 30,0 30,20'/>");
        assertThat(scene.entity("lift").has(PathMover.TYPE)).isFalse();
    }

    @Test
    void aDynamicObjectIsLeftToTheGame() throws IOException {
        platform("path", "<property name='body_type' value='dynamic'/>", "<polyline points='0,0 30,0'/>");
        assertThat(scene.entity("lift").has(PathMover.TYPE)).isFalse();
        assertThat(scene.entity("line").findEnabled(EdgeCollider2D.TYPE)).isNotNull();
    }
}
