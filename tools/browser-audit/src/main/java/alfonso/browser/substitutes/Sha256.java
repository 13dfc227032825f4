package alfonso.browser.substitutes;

import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.crypto.macs.HMac;
import org.bouncycastle.crypto.params.KeyParameter;

/** By Bouncy Castle, in place of the JDK's providers. */
public final class Sha256 {

    private static final int BYTES = 32;

    private Sha256() {}

    public static byte[] digest(byte[] bytes) {
        var digest = new SHA256Digest();
        digest.update(bytes, 0, bytes.length);
        byte[] hash = new byte[BYTES];
        digest.doFinal(hash, 0);
        return hash;
    }

    public static byte[] hmac(byte[] key, byte[] message) {
        var mac = new HMac(new SHA256Digest());
        mac.init(new KeyParameter(key));
        mac.update(message, 0, message.length);
        byte[] code = new byte[BYTES];
        mac.doFinal(code, 0);
        return code;
    }
}
