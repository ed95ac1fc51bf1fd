package dev.fulcrum.simulation.run;

import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Field;
import dev.fulcrum.scene.codec.Wording;
import dev.fulcrum.scene.component.Check;
import dev.fulcrum.simulation.Event;
import dev.fulcrum.simulation.World;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Watches a run step by step on behalf of one check. */
final class Judge {
    private static final List<String> EVENT_NAMES = Stream.of(Dimension.TWO_D, Dimension.THREE_D)
            .flatMap(dimension -> Stream.of(Event.Type.values())
                    .filter(type -> type != Event.Type.OVERLAP || dimension == Dimension.TWO_D)
                    .map(type -> type.nameIn(dimension)))
            .toList();

    private record Sample(int step, @Nullable Object value) {}

    private final Component check;
    private final int first;
    private final int last;
    private int count;
    private int lastEventStep;
    private @Nullable Sample latest;
    private @Nullable Sample extreme;
    private @Nullable CheckResult failure;
    private double worstMiss;

    Judge(Component check) {
        this.check = check;
        first = Checks.firstStep(check);
        last = Checks.lastStep(check);
        String event = check.find(Check.EVENT);
        if (event != null && !EVENT_NAMES.contains(event)) {
            fail(
                    first,
                    null,
                    1,
                    "there is no event \"" + event + "\". " + Wording.suggestion(event, EVENT_NAMES)
                            + "Name a type of event that traces hold.");
        }
    }

    int lastStep() {
        return last;
    }

    void observe(World world) {
        int step = world.steps();
        if (step < first || step > last) {
            return;
        }
        try {
            if (check.isSet(Check.EVENT)) {
                observeEvents(world, step);
            } else {
                observeValue(world, step);
            }
        } catch (BadValueException missing) {
            fail(step, null, 1, "at step " + step + ": " + missing.getMessage());
        }
    }

    /** The run could not go on; a check that still had steps to see fails. */
    void abandon(int step, String reason) {
        if (step <= last) {
            fail(step, null, 1, "the run stopped at step " + step + ": " + reason);
        }
    }

    CheckResult finish() {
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

    private void observeEvents(World world, int step) {
        for (Event event : world.events()) {
            if (involves(event, Check.ENTITY)
                    && involves(event, Check.OTHER)
                    && event.name().equals(check.get(Check.EVENT))) {
                count++;
                lastEventStep = step;
                if (check.isSet(Check.VALUE)) {
                    judge(new Sample(step, Trace.lookUp(Trace.record(event), check.get(Check.VALUE))));
                }
            }
        }
    }

    private boolean involves(Event event, Field<String> side) {
        return !check.isSet(side) || event.involves(check.get(side));
    }

    private void observeValue(World world, int step) {
        String id = check.get(Check.ENTITY);
        Entity entity = world.scene().find(id);
        if (entity == null) {
            throw new BadValueException("\"" + id + "\" does not exist.", "Check it while it is alive.");
        }
        if (!world.scene().isActive(entity)) {
            throw new BadValueException("\"" + id + "\" is disabled.", "Check it while it is enabled.");
        }
        if (!Trace.isTraced(entity)) {
            throw new BadValueException(
                    "\"" + id + "\" is not traced.", "Only an entity with a rigidbody, a mover or a probe has values.");
        }
        Sample sample = new Sample(step, Trace.lookUp(Trace.record(entity, world.state(id)), check.get(Check.VALUE)));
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
