package alfonso.gateway.calls;

import alfonso.messages.access.StaffRole;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Every route states who may use it, and which query parameters it takes. One that does not is open to nobody. */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
public @interface Access {

    Permission value();

    /** The role that lets staff make this change. Where none is named, only the operator's key does. */
    StaffRole[] role() default {};

    /** For a player. An anonymous call is always {@code BROWSING}, and one by staff {@code STAFF}. */
    Priority priority() default Priority.ORDINARY;

    /** A stream stays open, is counted apart, and may carry its token in the query. */
    boolean stream() default false;

    /** Whether it is a list, and so takes {@code cursor} and {@code limit}. */
    boolean paged() default false;

    /** Its other query parameters. Any that it does not name is refused. */
    String[] query() default {};
}
