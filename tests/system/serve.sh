#!/usr/bin/env bash
# Runs the system tests' stack until Ctrl-C, so that tests can be run against it again and again.
# Build first with: ./mvnw package -DskipTests
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
exec "${JAVA_HOME:+$JAVA_HOME/bin/}java" -XX:+UseSerialGC "-Dalfonso.root=$root" \
  -cp "$root/tests/system/target/test-classes:$root/tools/local/stack/target/local-stack.jar:$root/tools/local/stack/target/lib/*" \
  alfonso.system.fixtures.SharedStack
