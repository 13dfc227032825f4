package alfonso.browser.substitutes;

/** A worker has one thread, so nothing waits. */
public final class ReentrantLock {

    public boolean tryLock() {
        return true;
    }

    public void unlock() {}
}
