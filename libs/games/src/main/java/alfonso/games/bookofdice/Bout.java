package alfonso.games.bookofdice;

import alfonso.games.Role;
import alfonso.games.common.ThreeDice;

/** What stays the same once the battle is over: the dice, and who throws first. */
record Bout(ThreeDice dice, int caster) {

    int opponent() {
        return 1 - caster;
    }

    Role role(int seat) {
        return seat == caster ? new Role(0, "caster") : new Role(1, "opponent");
    }
}
