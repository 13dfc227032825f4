package alfonso.client;

/** A player, and the API as that player sees it. */
public record PlayerSession(String id, Api api) {

    public static PlayerSession guest(Api anyone, String name) {
        Bodies.Guest guest = anyone.newGuest(name);
        return new PlayerSession(guest.player().id(), anyone.as(guest.token()));
    }

    /** A player under an id of the operator's own, with no money yet. */
    public static PlayerSession registered(Api operator, String id, String name) {
        operator.putPlayer(id, name);
        return new PlayerSession(id, operator.as(operator.newToken(id).token()));
    }
}
