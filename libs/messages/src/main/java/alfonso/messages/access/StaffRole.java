package alfonso.messages.access;

import java.util.Locale;

/** What a member of staff may change. Every role may read. */
public enum StaffRole {
    /** Players, tokens, limits and exclusions. */
    ACCOUNTS,
    /** Whatever moves money by hand. */
    CASHIER,
    /** Tables, tournaments, voids and terms. */
    FLOOR,
    /** Webhooks and parked messages. */
    SYSTEMS,
    AUDITOR;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
