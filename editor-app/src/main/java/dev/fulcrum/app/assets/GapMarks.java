package dev.fulcrum.app.assets;

import dev.fulcrum.formats.generate.Deviation;
import dev.fulcrum.scene.Vec2;
import dev.fulcrum.viewport.View;
import dev.fulcrum.viewport.ViewportTool;
import dev.fulcrum.viewport.camera.Camera;
import dev.fulcrum.viewport.tool.gesture.Pen;
import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** Shows where a collider and its model part: dots that grow with the gap, and a rule across the widest each way. */
final class GapMarks implements ViewportTool {
    static final Color EXCESS = Color.web("#ff9f1c");
    static final Color SHORTFALL = Color.web("#ff3dae");

    /** Pixels across, for the widest gap. */
    private static final double DOT = 5;

    /** Gaps below this share of the widest get no dot. */
    private static final double LEAST_SHARE = 0.2;

    private final Deviation deviation;

    GapMarks(Deviation deviation) {
        this.deviation = deviation;
    }

    @Override
    public void paint(GraphicsContext graphics, View view) {
        dots(graphics, view.camera(), deviation.excess(), EXCESS);
        dots(graphics, view.camera(), deviation.shortfall(), SHORTFALL);
        rule(graphics, view, deviation.excess(), EXCESS);
        rule(graphics, view, deviation.shortfall(), SHORTFALL);
    }

    /** Those on the far side are faint. */
    private void dots(GraphicsContext graphics, Camera camera, Deviation.Side side, Color colour) {
        double widest =
                Math.max(deviation.excess().metres(), deviation.shortfall().metres());
        for (Deviation.Gap gap : side.spots()) {
            Vec2 at = camera.toScreen(gap.from());
            double share = gap.metres() / widest;
            if (at != null && gap.metres() > LEAST_SHARE * side.metres()) {
                double size = DOT * (0.35 + 0.65 * share);
                boolean near = gap.from().minus(gap.to()).dot(camera.forward()) < 0;
                graphics.setFill(colour.deriveColor(0, 1, 1, near ? 0.8 : 0.12));
                graphics.fillOval(at.x() - size / 2, at.y() - size / 2, size, size);
            }
        }
    }

    private static void rule(GraphicsContext graphics, View view, Deviation.Side side, Color colour) {
        List<Vec2> ends =
                view.camera().segment(side.widest().from(), side.widest().to());
        if (side.metres() == 0 || ends.isEmpty()) {
            return;
        }
        Vec2 at = ends.get(0);
        for (Color pass : List.of(Color.BLACK, colour)) {
            graphics.setStroke(pass);
            graphics.setLineWidth(pass.equals(colour) ? 2 : 4);
            graphics.strokeLine(at.x(), at.y(), ends.get(1).x(), ends.get(1).y());
            graphics.strokeOval(at.x() - 5, at.y() - 5, 10, 10);
        }
        new Pen(graphics, view).label(at, Deviation.rounded(side.metres()));
    }
}
