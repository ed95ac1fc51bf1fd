package dev.fulcrum.scene.component;

import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;
import java.util.Map;

/** Art from a model's file, which is drawn and exported, and never collides. */
public final class Model3D {

    public static final Field<String> SOURCE =
            Field.text("source", Kind.ART_FILE).since(2).help("An OBJ or glTF file.");
    public static final Field<String> NODE = Field.text("node", Kind.TEXT)
            .optional()
            .since(2)
            .help("One node of a glTF, or object of an OBJ, whose place the entity takes; unset means the whole file.");
    public static final Field<Boolean> CHILD_NODES =
            Field.flag("child_nodes", true).since(2).help("Also shows the nodes beneath that node.");
    public static final Field<Map<String, String>> BONES = Field.of(
                    "bones", Kind.mapOf(Kind.ENTITY), Map.<String, String>of())
            .since(2)
            .help("Bones or other nodes by name, each with the entity that moves it in a run."
                    + " The rest ride on their parents.");

    public static final ComponentType TYPE = ComponentType.single(
                    "Model3D",
                    ComponentType.Role.ART,
                    Dimension.THREE_D,
                    "Art from an OBJ or glTF file, which is drawn and exported, and never collides.",
                    SOURCE,
                    NODE,
                    CHILD_NODES,
                    BONES)
            .since(2);

    private Model3D() {}
}
