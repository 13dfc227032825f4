package alfonso.messages.access;

import alfonso.messages.money.Currencies;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The currencies whose tables and games anyone may watch. */
public final class PublicCurrencies {
    private final Set<String> codes;

    public PublicCurrencies(Optional<List<String>> setting) {
        codes = setting.orElse(List.of()).stream().map(PublicCurrencies::code).collect(Collectors.toUnmodifiableSet());
    }

    public Set<String> codes() {
        return codes;
    }

    /** Only the lobby knows who is {@code registered}, and only what it shows depends on that. */
    public Viewer viewer(Caller caller, boolean registered) {
        Viewer.Kind ofPlayer = registered ? Viewer.Kind.REGISTERED : Viewer.Kind.STRANGER;
        return new Viewer(caller.isStaff() ? Viewer.Kind.STAFF : ofPlayer, caller.player(), codes);
    }

    private static String code(String text) {
        String code = Currencies.usual(text);
        if (!code.matches(Currencies.CODE)) {
            throw new IllegalArgumentException(
                    "ALFONSO_PUBLIC_CURRENCIES: \"" + text + "\" is not a currency's code, such as MRV or EUR");
        }
        return code;
    }
}
