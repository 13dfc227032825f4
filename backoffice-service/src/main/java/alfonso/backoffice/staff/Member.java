package alfonso.backoffice.staff;

import alfonso.messages.access.StaffRole;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A member of staff, as the API shows one. */
public record Member(
        UUID id,
        String name,
        List<StaffRole> roles,
        Instant addedAt,
        @Nullable Instant removedAt) {}
