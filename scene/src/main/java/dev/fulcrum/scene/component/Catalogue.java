package dev.fulcrum.scene.component;

import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Transform2D;
import dev.fulcrum.scene.Transform3D;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Every type of component, in the order of menus and the reference. */
public final class Catalogue {
    public static final List<ComponentType> TYPES = List.of(
            Transform2D.TYPE,
            Rigidbody2D.TYPE,
            BoxCollider2D.TYPE,
            CircleCollider2D.TYPE,
            CapsuleCollider2D.TYPE,
            PolygonCollider2D.TYPE,
            SegmentCollider2D.TYPE,
            EdgeCollider2D.TYPE,
            CurveCollider2D.TYPE,
            TilemapCollider2D.TYPE,
            CompositeCollider2D.TYPE,
            Joint2D.TYPE,
            PlatformEffector2D.TYPE,
            AreaEffector2D.TYPE,
            PointEffector2D.TYPE,
            BuoyancyEffector2D.TYPE,
            ConstantForce2D.TYPE,
            CharacterController2D.TYPE,
            Bumper2D.TYPE,
            Portal2D.TYPE,
            Sprite2D.TYPE,
            Tilemap2D.TYPE,
            BoundsCollider2D.TYPE,
            SpriteCollider2D.TYPE,
            Mover2D.TYPE,
            Transform3D.TYPE,
            Rigidbody3D.TYPE,
            BoxCollider3D.TYPE,
            SphereCollider3D.TYPE,
            CapsuleCollider3D.TYPE,
            CylinderCollider3D.TYPE,
            ConvexCollider3D.TYPE,
            ModelCollider3D.TYPE,
            HeightfieldCollider.TYPE,
            Joint3D.TYPE,
            Vehicle3D.TYPE,
            Model3D.TYPE,
            CharacterController3D.TYPE,
            PathMover.TYPE,
            Rope.TYPE,
            RayProbe.TYPE,
            Script.TYPE);

    private static final Map<String, ComponentType> BY_NAME = new HashMap<>();

    static {
        TYPES.forEach(type -> BY_NAME.put(type.name(), type));
        BY_NAME.put("ChainCollider2D", EdgeCollider2D.TYPE);
    }

    private Catalogue() {}

    public static Optional<ComponentType> find(String name) {
        return Optional.ofNullable(BY_NAME.get(name));
    }

    public static List<String> names() {
        return TYPES.stream().map(ComponentType::name).toList();
    }
}
