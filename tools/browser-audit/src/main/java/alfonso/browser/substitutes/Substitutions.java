package alfonso.browser.substitutes;

import org.teavm.extension.spi.substitution.SimpleSubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/** Has the compiler take the classes of this package for those of the same name, which need what a browser lacks. */
public final class Substitutions extends SimpleSubstitutionPolicy {

    @Override
    public void contribute(SubstitutionSink sink) {
        substitute(sink, "alfonso.gamelog.crypto", "Sha256");
        substitute(sink, "com.fasterxml.jackson.databind.node", "InternalNodeMapper");
        substitute(sink, "java.io", "CharConversionException");
        substitute(sink, "java.security", "Security");
        substitute(sink, "java.util", "HexFormat");
        substitute(sink, "java.util.concurrent.atomic", "AtomicReferenceArray");
        substitute(sink, "java.util.concurrent.locks", "ReentrantLock");
    }

    private static void substitute(SubstitutionSink sink, String home, String name) {
        sink.selectClasses(named(home + "." + name)).replacePackage(home, Substitutions.class.getPackageName());
    }
}
