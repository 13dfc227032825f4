#!/usr/bin/env bash
# Generates the three clients of docs/clients.md into target/, then lints and compiles the programs that use them.
# It needs "npm ci" to have run here, and ruff and mypy on the PATH, beside a Python that has the client's packages.
set -euo pipefail
cd "$(dirname "$0")"

version=7.27.0
document=${1:-openapi.yaml}

maven() {
  ../mvnw -B -q "$@"
}

# generate FOLDER OPTION...: the generator says much, so its output is shown only if it fails.
generate() {
  java -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -jar "target/openapi-generator-cli-$version.jar" generate \
    -i "$document" -o "target/$1" "${@:2}" &>"target/$1.log" || { cat "target/$1.log" >&2 && return 1; }
}

build_java() {
  generate java -g java -p disallowAdditionalPropertiesIfNotPresent=false,enumUnknownDefaultCase=true
  maven -f target/java/pom.xml compile dependency:copy-dependencies -DincludeScope=compile
  javac -Xlint:all,-path -Werror -cp 'target/java/target/classes:target/java/target/dependency/*' \
    -d target/java/target/classes clients/java/Play.java
}

build_python() {
  generate python -g python
  (cd clients/python && ruff format --quiet --diff && ruff check --quiet && mypy)
}

build_typescript() {
  generate typescript -g typescript-fetch -p importFileExtension=.js
  npm run -s build
}

rm -rf target
maven -f clients/java/pom.xml -Plint validate dependency:copy \
  "-Dartifact=org.openapitools:openapi-generator-cli:$version" "-DoutputDirectory=$PWD/target"
build_java &
java_build=$!
trap wait EXIT
build_python
build_typescript
wait "$java_build"
