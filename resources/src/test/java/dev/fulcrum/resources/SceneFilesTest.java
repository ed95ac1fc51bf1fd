package dev.fulcrum.resources;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fulcrum.resources.io.Limits;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.CueRecord;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Problem;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.Settings;
import dev.fulcrum.scene.component.Script;
import dev.fulcrum.scene.validation.Validator;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SceneFilesTest {
    private static final String CLEAN = """
            {"format_version": 1, "name": "Café", "entities": [
              {"id": "ball", "components": {"Rigidbody2D": {"body_type": "dynamic", "mass": 1.0}, "CircleCollider2D": {"radius": 0.5}}}]}
            """;

    @TempDir
    Path folder;

    private static Scene read(String text) throws ResourceException {
        return SceneFiles.read(text.getBytes(UTF_8), "test");
    }

    @Test
    void everyEncodingGivesTheSameScene() throws IOException {
        for (String charset : List.of("UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE")) {
            for (String mark : List.of("", "\uFEFF")) {
                assertThat(SceneFiles.read((mark + CLEAN).getBytes(Charset.forName(charset)), charset))
                        .as(charset)
                        .isEqualTo(read(CLEAN));
            }
        }
        assertThatThrownBy(() -> SceneFiles.read(CLEAN.getBytes(Charset.forName("windows-1252")), "old"))
                .hasMessageContainingAll("old: line 1, column 35", "not Unicode", "Save the file as UTF-8");
    }

    @Test
    void anAccentTypedApartNamesTheSameThing() throws IOException {
        assertThat(read(CLEAN.replace("é", "e\u0301"))).isEqualTo(read(CLEAN));
        Scene scene = read("{'entities': [{'id': 'é'}, {'id': 'child', 'parent': 'e\u0301'}]}");
        assertThat(scene.children("é")).extracting(Entity::id).containsExactly("child");
    }

    @Test
    void aNumberThatOverflowsIsStillAnErrorOnceSaved() throws IOException {
        Scene saved = read(SceneFiles.text(read(CLEAN.replace("0.5", "1e400"))));
        assertThat(Validator.validate(saved, new FileAssets(folder)))
                .singleElement()
                .extracting(Problem::message)
                .asString()
                .contains("radius", "finite");
    }

    @Test
    void aCodeFenceIsNamed() {
        assertThatThrownBy(() -> read("```json\n" + CLEAN + "```")).hasMessageContaining("code fence");
    }

    @Test
    void handTypedFormsGiveTheSameScene() throws IOException {
        for (String variant : List.of(
                CLEAN.replace("\n", "\r\n"),
                "// note\n" + CLEAN.replace("[\n", "[ /* one */"),
                CLEAN.replace("}]}", "},],}"),
                CLEAN.replace("1.0", "1"),
                CLEAN.replace("0.5", "\"0.5\""),
                CLEAN.replace("0.5", ".5"),
                CLEAN.replace("dynamic", "Dynamic"),
                CLEAN.replace('"', '\''))) {
            assertThat(read(variant)).as(variant).isEqualTo(read(CLEAN));
        }
    }

    @Test
    void theLocaleChangesNothing() throws IOException {
        String expected = SceneFiles.text(read(CLEAN.replace("dynamic", "KINEMATIC")));
        Locale before = Locale.getDefault();
        try {
            for (String tag : List.of("de-DE", "tr-TR", "ar-EG")) {
                Locale.setDefault(Locale.forLanguageTag(tag));
                assertThat(SceneFiles.text(read(CLEAN.replace("dynamic", "KINEMATIC"))))
                        .isEqualTo(expected)
                        .contains("\"kinematic\"", "0.5");
            }
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void brokenTextNamesThePlaceAndTheCause() {
        assertThatThrownBy(() -> read(CLEAN.replace("\"mass\"", "\"body_type\"")))
                .hasMessageContainingAll("test: line 2", "\"body_type\" is repeated");
        assertThatThrownBy(() -> read(CLEAN.replace("\"name\"", "“name”"))).hasMessageContaining("typographic quote");
        assertThatThrownBy(() -> read(CLEAN.substring(0, 70))).hasMessageContaining("ends too early");
        assertThatThrownBy(() -> read(CLEAN.replace("0.5", "NaN"))).hasMessageContaining("finite");
        assertThatThrownBy(() -> read(CLEAN.replace("0.5", "0,5"))).hasMessageContainingAll("line 2", "decimal point");
        assertThatThrownBy(() -> read("")).hasMessageContaining("empty");
        for (String unclosed : new String[] {"{\"name\": \"a\n}", "{\"name\": \"a\r\n}", "{\"name\n}"}) {
            assertThatThrownBy(() -> read(unclosed)).hasMessageContainingAll("line 1", "closing quote");
        }
        assertThatThrownBy(() -> read("{\"name\": \1\"a\"}")).hasMessageContaining("invisible control character");
    }

    @Test
    void filesOfOtherToolsAreNeverReadAsOurs() {
        assertThatThrownBy(() -> read("{\"id\": \"scene://main\", \"entities\": []}"))
                .hasMessageContaining("DemiEngine");
        assertThatThrownBy(() -> read("{\"gravity\": 0, \"body\": []}")).hasMessageContaining("not a Fulcrum scene");
        assertThatThrownBy(() -> read(TestFiles.TETRAHEDRON)).hasMessageContaining("not a Fulcrum scene");
    }

    @Test
    void savingIsStableAndKeepsWhatIsUnknown() throws IOException {
        Scene scene = read(CLEAN.replace("\"radius\"", "\"raduis\": {\"x\": [1e-3, \"\\ud800\"]}, \"radius\"")
                .replace("\"name\"", "\"$schema\": \"a.json\", \"name\""));
        Path file = folder.resolve("new/a.scene.json");
        SceneFiles.save(scene, file);
        LoadedScene loaded = SceneFiles.load(file);
        assertThat(loaded.scene()).isEqualTo(scene);
        assertThat(SceneFiles.text(loaded.scene()))
                .isEqualTo(Files.readString(file))
                .contains("\n          \"radius\": 0.5,\n");
        assertThat(loaded.problems())
                .singleElement()
                .extracting(Problem::message)
                .asString()
                .contains("raduis", "Did you mean \"radius\"");
        assertThat(folder.resolve("new").toFile().list()).containsExactly("a.scene.json");
    }

    @Test
    void aSceneOverridesItsProjectKeyByKey() throws IOException {
        TestFiles.write(
                folder.resolve(Project.FILE_NAME),
                "{\"nmae\": \"x\", \"settings\": {\"sub_steps\": 8, \"contact_hertz\": 20}}");
        LoadedScene loaded = SceneFiles.load(TestFiles.write(
                folder.resolve("a/b/s.scene.json"), "{\"settings\": {\"sub_steps\": 2}, \"entities\": []}"));
        assertThat(loaded.scene().settings().get(Settings.SUB_STEPS)).isEqualTo(2);
        assertThat(loaded.scene().settings().get(Settings.CONTACT_HERTZ)).isEqualTo(20);
        assertThat(loaded.problems())
                .singleElement()
                .extracting(Problem::message)
                .asString()
                .contains(Project.FILE_NAME, "nmae");
        loaded.project().save();
        assertThat(Project.find(folder)).contains(loaded.project());
    }

    @Test
    void aReloadCueStillNamesItsScriptOnceMovedOrExported() throws IOException {
        TestFiles.write(folder.resolve("a.js"), "// first");
        LoadedScene loaded = SceneFiles.load(TestFiles.write(folder.resolve("a.scene.json"), """
                {entities: [{id: 'a', components: {Script: {source: 'a.js'}}}],
                 cues: [{step: 1, reload: 'a.js', value: '// second'}, {step: 2, reload: 'deleted.js', value: ''}]}"""));
        for (Scene scene : List.of(
                SceneFiles.saveAs(loaded.scene(), loaded.assets(), folder.resolve("sub/a.scene.json"))
                        .scene(),
                SceneFiles.selfContained(loaded.scene(), loaded.assets()))) {
            String source = scene.entity("a").find(Script.TYPE).get(Script.SOURCE);
            assertThat(scene.cues().get(0).get(CueRecord.RELOAD)).isEqualTo(source);
            assertThat(new FileAssets(folder.resolve("sub")).script(source)).isEqualTo("// first");
        }
    }

    @Test
    void aMisspeltKeyInWhatACueWritesIsReportedOnce() throws IOException {
        Scene scene = SceneFiles.read("""
                {entities: [{id: 'a', components: {BoxCollider2D: {}, Transform2D: {scael: [1, 1]}}}], cues: [
                  {step: 1, spawn: {id: 'b', components: {BoxCollider2D: {frction: 1}}}},
                  {step: 2, set: 'a/BoxCollider2D', value: {sze: [1, 1]}}]}""".getBytes(UTF_8), "cues");
        assertThat(Validator.validate(scene, new FileAssets(folder)))
                .extracting(Problem::place)
                .containsExactly("Transform2D/scael", "cues[0]/BoxCollider2D/frction", "cues[1]/BoxCollider2D/sze");
    }

    @Test
    void whatIsPastALimitIsRefusedByName() throws IOException {
        assertThatThrownBy(() -> read("{\"entities\": " + "[".repeat(200))).hasMessageContaining("levels of nesting");
        assertThatThrownBy(() -> read("{\"entities\": [" + "{},".repeat(Limits.MAX_ENTITIES + 1) + "]}"))
                .hasMessageContaining("200001 entities");
        List<Entity> chain = IntStream.rangeClosed(0, Limits.MAX_PARENT_DEPTH + 1)
                .mapToObj(i -> Entity.of("e" + i).with(Entity.PARENT, i == 0 ? null : "e" + (i - 1)))
                .toList();
        assertThatThrownBy(() -> SceneFiles.save(Scene.EMPTY.withEntities(chain), folder.resolve("deep.scene.json")))
                .hasMessageContainingAll("e1001", "ancestors");
        assertThat(folder).isEmptyDirectory();
        SceneFiles.save(
                Scene.EMPTY.withEntities(chain.subList(0, chain.size() - 1)), folder.resolve("deep.scene.json"));
    }
}
