package alfonso.browser;

import alfonso.gamelog.json.Canonical;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;

/** What the WebAssembly module exports. */
public final class BrowserAudit {

    @JSFunctor
    public interface Progress extends JSObject {
        void reached(int event);
    }

    private BrowserAudit() {}

    /** The {@link Report} as JSON. With no receipt, that and the register's key are empty. */
    @JSExport
    public static String audit(Int8Array log, Int8Array keys, String receipt, String registerKey, Progress progress) {
        return Canonical.text(
                Report.of(log.copyToJavaArray(), keys.copyToJavaArray(), receipt, registerKey, progress::reached));
    }
}
