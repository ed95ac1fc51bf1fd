/** The viewport's tools: selecting, transforming, drawing, joining, painting and sculpting. {@link dev.fulcrum.viewport.tool.ToolBox} is the way in. */
@NullMarked
package dev.fulcrum.viewport.tool;

import org.jspecify.annotations.NullMarked;
