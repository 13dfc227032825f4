package alfonso.gateway;

import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.annotations.QuarkusMain;

@QuarkusMain
public final class Main {

    /** Not private, since Quarkus makes this class a bean. */
    Main() {}

    public static void main(String... args) {
        // Quarkus would refuse a malformed URL with an empty 400. PreRoutingFilter checks it too, and says why.
        System.setProperty("vertx.disableURIValidation", "true");
        Quarkus.run(args);
    }
}
