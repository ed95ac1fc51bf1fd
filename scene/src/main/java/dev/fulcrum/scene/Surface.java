package dev.fulcrum.scene;

/** A named material. A collider has the same four fields, and its surface's values replace them all. */
public final class Surface {
    /** The inspector's sections. */
    public static final String MATERIAL = "Material";

    public static final String CONTACT = "Contact";

    public static final Field<Double> FRICTION = Field.number("friction", 0.5)
            .nonNegative()
            .slider(0, 1)
            .section(MATERIAL)
            .help("0 is ice and 1 is grippy. A pair takes the geometric mean.");
    public static final Field<Double> RESTITUTION = Field.number("restitution", 0)
            .nonNegative()
            .slider(0, 1)
            .section(MATERIAL)
            .help("The share of an impact's speed that comes back. A pair takes the larger.");
    public static final Field<Double> ROLLING_RESISTANCE = Field.number("rolling_resistance", 0)
            .nonNegative()
            .section(CONTACT)
            .help("A ball rolling on level ground slows at this many times gravity.");
    public static final Field<Double> SPINNING_RESISTANCE = Field.number("spinning_resistance", 0)
            .nonNegative()
            .section(CONTACT)
            .help("3D: brakes spin about the contact normal as rolling resistance brakes rolling.");

    public static final ComponentType TYPE = ComponentType.record(
            "Surface", "A named material.", FRICTION, RESTITUTION, ROLLING_RESISTANCE, SPINNING_RESISTANCE);

    private Surface() {}
}
