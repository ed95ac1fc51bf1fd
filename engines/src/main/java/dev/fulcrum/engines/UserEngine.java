package dev.fulcrum.engines;

import dev.fulcrum.formats.convert.Report;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.resources.json.JsonReader;
import dev.fulcrum.scene.Assets;
import dev.fulcrum.scene.Dimension;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.simulation.RunFailedException;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An engine that the user has listed in their own settings. */
record UserEngine(String name, List<String> command, Set<Dimension> dimensions) implements ForeignEngine {
    static final String FILE = "engines.json";

    /** Those that the settings folder lists, if any. */
    static List<ForeignEngine> listedIn(Path settings) throws ResourceException {
        Path file = settings.resolve(FILE);
        List<ForeignEngine> engines = new ArrayList<>();
        for (Map.Entry<String, Object> entry :
                (Files.exists(file) ? JsonReader.read(file) : Map.<String, Object>of()).entrySet()) {
            String place = file + ": \"" + entry.getKey() + "\"";
            Map<?, ?> fields = entry.getValue() instanceof Map<?, ?> map ? map : Map.of();
            if (!entry.getKey().matches("[\\w.-]+")) {
                throw new ResourceException(place + " is no name for an engine. Use letters, digits and hyphens.");
            }
            if (!(fields.get("command") instanceof List<?> words)
                    || words.isEmpty()
                    || !words.stream().allMatch(String.class::isInstance)) {
                throw new ResourceException(place + " has no command. Write \"command\": [\"program\", \"argument\"].");
            }
            Object given = fields.containsKey("dimensions") ? fields.get("dimensions") : List.of("2d", "3d");
            if (!(given instanceof List<?> spaces)
                    || spaces.isEmpty()
                    || !spaces.stream().allMatch(each -> String.valueOf(each).matches("[23][dD]"))) {
                throw new ResourceException(place + ", dimensions: Write [\"2d\"], [\"3d\"] or both.");
            }
            engines.add(new UserEngine(
                    entry.getKey(),
                    words.stream().map(String::valueOf).toList(),
                    spaces.stream()
                            .map(each -> String.valueOf(each).startsWith("2") ? Dimension.TWO_D : Dimension.THREE_D)
                            .collect(Collectors.toUnmodifiableSet())));
        }
        return engines;
    }

    @Override
    public String title() {
        return name;
    }

    @Override
    public Launch locate(Machine machine) {
        String program = command.get(0);
        File given = new File(program);
        String whole = given.isAbsolute()
                ? program
                : given.getParent() != null
                        ? new File(machine.settings().toFile(), program).getPath()
                        : machine.program(program).map(Path::toString).orElse("");
        if (!new File(whole).isFile()) {
            throw new RunFailedException(
                    name + " cannot find its program \"" + program + "\". Give its whole path in "
                            + machine.settings().resolve(FILE) + ".",
                    null);
        }
        return new Launch(
                Stream.concat(Stream.of(whole), command.stream().skip(1)).toList(), machine.settings());
    }

    /** Only its child knows, and says so when it loads a scene. */
    @Override
    public void limits(Scene scene, Assets assets, Report report) {}
}
