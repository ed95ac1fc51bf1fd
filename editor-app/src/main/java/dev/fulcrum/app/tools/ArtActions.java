package dev.fulcrum.app.tools;

import dev.fulcrum.app.window.Action;
import dev.fulcrum.app.window.Workspace;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.component.Sprite2D;
import dev.fulcrum.scene.document.EditSession;
import dev.fulcrum.viewport.figure.SpriteFit;
import dev.fulcrum.viewport.tool.Stacking;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;

/** The commands on the selection's sprites and tilemaps: their order, and their fit. */
final class ArtActions {
    private final Workspace workspace;
    private final EditSession session;

    private ArtActions(Workspace workspace) {
        this.workspace = workspace;
        session = workspace.session();
    }

    static void install(Workspace workspace) {
        ArtActions actions = new ArtActions(workspace);
        actions.addOrder(
                Stacking.BRING_TO_FRONT, MaterialDesignA.ARRANGE_BRING_TO_FRONT, "Shortcut+Shift+Close Bracket");
        actions.addOrder(Stacking.BRING_FORWARD, MaterialDesignA.ARRANGE_BRING_FORWARD, "Shortcut+Close Bracket");
        actions.addOrder(Stacking.SEND_BACKWARD, MaterialDesignA.ARRANGE_SEND_BACKWARD, "Shortcut+Open Bracket");
        actions.addOrder(Stacking.SEND_TO_BACK, MaterialDesignA.ARRANGE_SEND_TO_BACK, "Shortcut+Shift+Open Bracket");
        actions.addFit(
                "fit-sprite",
                "Fit Sprite to Collider",
                MaterialDesignF.FIT_TO_PAGE_OUTLINE,
                entity -> SpriteFit.solid(entity) != null,
                SpriteFit::spriteToColliders);
        actions.addFit(
                "fit-collider",
                "Fit Collider to Sprite",
                MaterialDesignF.FIT_TO_SCREEN_OUTLINE,
                entity -> true,
                SpriteFit::collidersToSprite);
    }

    private void addOrder(Stacking move, Ikon icon, String keys) {
        workspace.add(new Action(
                        Controls.idOf(move),
                        "Edit/Order",
                        move.label(),
                        () -> session.edit(
                                move.label(),
                                scene -> move.applied(
                                        scene,
                                        session.selection(),
                                        workspace.viewport().view().scenery())))
                .icon(icon)
                .keys(keys)
                .group("arrange")
                .enabledWhen(() -> Stacking.hasArt(session.scene(), session.selection())));
    }

    private void addFit(
            String id, String label, Ikon icon, Predicate<Entity> suits, BiFunction<Entity, Assets, Entity> fit) {
        Predicate<String> fits = each -> session.scene().entity(each).has(Sprite2D.TYPE)
                && suits.test(session.scene().entity(each));
        Runnable work = () -> {
            List<String> ids = session.selection().stream().filter(fits).toList();
            if (ids.isEmpty()) {
                workspace.say("There is no collider with an area to fit the sprite to.");
            }
            session.edit(label, scene -> scene.update(ids, entity -> fit.apply(entity, session.assets())));
        };
        workspace.add(new Action(id, "Edit/Fit", label, work)
                .icon(icon)
                .group("arrange")
                .enabledWhen(() -> session.selection().stream().anyMatch(fits)));
        workspace.inspector().addButton(Sprite2D.TYPE, label, icon, (entity, slot) -> work.run());
    }
}
