package dev.fulcrum.formats.model;

import dev.fulcrum.resources.art.ArtImage;
import dev.fulcrum.resources.io.ResourceException;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One model's images, each read once. One that cannot be read is a warning, and the model shows without it. */
final class ArtImages {

    interface Content {
        byte[] read() throws ResourceException;
    }

    private final ArtBudget budget;
    private final Map<Object, Optional<ArtImage>> read = new HashMap<>();
    private final Set<String> warnings = new LinkedHashSet<>();

    ArtImages(ArtBudget budget) {
        this.budget = budget;
    }

    @Nullable
    ArtImage get(Object key, String name, Content content) throws ResourceException {
        Optional<ArtImage> image = read.get(key);
        if (image == null) {
            try {
                image = Optional.of(new ArtImage(name, content.read()));
            } catch (ResourceException unreadable) {
                warn("A texture is left out: " + unreadable.getMessage());
                image = Optional.empty();
            }
            budget.image(image.map(each -> each.content().length).orElse(0));
            read.put(key, image);
        }
        return image.orElse(null);
    }

    void warn(String text) {
        warnings.add(text);
    }

    List<String> warnings() {
        return List.copyOf(warnings);
    }
}
