package alfonso.lobby.terms.domain;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.games.Rules;
import alfonso.games.Setup;
import alfonso.games.catalogue.Catalogue;
import alfonso.lobby.fixtures.Examples;
import alfonso.lobby.tables.domain.TablePlan;
import alfonso.messages.money.Currency;
import alfonso.messages.problems.Problem;
import alfonso.messages.problems.ProblemCode;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CurrencyTermsTest {

    private static final Currency EURO = new Currency("EUR", 2, true, 500L);
    private static final CurrencyTerms REAL = CurrencyTerms.of(EURO, TermsChange.NONE);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            welschschach        | 0 | 10     | false |
            welschschach        | 0 | 600    | false |
            welschschach        | 0 | 9      | false | minTurnSeconds for EUR is 10
            welschschach        | 0 | 9      | true  | minTurnSeconds for EUR is 10
            welschschach        | 0 | 601    | false | maxTurnSeconds for EUR is 600
            welschschach        | 0 | 604800 | true  |
            azar                | 1 | 601    | true  | maxTurnSeconds for EUR is 600
            azar                | 1 | 30     | false |
            welschschach        | 1 | 30     | false | botRules are: escaques, azar, ludus-regularis
            astronomical-tables | 1 | 30     | false | bots do not play astronomical-tables
            """)
    void realMoneyHasBoundsByDefaultAndPlayMoneyNone(
            String game, int bots, int turnSeconds, boolean invite, String bound) {
        TablePlan plan = plan(game, 100, bots, turnSeconds, "ana", invite);

        assertThat(plan.objectionUnder(REAL).map(Problem::detail).orElse("none"))
                .contains(bound == null ? "none" : bound);
        assertThat(plan.objectionUnder(Examples.USUAL_TERMS)).isEmpty();
    }

    @Test
    void aStakeOutsideItsBoundsIsNamedWithItsDecimals() {
        CurrencyTerms terms = CurrencyTerms.of(EURO, new TermsChange(null, 100L, 4500L, null, null, null, null));

        assertThat(terms.objectionToPlay(termsOf("azar", 100), false)).isEmpty();
        assertThat(terms.objectionToPlay(termsOf("azar", 4500), false)).isEmpty();
        assertThat(terms.objectionToPlay(termsOf("azar", 99), false)
                        .orElseThrow()
                        .detail())
                .endsWith("minStake is 1.00 EUR");
        assertThat(terms.objectionToPlay(termsOf("azar", 4501), false))
                .contains(new Problem(
                        ProblemCode.AGAINST_TERMS,
                        "the stake is 45.01 EUR, and maxStake is 45.00 EUR",
                        new Problem.Amounts("EUR", 4501, null, 4500L)));
    }

    @Test
    void staffAreBoundOnlyByAPause() {
        TablePlan operators = plan("welschschach", 1, 1, 1, null, false);

        assertThat(operators.objectionUnder(REAL)).isEmpty();
        assertThat(operators.objectionUnder(
                        CurrencyTerms.of(EURO, new TermsChange(null, null, null, null, null, null, true))))
                .isPresent();
    }

    @Test
    void theUsualClockIsTheNearestToThirtySecondsThatIsAllowed() {
        assertThat(REAL.usualTurnSeconds()).isEqualTo(30);
        assertThat(CurrencyTerms.of(EURO, new TermsChange(null, null, null, 60, null, null, null))
                        .usualTurnSeconds())
                .isEqualTo(60);
        assertThat(CurrencyTerms.of(EURO, new TermsChange(null, null, null, null, 20, null, null))
                        .usualTurnSeconds())
                .isEqualTo(20);
    }

    private static Terms termsOf(String game, long stake) {
        Rules rules = Catalogue.find(game).orElseThrow();
        return Terms.of(Setup.of(rules, rules.seats().usual(), Map.of()).orElseThrow(), "EUR", stake, 0);
    }

    private static TablePlan plan(String game, long stake, int bots, int turnSeconds, String creator, boolean invite) {
        return new TablePlan(
                new UUID(0, 1),
                termsOf(game, stake),
                bots,
                turnSeconds,
                false,
                creator,
                invite ? List.of("bo") : null,
                null,
                Examples.NOON);
    }
}
