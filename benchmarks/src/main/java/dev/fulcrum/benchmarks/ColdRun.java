package dev.fulcrum.benchmarks;

import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "cold", description = "Prints the mean milliseconds of all of a scene's steps, with no warm-up.")
final class ColdRun implements Runnable {
    @Parameters(index = "0", paramLabel = "SCENE")
    private String name = "";

    @Parameters(index = "1", paramLabel = "STEPS")
    private int steps;

    static double inFreshProcess(Workload workload, int steps) throws IOException, InterruptedException {
        return Double.parseDouble(Benchmarks.inFreshProcess(List.of("cold", workload.name(), Integer.toString(steps))));
    }

    @Override
    public void run() {
        try (Stepper stepper = new FulcrumStepper(Workload.named(name).scene(), 1)) {
            long start = System.nanoTime();
            for (int i = 0; i < steps; i++) {
                stepper.step();
            }
            System.out.println((System.nanoTime() - start) / 1e6 / steps);
        }
    }
}
