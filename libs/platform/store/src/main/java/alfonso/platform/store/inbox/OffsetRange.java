package alfonso.platform.store.inbox;

import alfonso.platform.store.fence.Bookmark;

/** Records of one partition that follow each other with no gap. */
record OffsetRange(long first, Bookmark.Mark last) {

    long next() {
        return last.offset() + 1;
    }
}
