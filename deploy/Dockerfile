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
# "./alfonso bench" reads its flags from here. With the JVM's usual inlining and thresholds, a replica compiles for many minutes,
# and what runs once for a batch waits half an hour to be optimised.
ENTRYPOINT ["java", "-XX:InitialRAMPercentage=55", "-XX:MaxRAMPercentage=55", "-XX:+ExitOnOutOfMemoryError", \
            "-XX:+UseSerialGC", "-XX:NewRatio=1", "-XX:MaxTenuringThreshold=2", "-XX:MetaspaceSize=128m", "-XX:+UseTransparentHugePages", \
            "-XX:MaxInlineLevel=5", "-XX:FreqInlineSize=100", "-XX:InlineSmallCode=800", "-XX:Tier4InvocationThreshold=1000", \
            "-XX:Tier4MinInvocationThreshold=150", "-XX:Tier4CompileThreshold=2000", "-XX:Tier4BackEdgeThreshold=10000", \
            "-jar", "/app/quarkus-run.jar"]
