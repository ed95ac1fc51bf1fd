package dev.fulcrum.scripting;

import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Slot;
import dev.fulcrum.scene.component.Script;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Callable;
import org.mozilla.javascript.Scriptable;

/** One Script component in a running world. */
final class Instance {
    final String id;
    /** Among the entity's scripts, as the scene last had it. */
    int index;
    /** Null for a file that the world has not read. */
    final @Nullable String code;
    /** As the scene last had it. */
    Component component;
    /** Its top-level variables; null until it has started, and once it has failed. */
    @Nullable
    Scriptable scope;

    boolean failed;

    Instance(String id, int index, Component component, @Nullable String code) {
        this.code = code;
        this.id = id;
        this.index = index;
        this.component = component;
    }

    Slot slot() {
        return new Slot(Script.TYPE, index);
    }

    String file() {
        return Scripts.fileOf(id, slot(), component);
    }

    /** Whether it is the same component, with the same code. */
    boolean continuesAs(Instance other) {
        return component.identity() == other.component.identity()
                && component.get(Script.SOURCE).equals(other.component.get(Script.SOURCE))
                && Objects.equals(code, other.code);
    }

    /** Whether it should be called now, which an earlier callback of the same pass may have changed. */
    boolean isLiveIn(Scene scene) {
        Entity entity = scene.find(id);
        Slot slot = entity == null ? null : entity.slotOf(Script.TYPE, component.identity());
        Component script = entity == null || slot == null ? null : entity.find(slot);
        return !failed && entity != null && script != null && script.enabled() && scene.isActive(entity);
    }

    @Nullable
    Callable function(String name) {
        return scope != null && scope.get(name, scope) instanceof Callable found ? found : null;
    }

    void stop() {
        failed = true;
        scope = null;
    }
}
