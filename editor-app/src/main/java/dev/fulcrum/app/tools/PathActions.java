package dev.fulcrum.app.tools;

import dev.fulcrum.app.window.Action;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.component.PolygonCollider2D;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.scene.edit.Following;
import java.util.List;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** The command that makes a selected line the path of a selected body. */
final class PathActions {
    private static final String LABEL = "Make the Line a Path";

    private PathActions() {}

    static void install(Workspace workspace) {
        EditSession session = workspace.session();
        Runnable work = () -> {
            List<String> pair = bodyAndLine(session);
            if (!pair.isEmpty()) {
                session.edit(LABEL, scene -> Following.follow(scene, pair.get(0), pair.get(1)));
                session.select(List.of(pair.get(0)));
            }
        };
        workspace.add(new Action("line-to-path", "Edit", LABEL, work)
                .icon(MaterialDesignM.MAP_MARKER_PATH)
                .group("arrange")
                .enabledWhen(() -> !bodyAndLine(session).isEmpty()));
    }

    /** Empty unless two 2D entities are selected, one of them a line. Of two, an open one is the line, or else the second. */
    private static List<String> bodyAndLine(EditSession session) {
        if (session.selection().size() != 2) {
            return List.of();
        }
        Entity first = session.scene().entity(session.selection().get(0));
        Entity second = session.scene().entity(session.selection().get(1));
        boolean swaps = Following.isLine(first)
                && (!Following.isLine(second)
                        || (second.has(PolygonCollider2D.TYPE) && !first.has(PolygonCollider2D.TYPE)));
        Entity body = swaps ? second : first;
        Entity line = swaps ? first : second;
        return Following.isLine(line) && body.dimension() == Dimension.TWO_D
                ? List.of(body.id(), line.id())
                : List.of();
    }
}
