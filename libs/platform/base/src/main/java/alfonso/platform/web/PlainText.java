package alfonso.platform.web;

import jakarta.validation.Constraint;
import jakarta.validation.ConstraintValidator;
import jakarta.validation.ConstraintValidatorContext;
import jakarta.validation.Payload;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A line that a person typed, in any script: not blank, and free of control characters and broken surrogates. */
@Target(ElementType.FIELD)
@Retention(RetentionPolicy.RUNTIME)
@Constraint(validatedBy = PlainText.Check.class)
public @interface PlainText {

    /** In code points. */
    int max();

    String message() default "must be 1 to {max} characters, not all blank, with no control characters";

    Class<?>[] groups() default {};

    Class<? extends Payload>[] payload() default {};

    final class Check implements ConstraintValidator<PlainText, String> {

        /** Not a space, a format character or a lone mark, nor one of the Hangul fillers or the empty Braille cell. */
        private static final Pattern VISIBLE =
                Pattern.compile("[^\\p{Z}\\p{Cf}\\p{M}\\x{115F}\\x{1160}\\x{3164}\\x{FFA0}\\x{2800}]");

        private int max;

        @Override
        public void initialize(PlainText constraint) {
            max = constraint.max();
        }

        @Override
        public boolean isValid(@Nullable String text, ConstraintValidatorContext context) {
            return text == null
                    || (VISIBLE.matcher(text).find()
                            && text.codePointCount(0, text.length()) <= max
                            && text.codePoints()
                                    .map(Character::getType)
                                    .noneMatch(type -> type == Character.CONTROL || type == Character.SURROGATE));
        }
    }
}
