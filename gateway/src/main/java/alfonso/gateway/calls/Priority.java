package alfonso.gateway.calls;

/** How much depends on a call. A filling gateway sheds the first of these first, and each has its own connections inward. */
public enum Priority {
    /** Anything without a token, and searches through history. */
    BROWSING,
    /** New work: tables, tickets and balances. */
    ORDINARY,
    /** What a player must read in order to move. */
    WATCHING,
    MOVING,
    /** Counted apart from all the others, so that nobody can crowd it out. */
    STAFF;

    /** Whether a player who is refused such a call could lose on time. */
    public boolean keepsPlayGoing() {
        return this == WATCHING || this == MOVING;
    }
}
