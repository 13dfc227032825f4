package alfonso.backoffice;

import alfonso.backoffice.feeds.Feeds;
import alfonso.messages.Envelope;
import alfonso.messages.FeedEntry;
import alfonso.messages.Topic;
import alfonso.platform.store.inbox.Received;
import alfonso.platform.store.recovery.Restorer;
import alfonso.platform.store.recovery.RowMirror;
import alfonso.platform.store.transaction.Transaction;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.function.Consumer;

/** Rebuilds the staff, the webhooks and the feeds from the back office's own topic, and that topic from them. */
@Singleton
final class BackofficeRestorer implements Restorer {

    private final RowMirror mirror;
    private final Feeds feeds;

    BackofficeRestorer(RowMirror mirror, Feeds feeds) {
        this.mirror = mirror;
        this.feeds = feeds;
    }

    @Override
    public Topic topic() {
        return Topic.BACKOFFICE_STATE;
    }

    @Override
    public int restore(List<Received> batch, Transaction transaction) {
        return mirror.restore(batch) + feeds.store(Received.only(FeedEntry.class, batch));
    }

    @Override
    public void finish() {
        mirror.movePastRestored();
    }

    @Override
    public void republish(Consumer<List<Envelope>> topic) {
        mirror.republish(topic);
        feeds.forEachPage(
                entries -> topic.accept(entries.stream().map(Envelope::of).toList()));
    }
}
