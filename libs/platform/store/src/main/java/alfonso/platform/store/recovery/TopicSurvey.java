package alfonso.platform.store.recovery;

import alfonso.messages.Topic;
import alfonso.platform.kafka.TopicReader;
import alfonso.platform.store.fence.Bookmark;
import alfonso.platform.store.outbox.TopicWriter;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;

/**
 * The database's bookmarks, held against Kafka.
 *
 * @param lost partitions that are shorter than they were, or have another record at their mark
 * @param unproven those whose marked record has been deleted or compacted away
 */
record TopicSurvey(Map<TopicPartition, Long> ends, Set<TopicPartition> lost, Set<TopicPartition> unproven) {

    interface Method {
        TopicSurvey of(List<Bookmark> bookmarks, Set<String> topics, TopicReader reader);
    }

    /** Enough while Kafka has been watched without a break, since it cannot shrink and grow back between two looks. */
    static TopicSurvey ofLengths(List<Bookmark> bookmarks, Set<String> topics, TopicReader reader) {
        Map<TopicPartition, Long> ends = reader.ends(topics);
        Set<TopicPartition> shorter = bookmarks.stream()
                .filter(bookmark -> ends.getOrDefault(bookmark.partition(), Long.MAX_VALUE) < bookmark.nextOffset())
                .map(Bookmark::partition)
                .collect(Collectors.toSet());
        return new TopicSurvey(ends, shorter, Set.of());
    }

    static TopicSurvey ofMarks(List<Bookmark> bookmarks, Set<String> topics, TopicReader reader) {
        TopicSurvey lengths = ofLengths(bookmarks, topics, reader);
        Map<TopicPartition, Bookmark.Mark> marks = new HashMap<>();
        Map<TopicPartition, Long> offsets = new HashMap<>();
        for (Bookmark bookmark : bookmarks) {
            if (bookmark.mark() != null && lengths.ends.containsKey(bookmark.partition())) {
                marks.put(bookmark.partition(), bookmark.mark());
                offsets.put(bookmark.partition(), bookmark.mark().offset());
            }
        }
        Map<TopicPartition, ConsumerRecord<String, String>> found = reader.firstFrom(offsets, lengths.ends);
        Set<TopicPartition> lost = new HashSet<>(lengths.lost);
        Set<TopicPartition> unproven = new HashSet<>();
        marks.forEach((partition, mark) -> {
            ConsumerRecord<String, String> record = found.get(partition);
            if (record == null || record.offset() != mark.offset()) {
                unproven.add(partition);
            } else if (record.timestamp() != mark.timestamp()) {
                lost.add(partition);
            }
        });
        return new TopicSurvey(lengths.ends, lost, unproven);
    }

    /**
     * For a database that 5f04c39 wrote, whose bookmarks have no marks. A topic that begins with a refill is younger than
     * they are, and if one topic has been replaced, all have.
     */
    static TopicSurvey ofUnmarked(List<Bookmark> bookmarks, Set<String> topics, TopicReader reader) {
        TopicSurvey lengths = ofLengths(bookmarks, topics, reader);
        Map<TopicPartition, Long> starts = new HashMap<>();
        bookmarks.stream()
                .filter(bookmark -> bookmark.nextOffset() > 0)
                .forEach(bookmark -> starts.put(bookmark.partition(), 0L));
        boolean replaced = !lengths.lost.isEmpty()
                || reader.firstFrom(starts, lengths.ends).values().stream()
                        .anyMatch(first -> first.headers().lastHeader(TopicWriter.REFILL_HEADER) != null);
        return replaced ? new TopicSurvey(lengths.ends, lengths.ends.keySet(), Set.of()) : lengths;
    }

    Map<TopicPartition, Long> endsOf(Topic topic) {
        Map<TopicPartition, Long> its = new HashMap<>(ends);
        its.keySet().removeIf(partition -> !partition.topic().equals(topic.id()));
        return its;
    }

    boolean hasLost(Topic topic) {
        return lost.stream().anyMatch(partition -> partition.topic().equals(topic.id()));
    }

    List<String> lostTopics() {
        return lost.stream().map(TopicPartition::topic).distinct().sorted().toList();
    }
}
