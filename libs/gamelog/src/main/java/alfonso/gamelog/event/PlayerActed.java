package alfonso.gamelog.event;

/** A seat's action, in its usual form: lower case, with no spaces. */
public record PlayerActed(int seat, String action, Actor by) implements EventData {

    public static final String TYPE = "player.acted";

    @Override
    public String type() {
        return TYPE;
    }
}
