package alfonso.platform.config;

import io.smallrye.config.ConfigValidationException;
import io.smallrye.config.ConfigValidator;
import io.smallrye.config.SmallRyeConfigBuilder;
import io.smallrye.config.SmallRyeConfigBuilderCustomizer;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Makes a refused setting name the variable that an operator sets, and not the property behind it. */
public final class VariableNames implements SmallRyeConfigBuilderCustomizer {

    private static final Pattern PROPERTY = Pattern.compile("^alfonso\\.[a-z.-]+");

    @Override
    public void configBuilder(SmallRyeConfigBuilder builder) {
        ConfigValidator validator = builder.getValidator();
        builder.withValidator((type, prefix, settings) -> {
            try {
                validator.validateMapping(type, prefix, settings);
            } catch (ConfigValidationException refused) {
                throw new ConfigValidationException(IntStream.range(0, refused.getProblemCount())
                        .mapToObj(at -> renamed(refused.getProblem(at)))
                        .toArray(ConfigValidationException.Problem[]::new));
            }
        });
    }

    /** After Quarkus has set its validator. */
    @Override
    public int priority() {
        return Integer.MAX_VALUE;
    }

    private static ConfigValidationException.Problem renamed(ConfigValidationException.Problem problem) {
        return new ConfigValidationException.Problem(PROPERTY.matcher(problem.getMessage())
                .replaceFirst(name -> name.group().replaceAll("[.-]", "_").toUpperCase(Locale.ROOT)));
    }
}
