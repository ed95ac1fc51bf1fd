package dev.fulcrum.analysis;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Check;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.simulation.Event;
import dev.fulcrum.simulation.Run;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Watches a run step by step on behalf of one check. */
final class Judge {
    private static final List<Trait> EVENT_TRAITS = List.of(Trait.COLLIDER_2D, Trait.COLLIDER_3D, Trait.BOUNDS);

    private record Sample(int step, @Nullable Object value) {}

    private final Component check;
    private final int first;
    private final int last;
    private int count;
    private int lastEventStep;
    private @Nullable Sample latest;
    private @Nullable Sample extreme;
    private @Nullable CheckResult failure;
    private @Nullable String flaw;
    private double worstMiss;

    Judge(Component check) {
        this.check = check;
        first = Checks.firstStep(check);
        last = Checks.lastStep(check);
        Flaws.of(check).ifPresent(this::disqualify);
    }

    int firstStep() {
        return first;
    }

    int lastStep() {
        return last;
    }

    /** The events that it looks at; empty for a check on an entity's value. */
    Optional<Jury.Topic> topic() {
        return Optional.ofNullable(check.find(Check.EVENT))
                .map(event -> Jury.Topic.of(event, check.get(Check.ENTITY), check.get(Check.OTHER)));
    }

    void observe(Run run) {
        attempt(run.steps(), () -> observeValue(run, run.steps()));
    }

    void hear(Event event, int step) {
        count++;
        lastEventStep = step;
        if (check.isSet(Check.VALUE)) {
            attempt(step, () -> judge(new Sample(step, Trace.lookUp(Trace.record(event), check.get(Check.VALUE)))));
        }
    }

    /** Fails the check whatever it sees, since that is not what was meant. The first reason stands. */
    void disqualify(String reason) {
        flaw = flaw != null ? flaw : reason;
    }

    /** Fails a check on entities that the run never had, or on events that they could never raise. */
    void requireWitnesses(Census census) {
        List<String> ids = Stream.of(Check.ENTITY, Check.OTHER)
                .filter(check::isSet)
                .map(check::get)
                .toList();
        ids.stream().filter(id -> !census.has(id, Trait.EXISTS)).forEach(id -> disqualify(census.neverExisted(id)));
        if (!check.isSet(Check.EVENT)) {
            return;
        }
        for (String id : ids) {
            if (EVENT_TRAITS.stream().noneMatch(trait -> census.has(id, trait))) {
                disqualify(
                        "\"" + id
                                + "\" has no collider and carries none, so no event names it. Name the collider's entity, or its body's.");
            }
        }
        Trait needs = Trait.neededBy(check.get(Check.EVENT));
        if (ids.isEmpty() ? !census.anyoneHas(needs) : ids.stream().noneMatch(id -> census.has(id, needs))) {
            disqualify(
                    (ids.isEmpty() ? "the scene" : "\"" + ids.get(0) + "\"") + " " + needs.lack
                            + ", so this event cannot happen. Use physics_… for 2D colliders, physics3d_… for 3D ones, and physics_overlap for bounds.");
        }
    }

    /** The run could not go on; a check that still had steps to see fails. */
    void abandon(int step, String reason) {
        if (step <= last) {
            fail(step, null, 1, "the run stopped at step " + step + ": " + reason);
        }
    }

    CheckResult finish() {
        if (flaw != null) {
            return new CheckResult(check, false, last, null, 1, flaw);
        }
        if (check.isSet(Check.EVENT) && !check.isSet(Check.VALUE)) {
            judge(new Sample(count > 0 ? lastEventStep : last, (double) count));
        } else if (extreme != null) {
            judge(extreme);
        }
        if (failure != null) {
            return new CheckResult(check, false, failure.step(), failure.observed(), worstMiss, failure.detail());
        }
        if (latest == null) {
            return new CheckResult(
                    check,
                    false,
                    last,
                    null,
                    1,
                    "there was no such event; wanted one with " + check.get(Check.VALUE) + " " + Words.bounds(check)
                            + ".");
        }
        return new CheckResult(check, true, latest.step(), latest.value(), 0, found(latest) + ".");
    }

    private void attempt(int step, Runnable look) {
        try {
            look.run();
        } catch (BadValueException missing) {
            fail(step, null, 1, "at step " + step + ": " + missing.getMessage());
        }
    }

    private void observeValue(Run run, int step) {
        String id = check.get(Check.ENTITY);
        Entity entity = run.scene().find(id);
        if (entity == null) {
            throw new BadValueException("\"" + id + "\" does not exist.", "Check it while it is alive.");
        }
        if (!run.scene().isActive(entity)) {
            throw new BadValueException("\"" + id + "\" is disabled.", "Check it while it is enabled.");
        }
        if (!Trace.isTraced(entity)) {
            throw new BadValueException(
                    "\"" + id + "\" is not traced.", "Only an entity with a rigidbody, a mover or a probe has values.");
        }
        Sample sample = new Sample(step, Trace.lookUp(Trace.record(entity, run.state(id)), check.get(Check.VALUE)));
        if (!check.isSet(Check.TAKE) || !(sample.value() instanceof Double number) || !Double.isFinite(number)) {
            judge(sample);
        } else if (extreme == null
                || (extreme.value() instanceof Double best
                        && (check.get(Check.TAKE) == Check.Take.MAX ? number > best : number < best))) {
            extreme = sample;
        }
    }

    private void judge(Sample sample) {
        latest = sample;
        double miss = miss(sample.value());
        if (miss > 0) {
            fail(sample.step(), sample.value(), miss, found(sample) + "; wanted " + Words.bounds(check) + ".");
        }
    }

    private String found(Sample sample) {
        boolean counted = check.isSet(Check.EVENT) && !check.isSet(Check.VALUE);
        return counted
                ? "the count is " + count
                : Words.quantity(check) + " is " + Words.value(sample.value()) + " at step " + sample.step();
    }

    private double miss(@Nullable Object value) {
        Object wanted = check.get(Check.EQUALS).value();
        if (!(value instanceof Double number) || !Double.isFinite(number)) {
            return check.isSet(Check.EQUALS) && Objects.equals(value, wanted) ? 0 : 1;
        }
        double miss = 0;
        if (check.isSet(Check.EQUALS)) {
            miss = wanted instanceof Double exact ? Math.abs(number - exact) : 1;
        }
        if (check.isSet(Check.MIN)) {
            miss = Math.max(miss, check.get(Check.MIN) - number);
        }
        return check.isSet(Check.MAX) ? Math.max(miss, number - check.get(Check.MAX)) : miss;
    }

    private void fail(int step, @Nullable Object observed, double miss, String detail) {
        worstMiss = Math.max(worstMiss, miss);
        if (failure == null) {
            failure = new CheckResult(check, false, step, observed, miss, detail);
        }
    }
}
