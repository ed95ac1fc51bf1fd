package dev.fulcrum.scripting.sandbox;

import com.sun.management.ThreadMXBean;
import dev.fulcrum.scene.text.Wording;
import java.lang.management.ManagementFactory;
import org.jspecify.annotations.Nullable;

/**
 * What one world's scripts may use. Work is counted in interpreter instructions, so a runaway loop stops at the same
 * point on every machine. Allocation and processor time back that up where one instruction can do a great deal.
 */
public final class Budget {
    /** The most items in an array, or characters in a string, that a built-in takes. */
    static final int LONGEST = 1_000_000;

    private static final int WORK_PER_CALL = 50_000_000;
    static final int SAMPLE_INTERVAL = 1000;
    private static final long WORK_PER_STEP = 4L * WORK_PER_CALL;
    private static final long BYTES_PER_CALL = 192L << 20;
    private static final long WORK_BETWEEN_AUDITS = 16_000_000;
    private static final long BYTES_BETWEEN_AUDITS = 192L << 20;
    private static final long NANOS_PER_CALL = 10_000_000_000L;
    private static final @Nullable ThreadMXBean METER =
            ManagementFactory.getThreadMXBean() instanceof ThreadMXBean meter ? meter : null;

    /** An Error, since scripts can catch anything else. */
    static final class Exceeded extends Error {
        private static final long serialVersionUID = 1;
        final ScriptFailure failure;

        Exceeded(String reason) {
            super(reason, null, false, false);
            failure = ScriptFailure.here(reason);
        }
    }

    private long stepWork;
    private long callWork;
    private long nextSample;
    private long bytesAtCall;
    private long nanosAtFirstSample;
    private long workSinceAudit;
    private long bytesSinceAudit;

    public void beginStep() {
        stepWork = 0;
    }

    /** Whether enough has been done that what the scripts keep should be measured. */
    public boolean isAuditDue() {
        return workSinceAudit > WORK_BETWEEN_AUDITS || bytesSinceAudit > BYTES_BETWEEN_AUDITS;
    }

    /** What the scripts keep has just been measured. That was no work of theirs. */
    public void audited() {
        workSinceAudit = 0;
        bytesSinceAudit = 0;
    }

    void beginCall() {
        callWork = 0;
        nextSample = SAMPLE_INTERVAL;
        nanosAtFirstSample = 0;
        bytesAtCall = allocated();
    }

    void endCall() {
        workSinceAudit += callWork;
        bytesSinceAudit += allocated() - bytesAtCall;
    }

    public void spend(long work) {
        callWork += work;
        stepWork += work;
        if (callWork > WORK_PER_CALL) {
            throw new Exceeded(
                    "The script ran too long in one call, and was stopped. Look for a loop that never ends, or spread the work over several steps.");
        }
        if (stepWork > WORK_PER_STEP) {
            throw new Exceeded("The scripts together ran too long in one step. Spread their work over several steps.");
        }
        if (callWork >= nextSample) {
            nextSample = callWork + SAMPLE_INTERVAL;
            sample();
        }
    }

    /** Pays for going through an array or a string. */
    void spendOn(double length) {
        checkLength(length);
        spend((long) Math.max(0, length));
    }

    /** Pays for a look-up, or a new value, for each of some items. */
    void spendEach(double count) {
        checkLength(count);
        spend((long) (Math.max(0, count) * Costs.CALL));
    }

    static void checkLength(double length) {
        if (length > LONGEST) {
            throw new Exceeded("An array or string of " + Wording.number(length)
                    + " items needs too much memory. Keep to " + LONGEST + ".");
        }
    }

    private void sample() {
        if (allocated() - bytesAtCall > BYTES_PER_CALL) {
            throw new Exceeded(
                    "The script used too much memory in one call, and was stopped. Look for a loop that keeps adding to something.");
        }
        long nanos = METER == null ? 0 : METER.getCurrentThreadCpuTime();
        nanosAtFirstSample = nanosAtFirstSample == 0 ? nanos : nanosAtFirstSample;
        if (nanos - nanosAtFirstSample > NANOS_PER_CALL) {
            throw new Exceeded(
                    "The script ran too long in one call, and was stopped. Spread the work over several steps.");
        }
    }

    private static long allocated() {
        return METER == null ? 0 : METER.getCurrentThreadAllocatedBytes();
    }
}
