package alfonso.gateway.streams;

/** Where a feed writes: a response of its own, or its share of one. Only {@link #later} may be called from any thread. */
interface Outlet {

    /** Until then the call can still be refused. */
    void begin(String contentType);

    boolean hasBegun();

    boolean hasRoom();

    void write(String text);

    void heartbeat();

    void end(int statusIfUnsent);

    void fail(Throwable failure);

    void onRoom(Runnable resume);

    /** Every ten seconds, while the reader reads. */
    void onBeat(Runnable action);

    void whenDone(Runnable cleanUp);

    /** Moves work to the thread that owns the response. */
    void later(Runnable work);
}
