package alfonso.ledger.books.domain;

import java.time.Instant;

/** The place in the journal and the time that a transfer gets, if the decision is to make one. */
public record JournalStamp(long position, Instant at) {}
