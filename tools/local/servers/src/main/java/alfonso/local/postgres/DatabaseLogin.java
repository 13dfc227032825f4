package alfonso.local.postgres;

import java.net.URI;
import java.sql.Connection;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.postgresql.ds.PGSimpleDataSource;

/** How to reach one database as its owner. */
public record DatabaseLogin(String jdbcUrl, String username, String password) {

    public DataSource dataSource() {
        var source = new PGSimpleDataSource();
        source.setUrl(jdbcUrl);
        source.setUser(username);
        source.setPassword(password);
        return source;
    }

    /** The address without its {@code jdbc:}. */
    public URI uri() {
        return URI.create(jdbcUrl.substring("jdbc:".length()));
    }

    public Connection connect() throws SQLException {
        return dataSource().getConnection();
    }

    /** Leaves the password out. */
    @Override
    public String toString() {
        return username + " at " + jdbcUrl;
    }
}
