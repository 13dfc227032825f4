#!/usr/bin/env bash
# Records what a release writes, as a new folder of releases/ for UpgradeIT. It needs git and pg_dump.
set -euo pipefail

fail() {
  echo "record-release: $1" >&2
  exit 2
}

(($# == 1)) || [[ $# == 3 && $2 == --built ]] || fail "usage: record-release.sh COMMIT [--built CHECKOUT]"
root=$(cd "$(dirname "$0")/../.." && pwd)
commit=$(git -C "$root" rev-parse --quiet --verify "$1^{commit}") || fail "\"$1\" is not a commit"
fixture=$root/tests/system/releases/${commit:0:7}
[[ ! -e $fixture ]] || fail "$fixture exists. To record it anew, delete it first"
command -v pg_dump >/dev/null || fail "pg_dump is not on the PATH"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
if (($# == 3)); then
  checkout=$(cd "$3" && pwd)
  [[ $(git -C "$checkout" rev-parse HEAD) == "$commit" ]] || fail "$checkout is not a checkout of $1"
else
  checkout=$scratch/checkout
  mkdir "$checkout"
  git -C "$root" archive "$commit" | tar -x -C "$checkout"
  (cd "$checkout" && ./mvnw -B -ntp -q package -DskipTests -am -pl "gateway$(printf ',%s' ./*-service)")
fi

# The recorder is today's code, and needs none of today's services.
(cd "$root" && ./mvnw -B -ntp -q package -DskipTests -pl tests/system -am -P '!own-stack')
"${JAVA_HOME:+$JAVA_HOME/bin/}java" -XX:+UseSerialGC "-Dalfonso.root=$root" \
  -cp "$root/tests/system/target/test-classes:$root/tools/local/stack/target/local-stack.jar:$root/tools/local/stack/target/lib/*" \
  alfonso.system.upgrade.FixtureRecorder "$commit" "$checkout" "$scratch/fixture"
mv "$scratch/fixture" "$fixture"
echo "Recorded $fixture"
