package alfonso.chaos.clock;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.ProtectionDomain;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Lets a test set one service's clock wrong, with no right to set the machine's. Alfonso's own calls of
 * {@link Instant#now} come here, and get the seconds added that the replica's file holds.
 */
public final class ClockAgent {

    private static final long LOOK_EVERY_MILLIS = 200;
    private static volatile long offsetSeconds;

    private ClockAgent() {}

    /** What a service's JVM needs in order to follow the files in that folder. */
    public static String[] arguments(Path folder) {
        return new String[] {
            "-Xbootclasspath/a:" + jarOf(ClassReader.class), "-javaagent:" + jarOf(ClockAgent.class) + "=" + folder
        };
    }

    public static void premain(String folder, Instrumentation instrumentation) {
        instrumentation.addTransformer(new ClassFileTransformer() {
            @Override
            public byte @Nullable [] transform(
                    ClassLoader loader, String name, Class<?> redefined, ProtectionDomain domain, byte[] code) {
                return name != null && name.startsWith("alfonso/") && !name.startsWith("alfonso/chaos/")
                        ? redirect(code)
                        : null;
            }
        });
        var follower = new Thread(() -> follow(Path.of(folder, System.getenv("ALFONSO_INSTANCE"))), "clock-agent");
        follower.setDaemon(true);
        follower.start();
    }

    public static Instant now() {
        return Instant.now().plusSeconds(offsetSeconds);
    }

    private static void follow(Path file) {
        try {
            while (true) {
                offsetSeconds = Files.exists(file) ? Long.parseLong(Files.readString(file)) : 0;
                Thread.sleep(LOOK_EVERY_MILLIS);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        }
    }

    private static byte[] redirect(byte[] code) {
        var reader = new ClassReader(code);
        var writer = new ClassWriter(reader, 0);
        reader.accept(
                new ClassVisitor(Opcodes.ASM9, writer) {
                    @Override
                    public MethodVisitor visitMethod(
                            int access, String name, String type, String generic, String[] thrown) {
                        return new MethodVisitor(Opcodes.ASM9, super.visitMethod(access, name, type, generic, thrown)) {
                            @Override
                            public void visitMethodInsn(
                                    int opcode, String owner, String called, String calledType, boolean inInterface) {
                                boolean readsClock = owner.equals("java/time/Instant")
                                        && called.equals("now")
                                        && calledType.startsWith("()");
                                super.visitMethodInsn(
                                        opcode,
                                        readsClock ? "alfonso/chaos/clock/ClockAgent" : owner,
                                        called,
                                        calledType,
                                        inInterface);
                            }
                        };
                    }
                },
                0);
        return writer.toByteArray();
    }

    private static Path jarOf(Class<?> type) {
        return Path.of(URI.create(
                type.getProtectionDomain().getCodeSource().getLocation().toString()));
    }
}
