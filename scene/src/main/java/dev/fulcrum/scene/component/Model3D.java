package dev.fulcrum.scene.component;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Vec3;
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

    public static final Field<Vec3> SHIFT =
            Field.vec3("position", 0, 0, 0).coordinate().help("Added after the rotation.");
    public static final Field<Vec3> TURN =
            Field.vec3("rotation", 0, 0, 0).unit("°").help("Euler angles, about the entity's origin.");
    public static final ComponentType BONE_OFFSET = ComponentType.record(
            "BoneOffset", "Moves a bone from its place in the file, in the entity's frame.", SHIFT, TURN);
    public static final Field<Map<String, Component>> BONE_OFFSETS = Field.of(
                    "bone_offsets", Kind.mapOf(Kind.recordOf(BONE_OFFSET)), Map.<String, Component>of())
            .since(2)
            .help(
                    "Poses some of those bones, with all that rides on them. Keeping settled poses sets it, so that a fallen ragdoll's skin stays on it.");

    public static final ComponentType TYPE = ComponentType.single(
                    "Model3D",
                    ComponentType.Role.ART,
                    Dimension.THREE_D,
                    "Art from an OBJ or glTF file, which is drawn and exported, and never collides.",
                    SOURCE,
                    NODE,
                    CHILD_NODES,
                    BONES,
                    BONE_OFFSETS)
            .since(2);

    private Model3D() {}

    /** What takes one of a model's bones from its place in the file to where the scene has it, in the entity's frame. */
    public static Pose offset(Component model, String bone) {
        Component offset = model.get(BONE_OFFSETS).getOrDefault(bone, BONE_OFFSET.create());
        return new Pose(offset.get(SHIFT), Quat.fromEuler(offset.get(TURN)), Vec3.ONE);
    }
}
