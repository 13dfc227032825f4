package alfonso.local.postgres;

/** A real PostgreSQL server, with fsync on. */
public interface PostgresServer extends AutoCloseable {

    /** The database of that name, created if it is missing, and owned by a role that can open no other's. */
    DatabaseLogin createDatabase(String name);

    @Override
    void close();
}
