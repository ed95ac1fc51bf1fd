package dev.fulcrum.app.run;

import static java.util.Objects.requireNonNull;

import dev.fulcrum.app.engine.Engine;
import dev.fulcrum.engines.Engines;
import dev.fulcrum.engines.ForeignEngine;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.document.EditSession;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A tab's engines: the one that it runs on, at first the one that its settings name, and others to check and tune on too. */
public final class EngineChoice {
    private final RunController run;
    private final Map<String, Engine> known = new LinkedHashMap<>(Map.of(Engines.OWN, Engine.FULCRUM));
    private final Set<String> others = new HashSet<>();
    private final List<Runnable> listeners = new ArrayList<>();
    private String current = Engines.OWN;
    private String named = Engines.OWN;

    public EngineChoice(Engines engines, EditSession session, RunController run) {
        this.run = run;
        List<ForeignEngine> foreign = Engines.BUILT_IN;
        try {
            foreign = engines.all();
        } catch (ResourceException unreadable) {
            // The built-in ones still work, and the list of engines says what is wrong with the user's.
        }
        foreign.forEach(engine -> known.put(engine.name(), Engine.of(engine, engines)));
        Runnable follow = () -> {
            String now = session.authored().settings().get(Settings.ENGINE);
            if (!now.equals(named) && run.isStopped()) {
                named = now;
                runOn(known.containsKey(now) ? now : Engines.OWN); // Problems warns of an unknown one
            }
        };
        session.addRefresher(follow);
        run.modeProperty().addListener((property, was, now) -> follow.run());
        follow.run();
    }

    /** Ours first. */
    public List<String> names() {
        return List.copyOf(known.keySet());
    }

    public String current() {
        return current;
    }

    /** It takes effect with the next run. */
    public void runOn(String name) {
        current = name;
        run.engineProperty().set(requireNonNull(known.get(name)));
        listeners.forEach(Runnable::run);
    }

    public boolean isChosen(String name) {
        return name.equals(current) || others.contains(name);
    }

    public void setAlsoChosen(String name, boolean chosen) {
        if (chosen ? others.add(name) : others.remove(name)) {
            listeners.forEach(Runnable::run);
        }
    }

    /** The current one and the others, by name, in the order of {@link #names}. */
    public Map<String, Engine> chosen() {
        Map<String, Engine> chosen = new LinkedHashMap<>(known);
        chosen.keySet().removeIf(name -> !isChosen(name));
        chosen.put(current, run.engineProperty().get());
        return chosen;
    }

    public void addListener(Runnable listener) {
        listeners.add(listener);
    }
}
