# One service's image. MODULE is gateway, lobby-service, rules-service, dice-service, ledger-service or backoffice-service.
ARG BASE=eclipse-temurin:25-jre

# Compose compiles here, once for all six, so that it needs nothing but Docker.
FROM maven:3.9-eclipse-temurin-25 AS compiled
WORKDIR /source
COPY . .
RUN --mount=type=cache,target=/root/.m2 \
    mvn -B -ntp -q package -DskipTests -am -pl gateway,lobby-service,rules-service,dice-service,ledger-service,backoffice-service

# "./alfonso images" puts the jars of the machine's own build in place of this stage.
FROM scratch AS packaged
COPY --from=compiled /source /

FROM $BASE
ARG MODULE
# Libraries change least, so they have a layer of their own.
COPY --from=packaged /$MODULE/target/quarkus-app/lib/ /app/lib/
COPY --from=packaged /$MODULE/target/quarkus-app/app/ /app/app/
COPY --from=packaged /$MODULE/target/quarkus-app/quarkus/ /app/quarkus/
COPY --from=packaged /$MODULE/target/quarkus-app/quarkus-run.jar /app/
USER 10001:10001
EXPOSE 8080 9000
ENTRYPOINT ["java", "-XX:MaxRAMPercentage=55", "-XX:+ExitOnOutOfMemoryError", "-jar", "/app/quarkus-run.jar"]
