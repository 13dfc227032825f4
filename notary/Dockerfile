# The notary's image, from its packaged jars. "./alfonso images --notary" builds both.
ARG BASE=eclipse-temurin:25-jre
FROM $BASE
COPY lib/ /app/lib/
COPY notary.jar /app/
USER 10001:10001
EXPOSE 8090
# SQLite's driver unpacks its library into /tmp, and loads it from there.
ENTRYPOINT ["java", "-XX:MaxRAMPercentage=40", "-XX:+ExitOnOutOfMemoryError", "-XX:+IgnoreUnrecognizedVMOptions", "--enable-native-access=ALL-UNNAMED", \
    "-cp", "/app/notary.jar:/app/lib/*", "alfonso.notary.Main", "--data=/data/notary", "--host=0.0.0.0"]
