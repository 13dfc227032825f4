package alfonso.platform.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import alfonso.gamelog.crypto.Hash;
import alfonso.messages.problems.ProblemException;
import jakarta.validation.Validation;
import jakarta.validation.constraints.Min;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RequestBodiesTest {

    private static final RequestBodies BODIES =
            new RequestBodies(Validation.buildDefaultValidatorFactory().getValidator());

    record Request(
            @Min(1) long amount,
            @PlainText(max = 3) @Nullable String name,
            @Nullable Boolean flag,
            @Nullable Hash commitment,
            @Nullable List<String> invite) {}

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    {}                                   | amount is required
                    {"amount":null}                      | amount is required
                    {"amount":1.5}                       | amount must be a whole number
            {"amount":100.0000000000000001}      | amount must be a whole number
            {"amount":1e19}                      | amount is out of range
            {"amount":1e999999999}               | amount
            {"amount":1e99999999999}             | the body
                    {"amount":"10"}                      | amount must be a whole number
                    {"amount":9223372036854775808}       | amount is out of range
                    {"amount":0}                         | amount must be greater than or equal to 1
                    {"ammount":1}                        | "ammount" is no member of this request; it has amount, name
                    {"amount":1,"amount":2}              | the body is malformed JSON: Duplicate field 'amount'
                    {"amount":1} {}                      | the body is malformed JSON
                    {"amount":1,"flag":"true"}           | flag must be true or false
                    {"amount":1,"name":7}                | name must be text
                    {"amount":1,"name":"\\u200b"}        | name must be 1 to 3 characters, not all blank
            {"amount":1,"name":"\\u00a0\\u3164"} | name must be 1 to 3 characters, not all blank
            {"amount":1,"name":"\\u2800\\ufe0f"} | name must be 1 to 3 characters, not all blank
            {"amount":1,"name":"abcd"}           | name must be 1 to 3 characters
                    {"amount":1,"name":"a\\u0000"}       | name must be 1 to 3 characters
                    {"amount":1,"name":"\\ud83c"}        | name must be 1 to 3 characters
                    {"amount":1,"commitment":"abc"}      | commitment must be 64 lowercase hex characters
                    {"amount":1,"invite":[1]}            | invite must be a list of text
                    [1]                                  | the body must be a JSON object
                    """)
    void aBadBodyIsRefusedWithItsMemberAndCause(String body, String detail) {
        assertThatThrownBy(() -> read(body))
                .isInstanceOf(ProblemException.class)
                .hasMessageStartingWith(detail);
    }

    @Test
    void aByteOrderMarkAndNullMembersMakeNoDifferenceAndNamesCountCodePoints() {
        assertThat(read("\uFEFF{ \"name\": \"🎲🎲🎲\", \"flag\": null,\r\n \"amount\": 5 }\r\n"))
                .isEqualTo(new Request(5, "🎲🎲🎲", null, null, null));
    }

    @ParameterizedTest
    @CsvSource({"100.0, 100", "1E2, 100", "1.0e+12, 1000000000000", "9007199254740993.000, 9007199254740993"})
    void aWholeNumberMayBeWrittenAsAFloat(String written, long amount) {
        assertThat(read("{\"amount\":" + written + "}").amount()).isEqualTo(amount);
    }

    private static Request read(String body) {
        return BODIES.read(body.getBytes(UTF_8), Request.class);
    }
}
