package alfonso.system;

import static alfonso.system.fixtures.People.anyone;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import alfonso.client.Bodies;
import alfonso.gamelog.crypto.Jwk;
import alfonso.gamelog.crypto.Signatory;
import alfonso.games.Rules;
import alfonso.games.catalogue.Catalogue;
import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Test;

class CatalogueIT {

    @Test
    void listsEveryGame() {
        assertThat(anyone().list("/v1/rules", JsonNode.class))
                .extracting(rules -> rules.path("id").asText())
                .containsExactlyElementsOf(
                        Catalogue.all().stream().map(Rules::id).toList());
    }

    @Test
    void listsPlayMoneyAndTheOperatorsCurrencies() {
        assertThat(anyone().currencies())
                .extracting(Bodies.Currency::code, Bodies.Currency::bots)
                .containsExactlyInAnyOrder(
                        tuple("MRV", true),
                        tuple("EUR", false),
                        tuple("GBP", false),
                        tuple("CHF", true),
                        tuple("USD", true));
    }

    @Test
    void publishesAKeyForEachSigningService() {
        assertThat(anyone().keys().keys())
                .extracting(Jwk::service)
                .containsExactlyInAnyOrder(Signatory.DICE, Signatory.LEDGER);
    }
}
