package dev.fulcrum.scripting.sandbox;

import dev.fulcrum.scene.BadValueException;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.mozilla.javascript.Context;
import org.mozilla.javascript.ContextFactory;
import org.mozilla.javascript.RhinoException;

/** One visit into JavaScript: interpreted, blind to Java's classes, and on a budget. */
public final class Sandbox extends Context {
    private static final int DEEPEST_CALL = 5000;
    private static final String TOO_DEEP =
            "Calls or data are nested too deeply. Look for a function that calls itself without end.";
    private static final ContextFactory FACTORY = new ContextFactory() {
        @Override
        protected boolean hasFeature(Context context, int feature) {
            return feature != Context.FEATURE_E4X && super.hasFeature(context, feature);
        }
    };

    /** The arrays that are being turned into text. */
    final Set<Object> joining = Collections.newSetFromMap(new IdentityHashMap<>(2));

    private final Budget budget;
    private final @Nullable Object host;
    private int weight = 1;

    private Sandbox(Budget budget, @Nullable Object host) {
        super(FACTORY);
        this.budget = budget;
        this.host = host;
        setLanguageVersion(VERSION_ECMASCRIPT);
        setInterpretedMode(true);
        setMaximumInterpreterStackDepth(DEEPEST_CALL);
        setInstructionObserverThreshold(Budget.SAMPLE_INTERVAL);
        setClassShutter(name -> false);
        setLocale(Locale.ROOT);
    }

    /**
     * Runs some work in a fresh sandbox, so that nothing, not even the last regular expression's match, carries over.
     *
     * @param host what the built-ins act on
     * @throws ScriptFailure for whatever stops it
     */
    public static <T> T run(Budget budget, @Nullable Object host, Function<Sandbox, T> work) {
        if (getCurrentContext() != null) {
            throw new IllegalStateException("JavaScript is already running on this thread");
        }
        budget.beginCall();
        try (Context context = FACTORY.enterContext(new Sandbox(budget, host))) {
            return work.apply((Sandbox) context);
        } catch (Budget.Exceeded exceeded) {
            throw exceeded.failure;
        } catch (RhinoException error) {
            boolean tooDeep = error.details().equals("Exceeded maximum stack depth");
            throw ScriptFailure.of(tooDeep ? TOO_DEEP : error.details() + ScriptFailure.hintFor(error), error);
        } catch (StackOverflowError tooDeep) {
            throw new ScriptFailure(TOO_DEEP, "", 0);
        } catch (OutOfMemoryError tooLarge) {
            throw new ScriptFailure("The script asked for too much memory, and was stopped.", "", 0);
        } catch (ScriptFailure failure) {
            throw failure;
        } catch (BadValueException bad) {
            throw new ScriptFailure(bad.reason() + " " + bad.remedy(), "", 0);
        } catch (RuntimeException unexpected) {
            throw new ScriptFailure("The script could not go on: " + unexpected, "", 0);
        } finally {
            budget.endCall();
        }
    }

    public static Sandbox of(Context context) {
        return (Sandbox) context;
    }

    public Budget budget() {
        return budget;
    }

    public Object host() {
        return Objects.requireNonNull(host, "only a world's scripts have a host");
    }

    /** Does some work of which each instruction costs as much as several. */
    <T> T weighted(int factor, Supplier<T> work) {
        int before = weight;
        weight = factor;
        try {
            return work.get();
        } finally {
            weight = before;
        }
    }

    @Override
    protected void observeInstructionCount(int count) {
        budget.spend((long) count * weight);
    }
}
