package dev.fulcrum.app.cli;

import dev.fulcrum.formats.AssetImporter;
import dev.fulcrum.formats.output.Output;
import dev.fulcrum.formats.rig.Car;
import dev.fulcrum.formats.rig.Ragdoll;
import dev.fulcrum.resources.FileAssets;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Pose;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Transform3D;
import dev.fulcrum.scene.Vec3;
import dev.fulcrum.scene.component.Model3D;
import dev.fulcrum.scene.component.Rigidbody;
import dev.fulcrum.scene.edit.Added;
import dev.fulcrum.scene.edit.Structure;
import dev.fulcrum.scene.validation.Validator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "rig", description = "Make a scene with a ragdoll of a skinned glTF, or a car of a model with wheels.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class RigCommand extends Subcommand {
    /** What to make. */
    enum Rig {
        RAGDOLL,
        CAR
    }

    @Parameters(index = "0", paramLabel = "KIND", description = "ragdoll or car.")
    private Rig rig;

    @Parameters(index = "1", paramLabel = "MODEL", description = "A glTF file; for a car, an OBJ will do too.")
    private Path model;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE",
            description = "The scene to write. It names the model, and can be placed in others as a prefab.")
    private Path output;

    @Option(names = "--scale", paramLabel = "N", description = "Metres in one of the model's units. Default: 1.")
    private double scale = 1;

    @Option(
            names = "--mass",
            paramLabel = "KG",
            description = "A ragdoll's whole mass. Default: that of as much water.")
    private @Nullable Double mass;

    @Mixin
    private ReplaceFlag replace;

    @Override
    public Integer call() throws IOException {
        if (!(scale > 0 && Double.isFinite(scale)) || (mass != null && !(mass > 0 && Double.isFinite(mass)))) {
            throw new BadValueException(
                    "--scale and --mass must be above 0.", "Correct the number, or leave the option out.");
        }
        if (mass != null && rig == Rig.CAR) {
            throw new BadValueException(
                    "--mass is for a ragdoll.", "A car's mass follows its size; change it in the scene.");
        }
        FileAssets assets = new FileAssets(References.folderOf(output));
        Added placed = Structure.add(
                Scene.EMPTY,
                Entity.of(
                                AssetImporter.stem(model),
                                Transform3D.TYPE.create(),
                                Model3D.TYPE.create().with(Model3D.SOURCE, References.relative(assets.folder(), model)))
                        .withLocalPose(Pose.IDENTITY.withScale(Vec3.ONE.times(scale))));
        String id = placed.ids().get(0);
        Added made =
                rig == Rig.CAR ? Car.make(placed.scene(), id, assets) : Ragdoll.make(placed.scene(), id, assets, mass);
        report(model, Validator.validate(made.scene(), assets));
        replace.guard("rig").write(output, Output.of(made.scene(), output));
        double total = made.scene().entities().stream()
                .map(Entity::rigidbody)
                .filter(Objects::nonNull)
                .mapToDouble(body -> body.get(Rigidbody.MASS))
                .sum();
        out().println(output + ": a "
                + (rig == Rig.CAR
                        ? "car on " + made.ids().size() + " wheels"
                        : "ragdoll of " + made.ids().size() + " bodies")
                + ", " + String.format(Locale.ROOT, "%.1f", total) + " kg");
        return Cli.OK;
    }
}
