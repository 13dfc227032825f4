package alfonso.local.postgres;

/** A real PostgreSQL server, with fsync on. */
public interface PostgresServer extends AutoCloseable {

    Superuser superuser();

    /** The database of that name, created if it is missing, and owned by a role that can open no other's. */
    default DatabaseLogin createDatabase(String name) {
        return superuser().createDatabase(name);
    }

    @Override
    void close();
}
