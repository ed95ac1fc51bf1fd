package dev.fulcrum.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Holds the arrows between the modules and the packages, and what keeps the simulation the same on every machine. */
class ArchitectureTest {
    /** Their results may differ from one processor, Java release or browser to the next. */
    private static final Set<String> LOOSE_MATH = Set.of(
            "sin",
            "cos",
            "tan",
            "asin",
            "acos",
            "atan",
            "atan2",
            "sinh",
            "cosh",
            "tanh",
            "exp",
            "expm1",
            "log",
            "log10",
            "log1p",
            "pow",
            "cbrt",
            "hypot",
            "random",
            "IEEEremainder",
            "fma");

    /**
     * @param uses the modules that it may depend on
     * @param offers the packages, below its own, that other modules may use besides that one; the rest are internal
     */
    private record Module(String name, String uses, String offers) {}

    private static final List<Module> MODULES = List.of(
            new Module("scene", "", "codec component document edit geometry math physics prefab solid text validation"),
            new Module("resources", "scene", "art asset io json move"),
            new Module("simulation", "scene", ""),
            new Module("scripting", "scene simulation", ""),
            new Module("analysis", "scene simulation", "advice predict tune why"),
            new Module("formats", "scene resources", "baked convert fit generate model output rig"),
            new Module("gdx", "", ""),
            new Module("engines", "gdx scene simulation resources formats", ""),
            new Module(
                    "viewport", "scene simulation resources", "camera figure paint picture raster tool tool.gesture"),
            new Module("inspector", "scene simulation resources analysis", "field problems"),
            new Module("settings", "scene simulation resources inspector", ""),
            new Module(
                    "app",
                    "scene simulation resources scripting analysis formats engines viewport inspector settings",
                    ""));

    private static final String ROOT = "dev.fulcrum.";

    private static JavaClasses product;

    @BeforeAll
    static void importClasses() {
        ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
        product = new ClassFileImporter()
                .withImportOption(location -> !location.matches(Pattern.compile(".*/test(-classes)?/dev/fulcrum/.*")))
                .withImportOption(location -> !location.contains("/dev/fulcrum/benchmarks/"))
                .importPackages("dev.fulcrum");
    }

    @AfterAll
    static void releaseClasses() {
        product = null;
    }

    @Test
    void modulesDependOnlyDownwards() {
        assertThat(crossings((from, to) -> !List.of(moduleOf(from).uses().split(" "))
                        .contains(moduleOf(to).name())))
                .isEmpty();
    }

    @Test
    void noModuleReachesIntoTheInternalsOfAnother() {
        assertThat(crossings((from, to) -> {
                    String below = (to.getPackageName() + ".")
                            .substring(ROOT.length() + moduleOf(to).name().length() + 1);
                    return !below.isEmpty()
                            && Stream.of(moduleOf(to).offers().split(" "))
                                    .noneMatch(offered -> below.equals(offered + "."));
                }))
                .isEmpty();
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("dev.fulcrum.(**)").should().beFreeOfCycles().check(product);
    }

    /** The one exception is how {@code resources} finds the model reader of {@code formats}, which a game may leave out. */
    @Test
    void nothingLooksAPartUpByItsClass() {
        assertThat(product.stream()
                        .flatMap(type -> type.getMethods().stream())
                        .filter(ArchitectureTest::isLookUp)
                        .map(JavaMethod::getFullName))
                .isEmpty();
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.fulcrum.resources..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(ServiceLoader.class)
                .check(product);
    }

    @Test
    void aGameNeedsNoLibraryOfOtherToolsFormats() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "dev.fulcrum.scene..",
                        "dev.fulcrum.simulation..",
                        "dev.fulcrum.scripting..",
                        "dev.fulcrum.resources..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("de.javagl..", "io.airlift..", "org.joml..", "com.fasterxml.jackson.databind..")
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
                        "dev.fulcrum.analysis..",
                        "dev.fulcrum.formats..",
                        "dev.fulcrum.engines..",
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
                        "dev.fulcrum.simulation.d3..")
                .should()
                .callMethodWhere(DescribedPredicate.describe(
                        "it is the host's, not PortableMath's",
                        (JavaMethodCall call) -> call.getTargetOwner().getName().matches("java\\.lang\\.(Strict)?Math")
                                && (LOOSE_MATH.contains(call.getName())
                                        || call.getName().matches("toRadians|toDegrees"))))
                .check(product);
    }

    @Test
    void scriptsUseOnlyStrictMath() {
        noClasses()
                .that()
                .resideInAPackage("dev.fulcrum.scripting..")
                .should()
                .callMethodWhere(DescribedPredicate.describe(
                        "it is in Math, not StrictMath",
                        (JavaMethodCall call) -> call.getTargetOwner().isEquivalentTo(Math.class)
                                && LOOSE_MATH.contains(call.getName())))
                .check(product);
    }

    /** The dependencies from one module to another that a test picks. */
    private static List<String> crossings(BiPredicate<JavaClass, JavaClass> picked) {
        return product.stream()
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .filter(each -> {
                    JavaClass from = each.getOriginClass();
                    JavaClass to = each.getTargetClass().getBaseComponentType();
                    return to.getName().startsWith(ROOT) && moduleOf(from) != moduleOf(to) && picked.test(from, to);
                })
                .map(Dependency::getDescription)
                .toList();
    }

    private static Module moduleOf(JavaClass type) {
        return MODULES.stream()
                .filter(module -> type.getName().startsWith(ROOT + module.name() + "."))
                .findFirst()
                .orElseThrow(() -> new AssertionError(type.getName() + " is in no listed module"));
    }

    /** As {@code <T> T get(Class<T>)} is, which gives anything at all. */
    private static boolean isLookUp(JavaMethod method) {
        return method.getRawParameterTypes().size() == 1
                && method.getRawParameterTypes().get(0).isEquivalentTo(Class.class)
                && method.getTypeParameters().stream()
                        .anyMatch(type -> type.toErasure().isEquivalentTo(Object.class));
    }
}
