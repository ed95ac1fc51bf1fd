package dev.fulcrum.formats.output;

import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.Project;
import dev.fulcrum.resources.ScriptFiles;
import dev.fulcrum.resources.asset.AssetIndex;
import dev.fulcrum.resources.asset.FileFields;
import dev.fulcrum.resources.io.FileBytes;
import dev.fulcrum.resources.io.Links;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.resources.io.ReplaceException;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.resources.io.Staging;
import dev.fulcrum.resources.io.Stamp;
import dev.fulcrum.scene.Scene;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides what a command may replace, and writes its output whole or not at all. Unless told to replace, it replaces
 * only an empty file or the command's own earlier output, and never an input, a project file or what a scene names.
 */
public final class OutputGuard {
    private static final int HEAD_BYTES = 1 << 20;

    /** What the user has agreed to lose. */
    public enum Consent {
        NONE,
        /** The one file that was named, as in a file chooser that asks before it replaces. */
        CHOSEN_FILE,
        ALL
    }

    private final String command;
    private final Consent consent;
    private final List<Path> inputs = new ArrayList<>();
    private final List<Predicate<Path>> scenes = new ArrayList<>();

    /** @param command one word, which a stamp records */
    public OutputGuard(String command, Consent consent) {
        this.command = command;
        this.consent = consent;
    }

    public OutputGuard reading(Path input) {
        inputs.add(input);
        return this;
    }

    /** Protects the files that a scene and its scripts name, and those that its instances are made from. */
    public OutputGuard using(Scene scene, FileAssets assets) {
        scenes.add(file -> names(scene, assets, file));
        return this;
    }

    private static boolean names(Scene scene, FileAssets assets, Path file) {
        Set<String> references = new LinkedHashSet<>(FileFields.references(scene));
        references.addAll(ScriptFiles.of(scene, assets).forms().keySet());
        return assets.sourceFiles().contains(Links.real(file))
                || references.stream().anyMatch(reference -> {
                    try {
                        return !References.isInline(reference) && isSame(assets.locate(reference), file);
                    } catch (ResourceException namesNoFile) {
                        return false;
                    }
                });
    }

    /** Refuses before any time is spent on the output. */
    public void check(Path file, OutputKind kind) throws ResourceException {
        refuse(Stream.ofNullable(objection(file, kind, null)).toList());
    }

    public void write(Path file, Output output) throws ResourceException {
        Stamp stamp = output.kind.stamp;
        Set<String> earlier = stamp == null || output.sideFolders.isEmpty() || !isOrdinary(file)
                ? Set.of()
                : Set.copyOf(stamp.sideFiles(FileBytes.read(file)));
        List<@Nullable String> objections = new ArrayList<>();
        objections.add(objection(file, output.kind, output.content));
        for (Map.Entry<Path, byte[]> side : output.sideFiles.entrySet()) {
            objections.add(sideObjection(side.getKey(), side.getValue(), earlier));
        }
        refuse(objections.stream().flatMap(Stream::ofNullable).toList());
        try (Staging staging = new Staging()) {
            for (Map.Entry<Path, byte[]> side : output.sideFiles.entrySet()) {
                staging.add(side.getKey(), side.getValue());
            }
            staging.add(
                    file, stamp == null ? output.content : stamp.on(output.content, command, ours(output, earlier)));
            staging.commit();
        }
    }

    /** The hashes of the side files, and of earlier ones that stay beside them and that a later run may need again. */
    private static Set<String> ours(Output output, Set<String> earlier) throws ResourceException {
        Set<String> hashes = new TreeSet<>();
        output.sideFiles.values().forEach(content -> hashes.add(Stamp.hash(content)));
        for (Path folder : earlier.isEmpty() ? List.<Path>of() : output.sideFolders) {
            for (Path left : new AssetIndex(folder).files(OutputGuard::isOrdinary)) {
                String hash = Stamp.hash(FileBytes.read(left));
                if (earlier.contains(hash)
                        && output.sideFiles.keySet().stream().noneMatch(side -> isSame(side, left))) {
                    hashes.add(hash);
                }
            }
        }
        return hashes;
    }

    private void refuse(List<String> reasons) throws ReplaceException {
        if (consent != Consent.ALL && !reasons.isEmpty()) {
            throw new ReplaceException(reasons);
        }
    }

    private @Nullable String objection(Path file, OutputKind kind, byte @Nullable [] content) throws ResourceException {
        if (consent == Consent.ALL || Staging.isStream(file)) {
            return null;
        }
        String role = role(file);
        if (role != null || consent == Consent.CHOSEN_FILE || !Files.isRegularFile(file)) {
            return role;
        }
        byte[] head = head(file);
        if (head.length == 0) {
            return null;
        }
        if (kind.stamp != null && isOrdinary(file)) {
            byte[] before = FileBytes.read(file);
            if ((kind.begins(head) && Stream.of(Stamp.values()).anyMatch(stamp -> stamp.holds(before, command)))
                    || Arrays.equals(before, content)) {
                return null;
            }
        }
        if (!kind.begins(head)) {
            return file + ": it already exists, and is not " + kind.noun + ".";
        }
        return kind.stamp == null
                ? null
                : file + ": it already exists, and is " + kind.noun + " that fulcrum " + command
                        + " did not write, or that has been edited since.";
    }

    private @Nullable String sideObjection(Path file, byte[] content, Set<String> earlier) throws ResourceException {
        if (consent == Consent.ALL || !Files.exists(file)) {
            return null;
        }
        String hash = isOrdinary(file) ? Stamp.hash(FileBytes.read(file)) : "";
        if (hash.equals(Stamp.hash(content))) {
            return null;
        }
        return earlier.contains(hash)
                ? role(file)
                : file + ": it already exists, and fulcrum " + command
                        + " did not write it, or it has been edited since.";
    }

    private @Nullable String role(Path file) {
        if (inputs.stream().anyMatch(input -> isSame(input, file))) {
            return file + ": the output would replace its own source.";
        }
        if (Files.exists(file) && scenes.stream().anyMatch(names -> names.test(file))) {
            return file + ": the output would replace a file that the scene uses.";
        }
        return String.valueOf(Links.real(file).getFileName()).equalsIgnoreCase(Project.FILE_NAME)
                ? file + ": this is the name of a project's file."
                : null;
    }

    private static byte[] head(Path file) throws ResourceException {
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(HEAD_BYTES);
        } catch (IOException unreadable) {
            throw new ReplaceException(List.of(file + ": it already exists, and cannot be read."));
        }
    }

    private static boolean isOrdinary(Path file) {
        return Files.isRegularFile(file) && file.toFile().length() <= FileBytes.MAX_SIZE;
    }

    /** Through links and other spellings too; false if either is missing. */
    public static boolean isSame(Path one, Path other) {
        try {
            return Files.exists(one) && Files.isSameFile(one, other);
        } catch (IOException missing) {
            return false;
        }
    }
}
