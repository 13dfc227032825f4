package alfonso.bench.report;

/** What a server does while that many games each send their next turn as soon as the last is answered. */
public record LoadPoint(int games, double turnsPerSecond, double medianMs) {}
