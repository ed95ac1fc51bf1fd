package dev.fulcrum.engines;

import dev.fulcrum.scene.Dimension;
import dev.fulcrum.simulation.RunFailedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** An engine whose loader is an npm package of ours. Importing the package's {@code ./serve} export starts its child. */
public abstract class NodeEngine implements ForeignEngine {
    private final String name;
    private final String title;
    private final String npmPackage;
    private final int oldestNode;
    private final Set<Dimension> dimensions;

    /** @param oldestNode the first major version of Node that runs it */
    protected NodeEngine(String name, String title, String npmPackage, int oldestNode, Set<Dimension> dimensions) {
        this.name = name;
        this.title = title;
        this.npmPackage = npmPackage;
        this.oldestNode = oldestNode;
        this.dimensions = dimensions;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public Set<Dimension> dimensions() {
        return dimensions;
    }

    String npmPackage() {
        return npmPackage;
    }

    @Override
    public Launch locate(Machine machine) {
        String install = "Install Node " + oldestNode + " or later, from https://nodejs.org";
        Path node = machine.program("node")
                .orElseThrow(() -> new RunFailedException(
                        name() + " needs Node, which is not on the PATH. " + install
                                + ", then run: fulcrum engines --install",
                        null));
        Path folder = NpmLoaders.folder(machine);
        if (!Files.isDirectory(folder.resolve("node_modules/" + npmPackage + "/dist"))) {
            throw new RunFailedException(name() + " is not installed. Run: fulcrum engines --install " + name(), null);
        }
        String script = """
                if (parseInt(process.versions.node) < %d) {
                  console.log(JSON.stringify({error: 'This is Node ' + process.versions.node + '. %s.'}));
                } else {
                  import('%s/serve').catch(fault => {
                    if (fault.code !== 'ERR_MODULE_NOT_FOUND') throw fault;
                    console.log(JSON.stringify({error: fault.message + '. Run: fulcrum engines --install'}));
                  });
                }""".formatted(oldestNode, install, npmPackage).replace('\n', ' ');
        return new Launch(List.of(node.toString(), "--eval", script), folder);
    }
}
