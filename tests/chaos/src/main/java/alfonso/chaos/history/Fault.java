package alfonso.chaos.history;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** The kinds of fault. */
public enum Fault {
    KILL_GATEWAY,
    KILL_LOBBY,
    KILL_RULES,
    KILL_DICE,
    KILL_LEDGER,
    KILL_BACKOFFICE,
    KILL_BROKER,
    KILL_POSTGRES,
    KILL_NOTARY,
    FREEZE_GATEWAY,
    FREEZE_LOBBY,
    FREEZE_RULES,
    FREEZE_DICE,
    FREEZE_LEDGER,
    FREEZE_BACKOFFICE,
    FREEZE_BROKER,
    FREEZE_NOTARY,
    ROLLING_RESTART,
    GATEWAYS_DOWN,
    POSTGRES_DOWN,
    REWIND,
    JUNK,
    REPEATS,
    PARTITION,
    SILENT_DROP,
    CLOCK_JUMP,
    FULL_DISK,
    PROMOTE_STANDBY,
    PUT_BACK,
    PUT_BACK_ALL,
    LOSE_BROKER,
    LOSE_KAFKA,
    LOSE_POSTGRES,
    UPGRADE;

    /** All but the upgrade, which can come only once, and first. */
    public static List<Fault> deck() {
        return List.copyOf(EnumSet.complementOf(EnumSet.of(UPGRADE)));
    }

    /** Deals from a shuffled deck, and from another when that runs out, so that no card comes twice before all have. */
    public static List<Fault> deal(Collection<Fault> kinds, int count, Random random) {
        var dealt = new ArrayList<Fault>();
        while (dealt.size() < count) {
            var deck = new ArrayList<>(kinds);
            Collections.shuffle(deck, random);
            dealt.addAll(deck);
        }
        return List.copyOf(dealt.subList(0, count));
    }

    public boolean needsNotary() {
        return this == KILL_NOTARY || this == FREEZE_NOTARY;
    }

    /** Whether this is a SIGKILL of a process whose work another can take over. */
    public boolean killsOneOfSeveral() {
        return EnumSet.range(KILL_GATEWAY, KILL_BROKER).contains(this);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
