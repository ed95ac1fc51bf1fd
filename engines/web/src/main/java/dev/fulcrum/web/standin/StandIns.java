package dev.fulcrum.web.standin;

import java.util.List;
import org.teavm.extension.spi.substitution.SubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/** Has TeaVM compile this package's classes in place of those with the same names. */
public final class StandIns implements SubstitutionPolicy {
    private static final List<String> REPLACED = List.of(
            "dev.fulcrum.simulation.core.Workers", "dev.fulcrum.simulation.core.Kernels", "java.text.Normalizer");

    @Override
    public void contribute(SubstitutionSink sink) {
        for (String replaced : REPLACED) {
            sink.selectClasses(name -> name.equals(replaced) || name.startsWith(replaced + "$"))
                    .replacePackage(replaced.substring(0, replaced.lastIndexOf('.')), StandIns.class.getPackageName());
        }
    }
}
