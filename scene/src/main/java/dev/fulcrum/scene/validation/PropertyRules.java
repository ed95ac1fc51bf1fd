package dev.fulcrum.scene.validation;

import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Data;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.GameData;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Property;
import dev.fulcrum.scene.PropertyType;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.text.Wording;
import java.util.List;
import java.util.function.UnaryOperator;

/** The rules of game data. A value of the wrong type is an error; what a game may still mean is a warning. */
final class PropertyRules {
    private static final String PLACE = Entity.PROPERTIES.key() + "/";

    /** Shorter names, such as hp and xp, differ by a letter on purpose. */
    private static final int SHORTEST_SPELT = 5;

    private PropertyRules() {}

    static void checkDeclarations(Site settings) {
        settings.get(Settings.PROPERTIES).forEach((name, declaration) -> {
            Site site = settings.inside(PLACE + name, declaration);
            PropertyType type = declaration.get(Property.KIND);
            Data given = declaration.get(Property.DEFAULT);
            if (type == PropertyType.CHOICE && declaration.get(Property.CHOICES).isEmpty()) {
                site.error(Property.CHOICES.key(), "There is nothing to choose from.", "List its choices.");
            } else if (declaration.isSet(Property.MIN)
                    && declaration.isSet(Property.MAX)
                    && declaration.get(Property.MIN) > declaration.get(Property.MAX)) {
                site.error(Property.MIN.key(), "The least is above the most.", "Swap min and max.");
            } else if (type.isReference() && given.value() != null && !"".equals(PropertyType.bare(given.value()))) {
                site.error(
                        Property.DEFAULT.key(),
                        "An entity or a file has no default, since scenes do not share their ids or folders.",
                        "Set it on the entities, or on a prefab.");
            } else if (given.value() != null) {
                checkValue(site, Property.DEFAULT.key(), declaration, given);
            }
        });
    }

    static void check(Scene scene, Site header) {
        header.get(Entity.PROPERTIES).forEach((name, value) -> {
            Component declaration = GameData.declarations(scene).get(name);
            if (declaration == null) {
                checkSpelling(scene, header, name);
            } else if (!checkValue(header, PLACE + name, declaration, value)) {
                fix(header, "Reset " + name, entity -> GameData.with(entity, name, null));
            }
        });
    }

    /** What an entity's properties name must be there. That is asked of the authored scene, since a run destroys things. */
    static void checkTargets(Scene scene, Entity entity, Assets assets, List<Problem> problems) {
        Site header = new Site(entity.id(), "", entity.header(), null, problems);
        GameData.own(entity).forEach((name, value) -> {
            for (String id : PropertyType.ENTITY.targets(value.value())) {
                if (!scene.contains(id)) {
                    header.warning(
                            PLACE + name,
                            "There is no entity \"" + id + "\".",
                            EntityRules.remedyForMissing(scene, id));
                    fix(
                            header,
                            "Clear " + name,
                            each -> GameData.rewrite(
                                    each, PropertyType.ENTITY, named -> named.equals(id) ? "" : named));
                }
            }
            for (String path : PropertyType.FILE.targets(value.value())) {
                if (!scene.files().containsKey(path) && assets.lacks(path)) {
                    header.warning(
                            PLACE + name, "There is no file \"" + path + "\".", "Choose another, or put it there.");
                }
            }
        });
    }

    /** Returns whether the value is of its type. */
    private static boolean checkValue(Site site, String key, Component declaration, Data value) {
        if (!site.attempt(key, () -> Property.read(declaration, value))) {
            return false;
        }
        if (Property.read(declaration, value).value() instanceof Double number) {
            String shown = Wording.number(number);
            if (declaration.isSet(Property.MIN) && number < declaration.get(Property.MIN)) {
                site.warning(
                        key,
                        shown + " is below its declared range.",
                        "Make it " + Wording.number(declaration.get(Property.MIN)) + " or more.");
            } else if (declaration.isSet(Property.MAX) && number > declaration.get(Property.MAX)) {
                site.warning(
                        key,
                        shown + " is above its declared range.",
                        "Make it " + Wording.number(declaration.get(Property.MAX)) + " or less.");
            } else if (declaration.get(Property.WHOLE) && number != Math.rint(number)) {
                site.warning(key, shown + " is not a whole number.", "Round it.");
            }
        }
        return true;
    }

    /** A misspelt name would leave the entity with the default. */
    private static void checkSpelling(Scene scene, Site header, String name) {
        GameData.declarations(scene).keySet().stream()
                .filter(meant -> meant.length() >= SHORTEST_SPELT
                        && !header.get(Entity.PROPERTIES).containsKey(meant))
                .filter(meant -> Wording.isSlip(name, meant)
                        && !meant.replaceAll("\\d", "").equals(name.replaceAll("\\d", "")))
                .findFirst()
                .ifPresent(meant -> {
                    header.warning(
                            PLACE + name,
                            "This is not declared, but \"" + meant + "\" is.",
                            "Correct the name, or declare it too.");
                    fix(
                            header,
                            "Rename to " + meant,
                            entity -> GameData.withAll(entity, GameData.renamed(GameData.own(entity), name, meant)));
                });
    }

    private static void fix(Site header, String label, UnaryOperator<Entity> change) {
        header.fixScene(label, scene -> scene.update(header.owner(), change));
    }
}
