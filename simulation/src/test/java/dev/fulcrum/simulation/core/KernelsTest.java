package dev.fulcrum.simulation.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class KernelsTest {
    private static final Runnable QUICK = Thread::onSpinWait;

    /** A vector kernel on a Java that never compiles it. */
    public static final class Slow implements Runnable {
        @Override
        public void run() {
            LockSupport.parkNanos(Duration.ofMillis(1).toNanos());
        }
    }

    private final Kernels<Runnable> kernels =
            new Kernels<>(Runnable.class, QUICK, Slow.class.getName(), () -> Runnable::run);

    @AfterEach
    void freeTheKernels() {
        Kernels.choose(Kernels.Choice.AUTO);
    }

    @Test
    void anEagerChoiceIsTakenBackIfTheVectorKernelStaysSlow() throws InterruptedException {
        Kernels.choose(Kernels.Choice.EAGER);
        kernels.current(false);
        assertThat(kernels.current(false)).as("in small steps").isSameAs(QUICK);
        kernels.current(true);
        assertThat(kernels.current(true)).isInstanceOf(Slow.class);
        while (kernels.current(true) != QUICK) {
            Thread.sleep(20);
        }
    }
}
