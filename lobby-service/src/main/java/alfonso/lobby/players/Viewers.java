package alfonso.lobby.players;

import alfonso.messages.access.Caller;
import alfonso.messages.access.PublicCurrencies;
import alfonso.messages.access.Viewer;
import alfonso.platform.web.Parameters;
import jakarta.inject.Singleton;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells what kind of viewer a caller is. */
@Singleton
public final class Viewers {

    static final String GUEST_PREFIX = "guest-";

    private static final Pattern GUEST = Pattern.compile(GUEST_PREFIX + Parameters.ANY_UUID);

    private final PublicCurrencies publicCurrencies;
    private final Profiles profiles;

    Viewers(PublicCurrencies publicCurrencies, Profiles profiles) {
        this.publicCurrencies = publicCurrencies;
        this.profiles = profiles;
    }

    /** A sign-in provider may vouch for somebody whom the operator has never registered. */
    public Viewer of(Caller caller) {
        String player = caller.player();
        return publicCurrencies.viewer(caller, player != null && !isGuest(player) && profiles.exists(player));
    }

    /** For a player who has been given a seat, and so exists. With none, it is the operator. */
    public Viewer ofSeated(@Nullable String player) {
        return player == null
                ? publicCurrencies.viewer(Caller.OPERATOR, false)
                : publicCurrencies.viewer(Caller.ofPlayer(player), !isGuest(player));
    }

    private static boolean isGuest(String player) {
        return GUEST.matcher(player).matches();
    }
}
