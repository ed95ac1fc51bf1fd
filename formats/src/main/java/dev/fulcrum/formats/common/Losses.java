package dev.fulcrum.formats.common;

import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.ComponentType;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.component.Collider;
import dev.fulcrum.scene.physics.ColliderDef;
import java.util.List;
import java.util.Set;

/** Reports what an export leaves out, in the same words for every format. A value that is the default is no loss. */
public final class Losses {
    private Losses() {}

    /** What no other tool's format holds: cues, checks, unknown components, surfaces' names, and most settings. */
    public static void ofScene(Scene scene, Set<Field<?>> writtenSettings, Report report) {
        for (Entity entity : scene.entities()) {
            entity.strays()
                    .keySet()
                    .forEach(name -> report.leftOut(entity.id(), "The unknown component " + name + "."));
            if (entity.all(ComponentType.Role.COLLIDER).stream().anyMatch(each -> isCustom(each, Collider.SURFACE))) {
                report.leftOut(entity.id(), "A surface's name; its friction and restitution are kept.");
            }
        }
        for (Field<?> field : Settings.TYPE.fields()) {
            if (field != Settings.ENGINE
                    && field != Settings.PROPERTIES
                    && !writtenSettings.contains(field)
                    && isCustom(scene.settings(), field)) {
                report.leftOut("", "The setting " + field.key() + ".");
            }
        }
        if (!scene.cues().isEmpty() || !scene.checks().isEmpty()) {
            report.leftOut("", "Cues and checks.");
        }
    }

    /** Those of the fields that the component has, with a value of its own. */
    public static void ofFields(String entity, Component component, List<Field<?>> fields, Report report) {
        fields.stream()
                .filter(field -> component.type().has(field) && isCustom(component, field))
                .forEach(field -> report.leftOut(entity, "The field " + field.key() + "."));
    }

    /** For a format that has neither rolling nor spinning resistance. */
    public static void ofResistances(ColliderDef collider, Report report) {
        if (collider.material().rolling() != 0) {
            report.leftOut(collider.entity().id(), "The field rolling_resistance.");
        }
        if (collider.material().spinning() != 0) {
            report.leftOut(collider.entity().id(), "The field spinning_resistance.");
        }
    }

    private static boolean isCustom(Component component, Field<?> field) {
        return component.isSet(field)
                && (field.optional() || !component.get(field).equals(field.defaultValue()));
    }
}
