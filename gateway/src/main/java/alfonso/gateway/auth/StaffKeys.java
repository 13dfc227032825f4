package alfonso.gateway.auth;

import alfonso.gateway.calls.Call;
import alfonso.gateway.settings.AuthSettings;
import alfonso.messages.StaffEvent;
import alfonso.messages.access.Caller;
import alfonso.messages.access.StaffRole;
import alfonso.platform.config.Secret;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The operator's key, the auditor's, and those of the members of staff. */
@Startup(0)
@Singleton
public final class StaffKeys {
    /** Tells a member's key from a token, and lets a scanner for leaked secrets know one. */
    private static final String MEMBER_PREFIX = "alfonso_staff_";

    private final SecureRandom random = new SecureRandom();
    private final Secret operator;
    private final Secret auditor;
    private final Secret tokenSecret;
    private final StaffMembers members;

    StaffKeys(AuthSettings settings, StaffMembers members) {
        this.members = members;
        operator = Secret.of("ALFONSO_OPERATOR_KEY", settings.operatorKey());
        auditor = Secret.of("ALFONSO_AUDITOR_KEY", settings.auditorKey());
        tokenSecret = Secret.of("ALFONSO_TOKEN_SECRET", settings.tokenSecret());
        if (operator.matches(auditor.reveal())) {
            throw new IllegalArgumentException("ALFONSO_AUDITOR_KEY must differ from ALFONSO_OPERATOR_KEY");
        }
    }

    /** Whose key an Authorization header holds. */
    public Optional<Caller> holder(@Nullable String authorization) {
        return Authenticator.tokenIn(authorization).flatMap(token -> {
            if (operator.matches(token)) {
                return Optional.of(Caller.OPERATOR);
            }
            if (auditor.matches(token)) {
                return Optional.of(Caller.AUDITOR);
            }
            return isMembersForm(token)
                    ? members.withKey(token).map(member -> Caller.ofMember(member.id()))
                    : Optional.empty();
        });
    }

    public List<StaffRole> rolesOf(Caller caller) {
        return switch (caller.role()) {
            case OPERATOR -> List.of(StaffRole.values());
            case AUDITOR -> List.of(StaffRole.AUDITOR);
            default ->
                Optional.ofNullable(caller.member())
                        .flatMap(members::withId)
                        .map(StaffEvent.Added::roles)
                        .orElse(List.of());
        };
    }

    /** Nothing stores it, so for a call that may be retried it follows from the call's key and two of the gateway's secrets. */
    public String newKey(Call call) {
        byte[] bytes = new byte[32];
        random.nextBytes(bytes);
        return MEMBER_PREFIX
                + HexFormat.of()
                        .formatHex(
                                call.keyed()
                                        ? tokenSecret.derive("staff key %s %s"
                                                .formatted(call.claim().sharedId(), operator.reveal()))
                                        : bytes);
    }

    static boolean isMembersForm(String token) {
        return token.startsWith(MEMBER_PREFIX);
    }

    /** The token secret alone makes only players. A token for staff's streams also takes the auditor's or the operator's key. */
    String signingKeyOf(Caller caller) {
        return caller.isStaff()
                ? tokenSecret.reveal() + "\n" + (caller.equals(Caller.AUDITOR) ? auditor : operator).reveal()
                : tokenSecret.reveal();
    }
}
