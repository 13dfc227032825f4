package alfonso.messages.money;

/** An amount in a currency's minor units. */
public record Money(String currency, long amount) {

    /** Maravedís: play money, which every installation has. */
    public static final String PLAY_CURRENCY = "MRV";
}
