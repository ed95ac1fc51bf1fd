package dev.fulcrum.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Keeps the exported Java packages as they were released: {@code promised-api.txt} may gain lines, and never lose one. */
class PromisedApiTest {
    private static final Pattern EXPORTED =
            Pattern.compile(".*/dev/fulcrum/(scene|scene/component|simulation|resources|scripting)/[^/]+\\.class");
    private static final Pattern TEST_CLASS = Pattern.compile(".*/test(-classes)?/dev/fulcrum/.*");
    private static final Pattern PACKAGE = Pattern.compile("\\b([a-z0-9]+\\.)+(?=[A-Z])");
    private static final Pattern ALLOWED =
            Pattern.compile("(java\\..*|dev\\.fulcrum\\.(scene|scene\\.component|simulation|resources|scripting)\\.)");

    private static List<String> signatures;

    @BeforeAll
    static void readSignatures() {
        signatures = new ClassFileImporter()
                        .withImportOption(location -> location.matches(EXPORTED) && !location.matches(TEST_CLASS))
                        .importPackages("dev.fulcrum")
                        .stream()
                        .map(JavaClass::reflect)
                        .filter(PromisedApiTest::isVisible)
                        .flatMap(PromisedApiTest::signaturesOf)
                        .toList();
    }

    @Test
    void noSignatureNamesAnInternalTypeOrALibrary() {
        assertThat(signatures)
                .isNotEmpty()
                .allSatisfy(signature -> assertThat(PACKAGE.matcher(signature).results())
                        .allMatch(name -> ALLOWED.matcher(name.group()).matches(), signature));
    }

    @Test
    void nothingIsLostAndNothingIsAddedByAccident() throws IOException {
        List<String> current = signatures.stream()
                .map(line -> PACKAGE.matcher(line).replaceAll(""))
                .sorted()
                .toList();
        Path listing = Files.write(Files.createDirectories(Path.of("target")).resolve("promised-api.txt"), current);
        List<String> promised = Files.readAllLines(Path.of("src/test/resources/promised-api.txt"));
        assertThat(promised.stream().filter(line -> !current.contains(line)))
                .as("promised, but gone")
                .isEmpty();
        assertThat(current.stream().filter(line -> !promised.contains(line)))
                .as("new: make it internal, or promise it by copying " + listing)
                .isEmpty();
    }

    private static boolean isVisible(Class<?> type) {
        return Modifier.isPublic(type.getModifiers())
                && (type.getEnclosingClass() == null || isVisible(type.getEnclosingClass()));
    }

    private static Stream<String> signaturesOf(Class<?> type) {
        Stream<String> members = Stream.<Member[]>of(
                        type.getDeclaredConstructors(), type.getDeclaredFields(), type.getDeclaredMethods())
                .flatMap(Arrays::stream)
                .filter(member -> Modifier.isPublic(member.getModifiers()) && !member.isSynthetic())
                .filter(member -> !Set.of("equals", "hashCode", "toString", "values", "valueOf")
                        .contains(member.getName()))
                .map(member -> (Modifier.isStatic(member.getModifiers()) ? "static " : "") + signatureOf(member));
        Stream<String> parents = Stream.concat(
                        Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
                .map(parent -> "is " + parent.getTypeName());
        return Stream.concat(parents, members).map(line -> type.getName() + ": " + line);
    }

    private static String signatureOf(Member member) {
        if (member instanceof Field field) {
            return field.getName() + " " + field.getGenericType().getTypeName();
        }
        if (member instanceof Method method) {
            return (Modifier.isAbstract(method.getModifiers()) ? "abstract " : "") + method.getName()
                    + listOf(method.getGenericParameterTypes()) + " "
                    + method.getGenericReturnType().getTypeName();
        }
        return "new" + listOf(((Constructor<?>) member).getGenericParameterTypes());
    }

    private static String listOf(Type[] types) {
        return Arrays.stream(types).map(Type::getTypeName).collect(Collectors.joining(", ", "(", ")"));
    }
}
