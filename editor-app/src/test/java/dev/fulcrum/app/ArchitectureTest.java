package dev.fulcrum.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Holds the arrows between the modules, and what keeps the simulation the same on every machine. */
class ArchitectureTest {
    /** Their results may differ from one processor or Java release to the next. */
    private static final Set<String> LOOSE_MATH = Set.of(
            "sin", "cos", "tan", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh", "exp", "expm1", "log",
            "log10", "log1p", "pow", "cbrt", "hypot", "random");

    private static JavaClasses product;

    @BeforeAll
    static void importClasses() {
        ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
        product = new ClassFileImporter()
                .withImportOption(location -> !location.matches(Pattern.compile(".*/test(-classes)?/dev/fulcrum/.*")))
                .importPackages("dev.fulcrum");
    }

    @AfterAll
    static void releaseClasses() {
        product = null;
    }

    @Test
    void modulesDependOnlyDownwards() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("scene")
                .definedBy("dev.fulcrum.scene..")
                .layer("resources")
                .definedBy("dev.fulcrum.resources..")
                .layer("simulation")
                .definedBy("dev.fulcrum.simulation..")
                .layer("scripting")
                .definedBy("dev.fulcrum.scripting..")
                .layer("viewport")
                .definedBy("dev.fulcrum.viewport..")
                .layer("inspector")
                .definedBy("dev.fulcrum.inspector..")
                .layer("settings")
                .definedBy("dev.fulcrum.settings..")
                .layer("app")
                .definedBy("dev.fulcrum.app..")
                .whereLayer("scene")
                .mayNotAccessAnyLayer()
                .whereLayer("resources")
                .mayOnlyAccessLayers("scene")
                .whereLayer("simulation")
                .mayOnlyAccessLayers("scene")
                .whereLayer("scripting")
                .mayOnlyAccessLayers("scene", "simulation")
                .whereLayer("viewport")
                .mayOnlyAccessLayers("scene", "simulation", "resources")
                .whereLayer("inspector")
                .mayOnlyAccessLayers("scene", "simulation", "resources")
                .whereLayer("settings")
                .mayOnlyAccessLayers("scene", "simulation", "resources", "inspector")
                .check(product);
    }

    @Test
    void theRuntimeAndTheCommandsNeverSeeJavaFx() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "dev.fulcrum.scene..",
                        "dev.fulcrum.simulation..",
                        "dev.fulcrum.scripting..",
                        "dev.fulcrum.resources..",
                        "dev.fulcrum.app",
                        "dev.fulcrum.app.cli..",
                        "dev.fulcrum.viewport.raster..",
                        "dev.fulcrum.viewport.picture..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx..", "org.controlsfx..")
                .check(product);
    }

    @Test
    void theTwoDimensionsNeverImportEachOther() {
        noClasses()
                .that()
                .resideInAPackage("dev.fulcrum.simulation.d2..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.fulcrum.simulation.d3..")
                .check(product);
        noClasses()
                .that()
                .resideInAPackage("dev.fulcrum.simulation.d3..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.fulcrum.simulation.d2..")
                .check(product);
    }

    @Test
    void onlyTheWorldReachesIntoTheEngineWhichNeverLooksUp() {
        String[] engine = {"dev.fulcrum.simulation.core..", "dev.fulcrum.simulation.d2..", "dev.fulcrum.simulation.d3.."
        };
        noClasses()
                .that()
                .resideOutsideOfPackages(engine)
                .and()
                .resideOutsideOfPackage("dev.fulcrum.simulation")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(engine)
                .check(product);
        noClasses()
                .that()
                .resideInAnyPackage(engine)
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.fulcrum.simulation")
                .check(product);
    }

    @Test
    void theCoreKnowsNeitherDimension() {
        noClasses()
                .that()
                .resideInAPackage("dev.fulcrum.simulation.core..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.fulcrum.simulation.d2..", "dev.fulcrum.simulation.d3..")
                .check(product);
    }

    @Test
    void theWorldUsesOnlyMathThatIsTheSameEverywhere() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "dev.fulcrum.scene..",
                        "dev.fulcrum.simulation",
                        "dev.fulcrum.simulation.core..",
                        "dev.fulcrum.simulation.d2..",
                        "dev.fulcrum.simulation.d3..",
                        "dev.fulcrum.scripting..")
                .should()
                .callMethodWhere(DescribedPredicate.describe(
                        "it is in Math, not StrictMath",
                        (JavaMethodCall call) ->
                                call.getTargetOwner().getSimpleName().equals("Math")
                                        && LOOSE_MATH.contains(call.getName())))
                .check(product);
    }
}
