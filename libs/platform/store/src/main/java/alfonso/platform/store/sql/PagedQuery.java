package alfonso.platform.store.sql;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A page of a list, newest first. A row must meet every condition and one of the alternatives, so a search with no
 * alternative finds nothing. Each alternative is a query of its own, which lets it use its own index; joined by
 * {@code or}, they would read the whole table for a caller who may see little of it.
 */
public final class PagedQuery {

    /** The text is a constant. What a caller gave travels in {@code values}. */
    private record Clause(String text, List<Object> values) {}

    private final String relation;
    private final String id;
    private final List<String> order;
    private final List<Clause> conditions = new ArrayList<>();
    private final List<Clause> alternatives = new ArrayList<>();

    /** {@code order} names the columns in which a newer row is the greater. */
    public PagedQuery(String relation, String id, List<String> order) {
        this.relation = relation;
        this.id = id;
        this.order = order;
    }

    public void where(String condition, Object... values) {
        conditions.add(new Clause(condition, List.of(values)));
    }

    public void either(String alternative, Object... values) {
        alternatives.add(new Clause(alternative, List.of(values)));
    }

    public <E> List<E> first(Class<E> entity, int count, Sql sql) {
        if (alternatives.isEmpty()) {
            return List.of();
        }
        String newest = "order by %s desc limit %d".formatted(String.join(" desc, ", order), count);
        String columns = Stream.concat(Stream.of(id), order.stream()).distinct().collect(Collectors.joining(", "));
        List<String> queries = new ArrayList<>();
        List<Object> values = new ArrayList<>();
        for (Clause alternative : alternatives) {
            List<Clause> clauses =
                    Stream.concat(conditions.stream(), Stream.of(alternative)).toList();
            String all = clauses.stream().map(Clause::text).collect(Collectors.joining(" and "));
            queries.add("(select %s from %s where %s %s)".formatted(columns, relation, all, newest));
            clauses.forEach(clause -> values.addAll(clause.values()));
        }
        return sql.entities(
                entity,
                "select %s from (%s) found %s".formatted(id, String.join(" union ", queries), newest),
                values.toArray());
    }
}
