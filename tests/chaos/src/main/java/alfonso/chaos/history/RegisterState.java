package alfonso.chaos.history;

import alfonso.gamelog.register.Checkpoint;
import alfonso.gamelog.register.RegisterEntry;
import java.util.List;

/**
 * The register, as its readers saw it.
 *
 * @param served every checkpoint that a gateway gave out during the run
 * @param entries all of them, once play is over
 * @param audited what {@code alfonso audit --all} made of the house
 */
public record RegisterState(List<Checkpoint> served, List<RegisterEntry> entries, FinalState.CommandRun audited) {}
