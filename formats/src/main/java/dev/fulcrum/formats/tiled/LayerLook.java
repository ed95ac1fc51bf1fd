package dev.fulcrum.formats.tiled;

import dev.fulcrum.formats.common.Doc;
import dev.fulcrum.formats.common.Terse;
import dev.fulcrum.scene.Colour;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.component.Sprite2D;

/** How a layer or an object is drawn, with all that its groups pass down. */
record LayerLook(double opacity, Colour tint, int drawOrder) {
    static final LayerLook PLAIN = new LayerLook(1, Colour.WHITE, 0);

    /** The look of a layer or an object inside this one. */
    LayerLook of(Doc inner) {
        double own = inner.flag("visible", true) ? Math.max(0, Math.min(1, inner.number("opacity", 1))) : 0;
        // Tiled writes the alpha first.
        String colour = inner.text("tintcolor").replaceFirst("^#?(\\p{XDigit}{2})(\\p{XDigit}{6})$", "$2$1");
        return new LayerLook(
                opacity * own,
                colour.isEmpty() ? tint : tint.times(inner.decode("tintcolor", Kind.COLOUR, colour)),
                drawOrder);
    }

    LayerLook at(int order) {
        return new LayerLook(
                opacity, tint, (int) Math.max(Sprite2D.DRAW_ORDER.range().min(), order));
    }

    /** A sprite or a tilemap with this look. */
    Component on(Component art) {
        return Terse.with(
                Terse.with(Terse.with(art, Sprite2D.OPACITY, opacity), Sprite2D.TINT, tint),
                Sprite2D.DRAW_ORDER,
                drawOrder);
    }
}
