package dev.fulcrum.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.fulcrum.resources.SceneFiles;
import dev.fulcrum.resources.json.JsonReader;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Quat;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Vec3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * How a run went.
 *
 * @param milliseconds the mean time of a step over the second half of the run
 * @param steps fewer than asked for if the time ran out
 * @param poses where each of the scene's entities ended
 */
record Outcome(double milliseconds, int steps, List<Pose> poses) {
    static Outcome of(Stepper stepper, Scene scene, int steps, double seconds) {
        try (stepper) {

            long[] ends = new long[steps + 1];
            ends[0] = System.nanoTime();
            int done = 0;
            while (done < steps && (done < 2 || ends[done] - ends[0] < seconds * 1e9)) {
                stepper.step();
                ends[++done] = System.nanoTime();
            }
            int half = done / 2;
            return new Outcome(
                    (ends[done] - ends[half]) / 1e6 / (done - half),
                    done,
                    IntStream.range(0, scene.entities().size())
                            .mapToObj(stepper::pose)
                            .toList());
        }
    }

    static Outcome median(List<Outcome> runs) {
        return runs.stream()
                .sorted(Comparator.comparingDouble(Outcome::milliseconds))
                .toList()
                .get(runs.size() / 2);
    }

    /** As a user gets it: through the launcher, in a fresh process. */
    static Outcome ofFulcrum(Scene scene, int steps, int threads) throws IOException, InterruptedException {
        return ofProgram(
                System.getProperty("fulcrum.launcher", "./fulcrum"),
                scene,
                steps,
                List.of("--threads", Integer.toString(threads)));
    }

    /** Runs a program that takes {@code run SCENE --steps N} and prints what {@code fulcrum run} does. */
    static Outcome ofProgram(String program, Scene scene, int steps, List<String> options)
            throws IOException, InterruptedException {
        Path file = Files.createTempFile("fulcrum-benchmark", SceneFiles.SUFFIX);
        try {
            Files.writeString(file, SceneFiles.text(scene));
            List<String> command =
                    new ArrayList<>(List.of(program, "run", file.toString(), "--steps", Integer.toString(steps)));
            command.addAll(options);
            Map<?, ?> line = JsonReader.parse(output(command), program);
            Map<?, ?> entities = (Map<?, ?>) requireNonNull(line.get("entities"));
            return new Outcome(
                    Kind.NUMBER.decode(line.get("ms_per_step")),
                    steps,
                    scene.entities().stream()
                            .map(entity -> entities.get(entity.id()) instanceof Map<?, ?> traced
                                    ? pose(traced)
                                    : entity.localPose())
                            .toList());
        } finally {
            Files.delete(file);
        }
    }

    static String output(List<String> command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        String text = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(String.join(" ", command) + " ended with status " + process.exitValue());
        }
        return text.strip();
    }

    private static Pose pose(Map<?, ?> traced) {
        Object rotation = traced.get("rotation");
        return new Pose(
                Kind.VEC2_OR_3.decode(traced.get("position")),
                rotation instanceof Number angle
                        ? Quat.aboutZ(angle.doubleValue())
                        : Quat.fromEuler(Kind.VEC3.decode(rotation)),
                Vec3.ONE);
    }
}
