package dev.fulcrum.app.assets;

import dev.fulcrum.formats.AssetEntry;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/**
 * A file or folder that the Assets panel lists.
 *
 * @param asset its id and state, if it is a model or a collider
 * @param stamp changes when its content does
 * @param unfit whether it holds a collider whose model has changed since it was fitted
 */
record ProjectFile(Path file, Type type, @Nullable AssetEntry asset, String stamp, boolean unfit) {
    enum Type {
        FOLDER("Folder", MaterialDesignF.FOLDER_OUTLINE),
        IMAGE("Image", MaterialDesignI.IMAGE_OUTLINE),
        PREFAB("Prefab", MaterialDesignP.PACKAGE_VARIANT_CLOSED),
        SCENE("Scene", MaterialDesignM.MOVIE_OPEN_OUTLINE),
        MAP("Map", MaterialDesignM.MAP_OUTLINE),
        MODEL("Model", MaterialDesignC.CUBE_OUTLINE),
        COLLIDER("Collider", MaterialDesignV.VECTOR_POLYGON),
        SCRIPT("Script", MaterialDesignS.SCRIPT_TEXT_OUTLINE),
        OTHER("Other file", MaterialDesignF.FILE_OUTLINE);

        final String label;

        @SuppressWarnings("ImmutableEnumChecker") // icons are enum constants
        final Ikon icon;

        Type(String label, Ikon icon) {
            this.label = label;
            this.icon = icon;
        }

        /** Whether it can be put in a scene, and so has a picture. */
        boolean isPlaceable() {
            return this != FOLDER && this != SCRIPT && this != OTHER;
        }

        boolean isScene() {
            return this == SCENE || this == PREFAB;
        }
    }

    String name() {
        return String.valueOf(file.getFileName());
    }

    /** The name without the ending that tells its type. */
    String stem() {
        return type == Type.FOLDER
                ? name()
                : name().replaceFirst("(?i)(?<=.)(\\.(scene|collider)\\.json|\\.[^.]*)$", "");
    }

    boolean isStale() {
        return unfit || (asset != null && asset.stale());
    }
}
