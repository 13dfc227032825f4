package alfonso.messages.money;

import alfonso.gamelog.event.GameCreated;
import alfonso.messages.problems.ProblemCode;
import alfonso.messages.problems.ProblemException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Play money, and the currencies that the operator has added. */
public final class Currencies {

    public static final String CODE = "[A-Z][A-Z0-9]{1,11}";

    /** With more, not even one whole unit could be staked. */
    private static final int MAX_DECIMALS = 9;

    private static final Pattern SETTING = Pattern.compile("(" + CODE + "):(\\d{1,2})(?::([1-9]\\d{0,9}))?");

    private final Map<String, Currency> byCode = new LinkedHashMap<>();

    public Currencies(Optional<List<String>> added) {
        byCode.put(Currency.PLAY_MONEY.code(), Currency.PLAY_MONEY);
        for (String setting : added.orElse(List.of())) {
            Currency currency = parse(usual(setting));
            if (byCode.putIfAbsent(currency.code(), currency) != null) {
                throw new IllegalArgumentException("ALFONSO_CURRENCIES: " + currency.code() + " is already defined");
            }
        }
    }

    public List<Currency> all() {
        return List.copyOf(byCode.values());
    }

    /** One that has been taken off the list is still named in messages under way. Its amounts show in minor units. */
    public Currency describing(String code) {
        return byCode.getOrDefault(code, new Currency(code, 0, false, null));
    }

    /** The currency that a request names, in either letter case. */
    public Currency require(String code) {
        Currency currency = byCode.get(usual(code));
        if (currency == null) {
            throw new ProblemException(
                    ProblemCode.INVALID_REQUEST.because("currency \"%s\" is unknown; the currencies are: %s"
                            .formatted(code, String.join(", ", byCode.keySet()))));
        }
        return currency;
    }

    public static String usual(String text) {
        return text.strip().toUpperCase(Locale.ROOT);
    }

    private static Currency parse(String setting) {
        Matcher parts = SETTING.matcher(setting);
        if (!parts.matches()) {
            throw new IllegalArgumentException(
                    "ALFONSO_CURRENCIES: \"" + setting + "\" is not CODE:decimals or CODE:decimals:maxBotStake");
        }
        int decimals = Integer.parseInt(parts.group(2));
        if (decimals > MAX_DECIMALS) {
            throw new IllegalArgumentException(("ALFONSO_CURRENCIES: with %d decimals no stake could pass %s. "
                            + "Count it in larger units, with at most %d decimals")
                    .formatted(
                            decimals,
                            new Currency(parts.group(1), decimals, false, null).format(GameCreated.MAX_STAKE),
                            MAX_DECIMALS));
        }
        Long maxBotStake = parts.group(3) == null ? null : Long.valueOf(parts.group(3));
        return new Currency(parts.group(1), decimals, maxBotStake != null, maxBotStake);
    }
}
