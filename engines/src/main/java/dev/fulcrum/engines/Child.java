package dev.fulcrum.engines;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.simulation.RunFailedException;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.Reader;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An engine's process, which answers one request at a time. Whatever goes wrong with it ends it, with a message. */
final class Child {
    static final int PROTOCOL = 1;
    private static final int LONGEST_REPLY = 64 << 20;
    private static final int LOG_SHOWN = 600;

    private final String engine;
    private final Process process;

    private final InputStream replies;

    /** Reads and writes block, so they happen here, and the caller can stop waiting. */
    private final ExecutorService pipes = Executors.newSingleThreadExecutor(this::daemon);

    private final StringBuilder log = new StringBuilder();
    private final Thread logger = daemon(this::readLog);
    private final byte[] buffer = new byte[1 << 16];
    private int start;
    private int end;
    private Duration patience = Duration.ofMinutes(1);
    private String version = "";
    private Set<String> operations = Set.of();
    private volatile @Nullable String failure;

    /** Starts the process; {@link #greet} then waits for it. */
    Child(String engine, Launch launch) {
        this.engine = engine;
        try {
            process = new ProcessBuilder(launch.command())
                    .directory(launch.folder().toFile())
                    .start();
        } catch (IOException refused) {
            throw new RunFailedException(
                    engine + " did not start: " + refused.getMessage() + ". See: fulcrum engines", refused);
        }
        replies = process.getInputStream();
        logger.start();
    }

    void greet() {
        JsonNode greeting = await(this::readReply, "start");
        if (greeting.has("error")) {
            throw fail("cannot start. " + Json.excerpt(greeting.get("error").asText(), LOG_SHOWN));
        }
        if (greeting.path("protocol").asInt() != PROTOCOL) {
            throw fail("does not speak protocol " + PROTOCOL + ". Install the loader that goes with this Fulcrum.");
        }
        version = Json.excerpt(greeting.path("version").asText(), LOG_SHOWN);
        operations =
                greeting.path("operations").valueStream().map(JsonNode::asText).collect(Collectors.toSet());
    }

    /** How long it may take over a reply. */
    void setPatience(Duration longest) {
        patience = longest;
    }

    String version() {
        return version;
    }

    boolean can(String operation) {
        return operations.contains(operation);
    }

    boolean isAlive() {
        return failure == null && process.isAlive();
    }

    /** @throws BadValueException if the child refuses */
    JsonNode ask(String operation, Map<String, ?> arguments) {
        check();
        Map<String, Object> request = new LinkedHashMap<>(Map.of("op", operation));
        request.putAll(arguments);
        JsonNode reply = await(
                () -> {
                    OutputStream out = process.getOutputStream();
                    out.write(Json.bytes(request));
                    out.write('\n');
                    out.flush();
                    return readReply();
                },
                operation);
        if (reply.has("error")) {
            throw new BadValueException(
                    engine + " refused to " + operation + ": "
                            + Json.excerpt(reply.get("error").asText(), LOG_SHOWN)
                                    .replaceFirst("(?<![.?!])$", "."),
                    "Change the scene, or choose another engine.");
        }
        return reply;
    }

    /** Throws again what ended the child, if anything has. */
    void check() {
        if (failure != null) {
            throw new RunFailedException(failure, null);
        }
    }

    RunFailedException fail(Json.Malformed fault) {
        return fail("gave a reply that " + fault.getMessage()
                + ", and was stopped. Run it again, or choose another engine.");
    }

    /** Ends the process with its descendants, which would otherwise outlive it. */
    void kill() {
        List<ProcessHandle> descendants = process.descendants().toList();
        process.toHandle().destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
        pipes.shutdownNow();
    }

    /** Lets an idle child tidy up and exit, and kills it if it does not. */
    void retire() {
        List<ProcessHandle> descendants = process.descendants().toList();
        try {
            process.getOutputStream().close();
            process.waitFor(500, TimeUnit.MILLISECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        } catch (IOException gone) {
            // It has closed its end already.
        }
        kill();
        descendants.forEach(ProcessHandle::destroyForcibly);
    }

    private JsonNode await(Callable<JsonNode> exchange, String operation) {
        try {
            Future<JsonNode> reply = pipes.submit(exchange);
            try {
                return reply.get(patience.toMillis(), TimeUnit.MILLISECONDS);
            } catch (InterruptedException cancelled) {
                return lastReply(reply);
            }
        } catch (TimeoutException hung) {
            throw fail("did not " + operation + " within " + patience.toSeconds()
                    + " s, and was stopped. Run it again, or choose another engine.");
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw fail("was stopped before it had answered.");
        } catch (ExecutionException | RejectedExecutionException broken) {
            if (broken.getCause() instanceof OutOfMemoryError) {
                throw fail("gave a reply for which there is no memory left, and was stopped."
                        + " Simplify the scene, or allow more with JAVA_TOOL_OPTIONS=-Xmx4g.");
            }
            throw broken.getCause() instanceof Json.Malformed fault
                    ? fail(fault)
                    : fail("ended" + exitStatus() + " when asked to " + operation
                            + ". Run it again, or choose another engine.");
        }
    }

    /** Work is cancelled with each edit, so a child that is about to answer is kept for the next. */
    private static JsonNode lastReply(Future<JsonNode> reply) throws ExecutionException, InterruptedException {
        try {
            return reply.get(3, TimeUnit.SECONDS);
        } catch (TimeoutException slow) {
            throw new InterruptedException();
        } finally {
            Thread.currentThread().interrupt();
        }
    }

    /** Waits a moment for the process to go, and for its last words. */
    private String exitStatus() {
        try {
            boolean exited = process.waitFor(2, TimeUnit.SECONDS);
            logger.join(1000);
            return exited ? " with status " + process.exitValue() : "";
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            return "";
        }
    }

    private RunFailedException fail(String what) {
        kill();
        synchronized (log) {
            String said = log.toString().strip();
            String message = engine + " " + what + (said.isEmpty() ? "" : " Its last words: " + said);
            failure = message;
            return new RunFailedException(message, null);
        }
    }

    private JsonNode readReply() throws IOException {
        byte[] line = readLine();
        for (; line.length == 0 || line[0] != '{'; line = readLine()) {
            int shown = Math.min(line.length, LOG_SHOWN);
            note(new String(line, line.length - shown, shown, UTF_8) + "\n");
        }
        return Json.parse(line);
    }

    /** Unlike a reader's, it has a limit. */
    private byte[] readLine() throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        while (line.size() <= LONGEST_REPLY) {
            if (start == end) {
                start = 0;
                end = replies.read(buffer);
                if (end < 0) {
                    throw new EOFException();
                }
            }
            int from = start;
            while (start < end && buffer[start] != '\n') {
                start++;
            }
            line.write(buffer, from, start - from);
            if (start < end && line.size() <= LONGEST_REPLY) {
                start++;
                return line.toByteArray();
            }
        }
        throw new Json.Malformed("is longer than " + (LONGEST_REPLY >> 20) + " MB");
    }

    private void readLog() {
        try (Reader errors = new InputStreamReader(process.getErrorStream(), UTF_8)) {
            char[] text = new char[4096];
            for (int count = errors.read(text); count >= 0; count = errors.read(text)) {
                note(new String(text, 0, count));
            }
        } catch (IOException closed) {
            // The process has gone, which the next request reports.
        }
    }

    private void note(String text) {
        synchronized (log) {
            log.append(text).delete(0, Math.max(0, log.length() - LOG_SHOWN));
        }
    }

    private Thread daemon(Runnable work) {
        Thread thread = new Thread(work, "fulcrum-engine-pipe");
        thread.setDaemon(true);
        return thread;
    }
}
