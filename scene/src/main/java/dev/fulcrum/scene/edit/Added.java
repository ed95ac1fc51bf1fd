package dev.fulcrum.scene.edit;

import dev.fulcrum.scene.Scene;
import java.util.List;

/** A scene with new entities, and those of them to select. */
public record Added(Scene scene, List<String> ids) {}
