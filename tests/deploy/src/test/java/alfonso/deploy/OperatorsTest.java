package alfonso.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import alfonso.local.postgres.EmbeddedServer;
import alfonso.local.stack.Service;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What Strimzi and CloudNativePG need of production, and their schemas do not ask for. */
class OperatorsTest {

    private static final Manifests PRODUCTION = Manifests.ofOverlay("production");
    private static final JsonNode POSTGRES = PRODUCTION.only("Cluster").path("spec");
    private static final JsonNode KAFKA = PRODUCTION.only("Kafka").path("spec");

    @Test
    void postgresHasTheMajorVersionThatTheProjectBrings() {
        assertThat(POSTGRES.path("imageName").asText()).contains("/postgresql:" + EmbeddedServer.MAJOR + ".");
        assertThat(Manifests.ofOverlay("laptop").get("StatefulSet", "postgres").findValuesAsText("image"))
                .containsExactly("postgres:" + EmbeddedServer.MAJOR);
    }

    @Test
    void aPrimaryThatIsDeletedDoesNotWaitForThePools() {
        assertThat(POSTGRES.path("smartShutdownTimeout").asInt(180)).isZero();
    }

    @Test
    void aFailoverLosesNoCommitAndOneDeadStandbyStopsNone() {
        JsonNode synchronous = POSTGRES.at("/postgresql/synchronous");
        int standbys = POSTGRES.path("instances").asInt() - 1;

        assertThat(synchronous.path("number").asInt()).isBetween(1, standbys - 1);
        assertThat(synchronous.path("dataDurability").asText()).isEqualTo("required");
        assertThat(synchronous.path("failoverQuorum").asBoolean()).isTrue();
        assertThat(POSTGRES.at("/postgresql/parameters/synchronous_commit").asText("on"))
                .isEqualTo("on");
    }

    @Test
    void aRestoreReadsWhatProductionArchivesAndArchivesElsewhere() {
        JsonNode restored = Manifests.ofOverlay("production+restore").only("Cluster");
        JsonNode source = Manifests.named(
                        restored.at("/spec/externalClusters"),
                        restored.at("/spec/bootstrap/recovery/source").asText())
                .path("plugin");
        JsonNode archiver = restored.at("/spec/plugins/0");

        assertThat(source.path("name")).isEqualTo(POSTGRES.at("/plugins/0/name"));
        assertThat(List.of(source, archiver))
                .extracting(plugin -> plugin.at("/parameters/barmanObjectName").asText())
                .containsOnly(Manifests.nameOf(PRODUCTION.only("ObjectStore")));
        assertThat(source.at("/parameters/serverName").asText())
                .isEqualTo(archiveOf(PRODUCTION.only("Cluster")))
                .isNotEqualTo(archiveOf(restored));
        assertThat(archiver.path("isWALArchiver").asBoolean()).isTrue();
    }

    @Test
    void aRestoreChangesNothingButTheCluster() {
        Manifests restored = Manifests.ofOverlay("production+restore");

        assertThat(restored.objects())
                .filteredOn(object -> !PRODUCTION.objects().contains(object))
                .containsExactly(restored.get("Cluster", Manifests.nameOf(PRODUCTION.only("Cluster"))));
    }

    @Test
    void topicsThatCannotBeDeletedGetNoFinalizers() {
        JsonNode environment = KAFKA.at("/entityOperator/template/topicOperatorContainer/env");

        assertThat(KAFKA.at("/kafka/config/delete.topic.enable").asBoolean(true))
                .isFalse();
        assertThat(Manifests.named(environment, "STRIMZI_USE_FINALIZERS")
                        .path("value")
                        .asText())
                .isEqualTo("false");
    }

    @Test
    void theBrokersAllowTheSessionThatTheServicesAskFor() {
        int shortest = KAFKA.at("/kafka/config/group.min.session.timeout.ms").asInt(6000);

        assertThat(Service.values())
                .extracting(service -> Integer.parseInt(
                        Pod.of(PRODUCTION, service).environment(PRODUCTION).get("ALFONSO_SESSION_MILLIS")))
                .allMatch(session -> session >= shortest);
    }

    /** The folder in the bucket, which is the cluster's name unless one is given. */
    private static String archiveOf(JsonNode cluster) {
        return cluster.at("/spec/plugins/0/parameters/serverName").asText(Manifests.nameOf(cluster));
    }
}
