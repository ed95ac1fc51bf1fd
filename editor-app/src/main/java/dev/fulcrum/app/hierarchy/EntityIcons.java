package dev.fulcrum.app.hierarchy;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.component.AreaEffector2D;
import dev.fulcrum.scene.component.BodyType;
import dev.fulcrum.scene.component.BoundsCollider2D;
import dev.fulcrum.scene.component.BoxCollider2D;
import dev.fulcrum.scene.component.BoxCollider3D;
import dev.fulcrum.scene.component.BuoyancyEffector2D;
import dev.fulcrum.scene.component.CapsuleCollider2D;
import dev.fulcrum.scene.component.CapsuleCollider3D;
import dev.fulcrum.scene.component.CharacterController2D;
import dev.fulcrum.scene.component.CharacterController3D;
import dev.fulcrum.scene.component.CircleCollider2D;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.component.ConvexCollider3D;
import dev.fulcrum.scene.component.CurveCollider2D;
import dev.fulcrum.scene.component.CylinderCollider3D;
import dev.fulcrum.scene.component.EdgeCollider2D;
import dev.fulcrum.scene.component.HeightfieldCollider;
import dev.fulcrum.scene.component.Joint2D;
import dev.fulcrum.scene.component.Joint3D;
import dev.fulcrum.scene.component.Model3D;
import dev.fulcrum.scene.component.ModelCollider3D;
import dev.fulcrum.scene.component.Mover2D;
import dev.fulcrum.scene.component.PathMover;
import dev.fulcrum.scene.component.PointEffector2D;
import dev.fulcrum.scene.component.PolygonCollider2D;
import dev.fulcrum.scene.component.RayProbe;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.component.Rope;
import dev.fulcrum.scene.component.Script;
import dev.fulcrum.scene.component.SegmentCollider2D;
import dev.fulcrum.scene.component.SphereCollider3D;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.scene.component.Tilemap2D;
import dev.fulcrum.scene.component.Vehicle3D;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignT;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;

/** The icon that says at a glance what an entity is, and the style class that colours it as the viewport does. */
final class EntityIcons {
    /** The first type that an entity has decides. */
    private static final List<Map.Entry<ComponentType, Ikon>> ICONS = List.of(
            Map.entry(CharacterController2D.TYPE, MaterialDesignR.RUN),
            Map.entry(CharacterController3D.TYPE, MaterialDesignR.RUN),
            Map.entry(PathMover.TYPE, MaterialDesignM.MAP_MARKER_PATH),
            Map.entry(Mover2D.TYPE, MaterialDesignR.RUN),
            Map.entry(BuoyancyEffector2D.TYPE, MaterialDesignW.WAVES),
            Map.entry(AreaEffector2D.TYPE, MaterialDesignW.WEATHER_WINDY),
            Map.entry(PointEffector2D.TYPE, MaterialDesignM.MAGNET),
            Map.entry(Tilemap2D.TYPE, MaterialDesignG.GRID),
            Map.entry(BoxCollider2D.TYPE, MaterialDesignS.SQUARE_OUTLINE),
            Map.entry(CircleCollider2D.TYPE, MaterialDesignC.CIRCLE_OUTLINE),
            Map.entry(CapsuleCollider2D.TYPE, MaterialDesignP.PILL),
            Map.entry(PolygonCollider2D.TYPE, MaterialDesignP.PENTAGON_OUTLINE),
            Map.entry(SegmentCollider2D.TYPE, MaterialDesignV.VECTOR_LINE),
            Map.entry(EdgeCollider2D.TYPE, MaterialDesignV.VECTOR_POLYLINE),
            Map.entry(CurveCollider2D.TYPE, MaterialDesignV.VECTOR_CURVE),
            Map.entry(Rope.TYPE, MaterialDesignB.BRIDGE),
            Map.entry(BoxCollider3D.TYPE, MaterialDesignC.CUBE_OUTLINE),
            Map.entry(SphereCollider3D.TYPE, MaterialDesignS.SPHERE),
            Map.entry(CapsuleCollider3D.TYPE, MaterialDesignP.PILL),
            Map.entry(CylinderCollider3D.TYPE, MaterialDesignC.CYLINDER),
            Map.entry(ConvexCollider3D.TYPE, MaterialDesignD.DIAMOND_STONE),
            Map.entry(ModelCollider3D.TYPE, MaterialDesignS.SHAPE_OUTLINE),
            Map.entry(HeightfieldCollider.TYPE, MaterialDesignT.TERRAIN),
            Map.entry(Model3D.TYPE, MaterialDesignP.PACKAGE_VARIANT_CLOSED),
            Map.entry(Sprite2D.TYPE, MaterialDesignI.IMAGE_OUTLINE),
            Map.entry(BoundsCollider2D.TYPE, MaterialDesignS.SELECT),
            Map.entry(RayProbe.TYPE, MaterialDesignR.RAY_START_ARROW),
            Map.entry(Joint2D.TYPE, MaterialDesignL.LINK_VARIANT),
            Map.entry(Joint3D.TYPE, MaterialDesignL.LINK_VARIANT),
            Map.entry(Vehicle3D.TYPE, MaterialDesignC.CAR_SIDE),
            Map.entry(Script.TYPE, MaterialDesignS.SCRIPT_TEXT_OUTLINE));

    private EntityIcons() {}

    static Ikon icon(Entity entity, boolean hasChildren) {
        if (entity.isInstance()) {
            return MaterialDesignP.PACKAGE_VARIANT;
        }
        return ICONS.stream()
                .filter(entry -> entity.has(entry.getKey()))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(hasChildren ? MaterialDesignF.FOLDER_OUTLINE : MaterialDesignA.AXIS_ARROW);
    }

    /** One of trigger, dynamic, kinematic and static. */
    static String kind(Scene scene, Entity entity) {
        if (entity.components().stream()
                .anyMatch(each -> each.type().has(Collider.IS_TRIGGER) && each.get(Collider.IS_TRIGGER))) {
            return "trigger";
        }
        Entity owner = scene.bodyOf(entity);
        BodyType type = owner == null ? BodyType.STATIC : Rigidbody.type(requireNonNull(owner.rigidbody()));
        return type.isDynamic() ? "dynamic" : type.name().toLowerCase(Locale.ROOT);
    }
}
