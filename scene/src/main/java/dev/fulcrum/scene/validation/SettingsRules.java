package dev.fulcrum.scene.validation;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The rules of the settings and of the scene's own fields. */
final class SettingsRules {
    private SettingsRules() {}

    static void check(Scene scene, List<Problem> problems) {
        List<String> layers = scene.settings().get(Settings.LAYERS);
        FieldRules.check(
                new Site(
                        "",
                        "",
                        withoutReadSettings(scene.header()),
                        (edited, change) -> edited.withHeader(change.apply(edited.header())),
                        problems),
                layers);
        Site.Writer own = (edited, change) -> edited.with(Scene.SETTINGS, change.apply(edited.ownSettings()));
        FieldRules.check(new Site("", "settings", scene.ownSettings(), own, problems), layers);
        FieldRules.check(
                new Site(
                        "",
                        "project settings",
                        inherited(scene),
                        (edited, change) -> edited.withProjectSettings(change.apply(edited.projectSettings())),
                        problems),
                layers);
        Site site = new Site("", "settings", scene.settings(), own, problems);
        checkLayers(site, layers);
        checkSubGroups(site);
        checkWorldGroups(site);
        PropertyRules.checkDeclarations(site);
    }

    /** Settings that could not be read stay, to be reported. */
    private static Component withoutReadSettings(Component header) {
        return header.isSet(Scene.SETTINGS) ? header.without(Scene.SETTINGS) : header;
    }

    /** The project's settings that the scene does not override. */
    private static Component inherited(Scene scene) {
        Component inherited = scene.projectSettings();
        for (Field<?> field : Settings.TYPE.fields()) {
            if (scene.ownSettings().isSet(field)) {
                inherited = inherited.without(field);
            }
        }
        return inherited;
    }

    private static void checkLayers(Site site, List<String> layers) {
        String key = Settings.LAYERS.key();
        if (layers.isEmpty() || layers.size() > Settings.MAX_LAYERS) {
            site.error(key, "There are " + layers.size() + " layers.", "Name from 1 to " + Settings.MAX_LAYERS + ".");
        }
        Set<String> seen = new HashSet<>();
        for (String name : layers) {
            if (!name.isEmpty() && !seen.add(name)) {
                site.error(key, "The layer \"" + name + "\" is named twice.", "Give each layer a name of its own.");
            }
        }
    }

    private static void checkSubGroups(Site site) {
        int count = site.get(Settings.SUB_GROUP_COUNT);
        List<List<Integer>> pairs = site.get(Settings.DISABLED_SUB_GROUPS);
        for (List<Integer> pair : pairs) {
            if (pair.get(0).equals(pair.get(1))) {
                site.error(
                        Settings.DISABLED_SUB_GROUPS.key(),
                        pair + " pairs a sub-group with itself.",
                        "Pair two different sub-groups.");
            } else if (pair.stream().anyMatch(id -> id < 0 || id >= count)) {
                site.error(
                        Settings.DISABLED_SUB_GROUPS.key(),
                        pair + " is out of range.",
                        "Use ids from 0 to " + (count - 1) + ", or raise sub_group_count.");
            } else {
                continue;
            }
            site.fix(
                    "Remove the pair",
                    settings -> settings.with(
                            Settings.DISABLED_SUB_GROUPS,
                            pairs.stream().filter(each -> !each.equals(pair)).toList()));
        }
    }

    private static void checkWorldGroups(Site site) {
        Map<String, String> groupByWorld = new HashMap<>();
        site.get(Settings.WORLD_GROUPS)
                .forEach((group, worlds) -> worlds.forEach(world -> {
                    String first = groupByWorld.putIfAbsent(world, group);
                    if (first != null && !first.equals(group)) {
                        site.error(
                                Settings.WORLD_GROUPS.key(),
                                "The world \"" + world + "\" is in both \"" + first + "\" and \"" + group + "\".",
                                "Keep it in one group.");
                    }
                }));
    }
}
