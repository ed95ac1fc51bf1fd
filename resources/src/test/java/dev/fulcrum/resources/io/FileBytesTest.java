package dev.fulcrum.resources.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileBytesTest {
    @Test
    void aWriteClearsWhatAKilledOneLeftAndNothingElse(@TempDir Path folder) throws IOException {
        Path abandoned = Files.createFile(folder.resolve(".fulcrum-" + UUID.randomUUID() + ".tmp"));
        Path underWay = Files.createFile(folder.resolve(".fulcrum-" + UUID.randomUUID() + ".tmp"));
        Path theirs = Files.createFile(folder.resolve(".fulcrum-notes.tmp"));
        Files.setLastModifiedTime(abandoned, FileTime.fromMillis(0));
        Files.setLastModifiedTime(theirs, FileTime.fromMillis(0));

        FileBytes.write(folder.resolve("a.json"), new byte[] {1});

        assertThat(abandoned).doesNotExist();
        assertThat(underWay).exists();
        assertThat(theirs).exists();
    }

    @Test
    void whatAProcessThatHasGoneLeftIsClearedAtOnce(@TempDir Path folder) throws IOException {
        Path killed =
                Files.createFile(folder.resolve(".fulcrum-" + Integer.MAX_VALUE + "-" + UUID.randomUUID() + ".tmp"));
        try (Staging underWay = new Staging()) {
            underWay.add(folder.resolve("b.json"), new byte[] {2});
            FileBytes.write(folder.resolve("a.json"), new byte[] {1});
            underWay.commit();
        }
        assertThat(killed).doesNotExist();
        assertThat(folder.resolve("b.json")).hasBinaryContent(new byte[] {2});
    }
}
