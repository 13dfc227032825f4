package alfonso.platform.store.inbox;

import alfonso.platform.store.fence.Fence;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.common.TopicPartition;

/**
 * What one transaction takes in.
 *
 * @param ranges also cover the messages that were not wanted
 * @param readIn empty for what arrived during a catch-up
 */
record Batch(List<Delivery> wanted, Map<TopicPartition, OffsetRange> ranges, Optional<Fence.Epoch> readIn) {

    Batch part(List<Delivery> some, Map<TopicPartition, OffsetRange> theirRanges) {
        return new Batch(some, theirRanges, readIn);
    }
}
