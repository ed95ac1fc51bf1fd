package dev.fulcrum.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertAll;

import dev.fulcrum.resources.io.ResourceException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Damaged files are read or refused, and never throw anything else. Run longer with {@code -Dfuzz.rounds=100000}, or
 * from another {@code -Dfuzz.seed}.
 */
final class Fuzzer {
    private static final int ROUNDS = Integer.getInteger("fuzz.rounds", 150);
    private static final int FIRST_SEED = Integer.getInteger("fuzz.seed", 0);
    private static final Pattern TOKEN =
            Pattern.compile("\"[^\"]{0,40}\"|-?[\\d.]+|\\[[^\\[\\]{}]*]|\\{[^{}]*}|true|false");
    private static final List<String> ODD = List.of(
            "0",
            "-1",
            "1",
            "2",
            "0.5",
            "1e308",
            "-1e308",
            "1e-320",
            "1e999",
            "2147483648",
            "99999",
            "null",
            "true",
            "\"\"",
            "\"a/b\"",
            "\"asset://x\"",
            "\"data:,\"",
            "[]",
            "[[]]",
            "[0, 0, 0]",
            "[null]",
            "{}");

    interface Reader<T> {
        void read(T damaged) throws IOException;
    }

    private Fuzzer() {}

    static void fuzz(List<byte[]> originals, Reader<byte[]> reader) {
        rounds(ROUNDS, seed -> reader.read(damage(originals.get(seed % originals.size()), seed)));
    }

    /** Damages one of some files at a time, where it lies. Whole projects are slower, and get a third of the rounds. */
    static void fuzzInPlace(List<Path> files, Reader<Path> reader) {
        rounds(ROUNDS / 3, seed -> {
            Path file = files.get(seed % files.size());
            byte[] original = Files.readAllBytes(file);
            try {
                reader.read(Files.write(file, damage(original, seed)));
            } finally {
                Files.write(file, original);
            }
        });
    }

    /** Goes on after a fault, so that one long trial finds them all. */
    private static void rounds(int count, Reader<Integer> round) {
        Map<List<StackTraceElement>, AssertionError> faults = new LinkedHashMap<>();
        int accepted = 0;
        for (int seed = FIRST_SEED; seed < FIRST_SEED + count; seed++) {
            try {
                try {
                    round.read(seed);
                    accepted++;
                } catch (ResourceException refused) {
                    assertThat(refused.getMessage()).contains(": ").endsWith(".");
                }
            } catch (IOException | RuntimeException | AssertionError | StackOverflowError | OutOfMemoryError fault) {
                List<StackTraceElement> place = Stream.of(fault.getStackTrace())
                        .filter(frame -> frame.getClassName().startsWith("dev.fulcrum"))
                        .limit(4)
                        .toList();
                faults.putIfAbsent(place, new AssertionError("seed " + seed + " at " + place + ": " + fault, fault));
            }
        }
        assertAll(faults.values().stream().map(fault -> () -> {
            throw fault;
        }));
        assertThat(accepted).as("damage that gets past the syntax").isPositive();
    }

    private static byte[] damage(byte[] original, int seed) {
        Random random = new Random(new SplittableRandom(seed).nextInt());
        String text = new String(original, ISO_8859_1);
        for (int edits = 1 + random.nextInt(3); edits > 0 && !text.isEmpty(); edits--) {
            List<MatchResult> tokens = TOKEN.matcher(text).results().toList();
            int at = random.nextInt(text.length());
            int kind = random.nextInt(10);
            if (kind > 1 && tokens.size() > 10) {
                MatchResult token = tokens.get(random.nextInt(tokens.size()));
                String other = kind > 4
                        ? ODD.get(random.nextInt(ODD.size()))
                        : tokens.get(random.nextInt(tokens.size())).group();
                if (text.startsWith("<") && token.group().startsWith("\"")) {
                    other = '"' + other.replace("\"", "") + '"';
                }
                text = text.substring(0, token.start()) + other + text.substring(token.end());
            } else {
                text = text.substring(0, at) + (char) random.nextInt(256) + (kind == 0 ? "" : text.substring(at + 1));
            }
        }
        return text.getBytes(ISO_8859_1);
    }
}
