package dev.fulcrum.resources;

import dev.fulcrum.resources.asset.AssetIndex;
import dev.fulcrum.resources.asset.FileFields;
import dev.fulcrum.resources.io.References;
import dev.fulcrum.resources.io.ResourceException;
import dev.fulcrum.scene.BadValueException;
import dev.fulcrum.scene.Component;
import dev.fulcrum.scene.CueRecord;
import dev.fulcrum.scene.Entity;
import dev.fulcrum.scene.Kind;
import dev.fulcrum.scene.Scene;
import dev.fulcrum.scene.component.Script;
import dev.fulcrum.scene.edit.ValuePath;
import dev.fulcrum.scene.prefab.Instances;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The files that a scene's scripts may ask for while they run, as in {@code world.loadAsset} or {@code world.spawn}. A
 * file counts if a string in a script or in its properties names it. Where a script puts names together, the project's
 * files count whose names can be spelt with those strings, the entities' names and numbers.
 */
public final class ScriptFiles {
    /** A comment, which is skipped, or a string in one of JavaScript's three kinds of quotes. */
    private static final Pattern TOKEN = Pattern.compile(
            "//[^\n]*+|/\\*.*?\\*/|\"((?:[^\"\\\\\n]++|\\\\.)*+)\"|'((?:[^'\\\\\n]++|\\\\.)*+)'|`((?:[^`\\\\]++|\\\\.)*+)`",
            Pattern.DOTALL);

    private static final Pattern SUBSTITUTION = Pattern.compile("\\$\\{([^{}]*+)}");
    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:u(\\p{XDigit}{4})|(.))");
    private static final Pattern LOADS_A_VARIABLE =
            Pattern.compile("loadAsset\\s*+\\(\\s*+(?!([\"'])[^\"']*+\\1\\s*+,)");
    private static final Pattern SCALE = Pattern.compile(Entity.PIXELS_PER_METRE.key() + "\\W{1,8}(\\d+(?:\\.\\d+)?)");
    private static final Pattern IMPORTABLE = Pattern.compile("(?i)^asset://|\\.(json|tmx|tmj|rube|gltf|glb|obj)$");
    private static final int LONGEST_NAME = 1024;

    /** Some code or a string, with the folder of the script that has it. */
    private record Said(String folder, String text) {}

    private final Scene scene;
    private final FileAssets assets;
    private final Set<String> strings = new LinkedHashSet<>();
    private final Set<Said> said = new LinkedHashSet<>();
    private final Deque<Said> unread = new ArrayDeque<>();
    private final Set<Said> scanned = new HashSet<>();
    private final Set<String> named = new LinkedHashSet<>();
    private final Map<String, Scene> sources = new TreeMap<>();
    private final Map<String, Kind.Form> forms = new TreeMap<>();
    private boolean computes;
    /** That of the script which is being read. */
    private String folder = "";

    private ScriptFiles(Scene scene, FileAssets assets) {
        this.scene = scene;
        this.assets = assets;
    }

    public static ScriptFiles of(Scene scene, FileAssets assets) {
        ScriptFiles files = new ScriptFiles(scene, assets);
        files.search();
        return files;
    }

    /** What each file is, by the name that a script has for it. */
    public Map<String, Kind.Form> forms() {
        return forms;
    }

    /** The flat scenes that scripts may spawn instances of, by the name that an export holds them under. */
    Map<String, Scene> sources() {
        return sources;
    }

    /** Whether a script seems to put a name together, so that a file may have been missed. */
    public boolean computes() {
        return computes;
    }

    /** Whether a script has this word, and so may read or set what it stands for. */
    public boolean mentions(String word) {
        return scanned.stream().anyMatch(code -> code.text().contains(word));
    }

    /** Whether a script has a name in a string, or could put it together. */
    boolean mayName(String name) {
        return strings.contains(name) || (computes && isSpelt(name));
    }

    private void search() {
        scripts(scene);
        Instances.detached(scene.withEntities(List.of())).cues().forEach(this::cue);
        follow();
        if (computes) {
            int known;
            do {
                known = forms.size() + sources.size();
                for (String each : scanned.stream().map(Said::folder).distinct().toList()) {
                    folder = each;
                    scene.entities().forEach(entity -> data(entity.header().encode()));
                    candidates().filter(this::isSpelt).toList().forEach(this::add);
                }
                follow();
            } while (forms.size() + sources.size() > known);
        }
    }

    private void scripts(Scene holder) {
        holder.entities().forEach(entity -> entity.all(Script.TYPE).forEach(script -> script(script.encode())));
    }

    private void cue(Component cue) {
        if (cue.get(CueRecord.SPAWN).value() instanceof Map<?, ?> spawn
                && spawn.get("components") instanceof Map<?, ?> components) {
            script(components.get(Script.TYPE.name()));
        }
        Object value = cue.get(CueRecord.VALUE).value();
        ValuePath path = FileFields.target(cue);
        if (cue.isSet(CueRecord.RELOAD)) {
            for (String each : Stream.concat(Stream.of(""), scanned.stream().map(Said::folder))
                    .distinct()
                    .toList()) {
                folder = each;
                code(String.valueOf(value));
            }
        } else if (path != null && path.slot() != null && path.slot().type().equals(Script.TYPE)) {
            script(
                    path.field() == null || value == null
                            ? value
                            : Map.of(path.field().key(), value));
        }
    }

    /** A Script as plain data, or a list of them. */
    private void script(@Nullable Object plain) {
        if (plain instanceof List<?> several) {
            several.forEach(this::script);
        } else if (plain instanceof Map<?, ?> fields) {
            folder = fields.get(Script.FOLDER.key()) instanceof String own ? own : "";
            data(fields.get(Script.PROPERTIES.key()));
            if (fields.get(Script.CODE.key()) instanceof String code) {
                code(code);
            }
            if (fields.get(Script.SOURCE.key()) instanceof String source) {
                source(source);
            }
        }
    }

    private void source(String reference) {
        try {
            code(assets.script(reference));
        } catch (BadValueException ignored) {
            // A script that cannot be read asks for nothing.
        }
    }

    private void data(@Nullable Object plain) {
        if (plain instanceof String text) {
            add(text);
        } else if (plain instanceof List<?> list) {
            list.forEach(this::data);
        } else if (plain instanceof Map<?, ?> map) {
            map.keySet().forEach(this::data);
            map.values().forEach(this::data);
        }
    }

    private void code(String code) {
        if (!scanned.add(new Said(folder, code))) {
            return;
        }
        computes |= LOADS_A_VARIABLE.matcher(code).find();
        Matcher token = TOKEN.matcher(code);
        while (token.find()) {
            String template = token.group(3);
            if (template != null) {
                SUBSTITUTION.splitAsStream(template).forEach(this::literal);
                SUBSTITUTION.matcher(template).results().forEach(inner -> code(inner.group(1)));
            } else if (token.group(1) != null || token.group(2) != null) {
                literal(token.group(token.group(1) != null ? 1 : 2));
            }
        }
    }

    private void literal(String written) {
        String text = ESCAPE.matcher(written)
                .replaceAll(escape -> Matcher.quoteReplacement(
                        escape.group(1) == null
                                ? escape.group(2).replace('n', '\n')
                                : Character.toString(Integer.parseInt(escape.group(1), 16))));
        add(text);
        if (text.contains("\"") || text.contains("'")) {
            code(text); // it may be the code of a script that this one spawns
        }
    }

    private void add(String text) {
        if (!text.isEmpty()
                && text.length() <= LONGEST_NAME
                && !References.isInline(text)
                && said.add(new Said(folder, text))) {
            strings.add(text);
            unread.add(new Said(folder, text));
        }
    }

    private void follow() {
        do {
            while (!unread.isEmpty()) {
                follow(unread.remove());
            }
            if (mentions(Entity.INSTANCE.key())) {
                List<@Nullable Double> scales = new ArrayList<>(Collections.singleton(null));
                scanned.forEach(code -> SCALE.matcher(code.text())
                        .results()
                        .forEach(found -> scales.add(Double.valueOf(found.group(1)))));
                List.copyOf(named).forEach(name -> scales.forEach(scale -> instance(name, scale)));
            }
        } while (!unread.isEmpty());
    }

    private void follow(Said string) {
        Kind.Form form = formOf(string.text());
        if (form == null && !AssetIndex.isId(string.text())) {
            return;
        }
        folder = string.folder();
        String name = Script.fileMeant(folder, string.text(), assets);
        Path file = fileAt(name);
        Kind.Form found = file == null ? null : formOf(file.toString());
        if (found != null) {
            forms.put(name, found);
        }
        if (file != null && IMPORTABLE.matcher(name).find()) {
            named.add(name);
        }
        if (form == Kind.Form.SCRIPT_FILE) {
            source(name);
        }
        // The end or the start of a name, such as ".collider.json" or "asset://rocks/".
        computes |= file == null
                && !scene.files().containsKey(name)
                && !scene.files().containsKey(HeldSources.name(name, null));
    }

    /** A source that a script may spawn brings its own files and scripts. */
    private void instance(String name, @Nullable Double scale) {
        try {
            Scene source = assets.source(name, scale);
            if (!sources.containsKey(HeldSources.name(name, scale))) {
                Scene flat = Instances.detached(source);
                sources.put(HeldSources.name(name, scale), flat);
                FileFields.rewrite(flat, (form, reference) -> {
                    if (!References.isInline(reference) && form != Kind.Form.DATA_FILE && form != Kind.Form.ART_FILE) {
                        forms.putIfAbsent(reference, form);
                    }
                    return reference;
                });
                scripts(flat);
            }
        } catch (BadValueException noSource) {
            // It is a collider or a model, or could not be spawned in the scene either.
        }
    }

    private @Nullable Path fileAt(String name) {
        try {
            Path file = assets.locate(name);
            return Files.isRegularFile(file) ? file : null;
        } catch (ResourceException noFile) {
            return null;
        }
    }

    static Kind.@Nullable Form formOf(String name) {
        return switch (name.substring(Math.max(0, name.lastIndexOf('.'))).toLowerCase(Locale.ROOT)) {
            case ".png", ".jpg", ".jpeg", ".gif", ".bmp", ".tif", ".tiff" -> Kind.Form.IMAGE_FILE;
            case ".obj", ".gltf", ".glb" -> Kind.Form.MODEL_FILE;
            case ".js" -> Kind.Form.SCRIPT_FILE;
            case ".json" ->
                name.toLowerCase(Locale.ROOT).endsWith(SceneFiles.SUFFIX)
                        ? Kind.Form.SCENE_FILE
                        : Kind.Form.COLLIDER_FILE;
            case ".tmx", ".tmj", ".rube" -> Kind.Form.SCENE_FILE;
            default -> null;
        };
    }

    /** The paths and ids of the project's files. */
    private Stream<String> candidates() {
        AssetIndex index = new AssetIndex(assets.root());
        return Stream.concat(
                index.files(file -> formOf(file.toString()) != null).stream()
                        .flatMap(file -> Stream.of(
                                References.relative(assets.folder(), file),
                                References.relative(assets.folder().resolve(folder), file)))
                        .flatMap(path -> Stream.of(path, "./" + path)),
                index.ids().stream());
    }

    private boolean isSpelt(String name) {
        boolean[] reached = new boolean[name.length() + 1];
        reached[0] = true;
        for (int start = 0; start < name.length(); start++) {
            for (int end = start + 1; reached[start] && end <= name.length(); end++) {
                reached[end] |= (end == start + 1 && Character.isDigit(name.charAt(start)))
                        || strings.contains(name.substring(start, end));
            }
        }
        return reached[name.length()];
    }
}
