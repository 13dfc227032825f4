package alfonso.client;

/** A player, and the API as that player sees it. */
public record Contestant(String id, Api api) {

    public static Contestant guest(Api anyone, String name) {
        Bodies.Guest guest = anyone.newGuest(name);
        return new Contestant(guest.player().id(), anyone.as(guest.token()));
    }

    /** A player under an id of the operator's own, with no money yet. */
    public static Contestant registered(Api operator, String id, String name) {
        operator.putPlayer(id, name);
        return new Contestant(id, operator.as(operator.newToken(id).token()));
    }
}
