package dev.fulcrum.scene.component;

import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Field;

/** What the editor lays an entity's links out from. The links are its children, and are plain bodies and joints. */
public final class Rope {
    /** What the links are like. */
    public enum Type {
        ROPE,
        CHAIN,
        BRIDGE
    }

    /** Marks the children that are links. */
    public static final String LINK_TAG = "link";

    public static final Field<Type> KIND = Field.choice("type", Type.ROPE)
            .help("A rope is light and damped, a chain heavy and lively, and a bridge made of planks.");
    public static final Field<Double> LENGTH =
            Field.number("length", 4).unit("m").range(0.01, 10_000).help("From end to end, along the links.");
    public static final Field<Integer> LINKS =
            Field.integer("links", 16).range(2, 1000).help("How many bodies it is made of.");
    public static final Field<Double> THICKNESS =
            Field.number("thickness", 0.08).length().help("Of each link; at most nine tenths of its length.");
    public static final Field<Double> WIDTH =
            Field.number("width", 1.5).length().help("Of a 3D bridge's planks.");

    public static final ComponentType TYPE = ComponentType.single(
                    "Rope",
                    ComponentType.Role.LAYOUT,
                    Dimension.ANY,
                    "A rope, chain or bridge, whose links are the children tagged link. The editor hangs them afresh when it changes.",
                    KIND,
                    LENGTH,
                    LINKS,
                    THICKNESS,
                    WIDTH)
            .since(2);

    private Rope() {}
}
