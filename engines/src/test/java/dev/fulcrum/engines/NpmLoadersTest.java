package dev.fulcrum.engines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class NpmLoadersTest {
    @TempDir
    Path folder;

    private static JsonNode manifest(String name) throws IOException {
        return Json.parse(Files.readAllBytes(Path.of("npm", name, "package.json")));
    }

    /** npm installs neither optional peers nor, for a packaged Fulcrum, development dependencies. */
    @Test
    void theWorkspaceDependsOnEveryOptionalPeer() throws IOException {
        Map<String, JsonNode> optional = new HashMap<>();
        for (JsonNode name : manifest(".").get("workspaces")) {
            JsonNode loader = manifest(name.asText());
            loader.path("peerDependenciesMeta")
                    .fieldNames()
                    .forEachRemaining(peer ->
                            optional.put(peer, loader.get("peerDependencies").get(peer)));
        }
        assertThat(manifest(".").path("dependencies").properties())
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(optional.entrySet());
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "its npm is a shell script")
    void aCheckoutBuildsOnlyWhatIsAskedForAndTheWebEngineLast() throws IOException {
        Files.createDirectories(folder.resolve("engines/npm"));
        File npm = Files.writeString(folder.resolve("npm"), "#!/bin/sh\necho \"${3#--workspace=@fulcrum/}\"\n")
                .toFile();
        assertThat(npm.setExecutable(true)).isTrue();
        try (Engines engines = new Engines(new Machine(folder, folder, Map.of("PATH", folder.toString())))) {
            List<String> said = new ArrayList<>();
            engines.installNpmLoaders(List.of("rapier"), said::add);
            assertThat(said).endsWith("scene", "rapier").doesNotContain("web", "box2d3");
            engines.installNpmLoaders(List.of(), said::add);
            assertThat(said).endsWith("scene", "box2d3", "rapier", "web");
            assertThatThrownBy(() -> engines.installNpmLoaders(List.of("rapeir"), said::add))
                    .hasMessageContaining("Did you mean \"rapier\"?");
        }
    }
}
