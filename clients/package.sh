#!/usr/bin/env bash
# Makes the two clients' packages: an npm tarball, and a Maven repository in DIR/maven. It needs a JDK and Node.js.
#
#   clients/package.sh DIR [--built]      with --built, it takes the jars as they are
set -euo pipefail
(($# > 0)) || { echo "Usage: clients/package.sh DIR [--built]" >&2 && exit 2; }
mkdir -p "$1"
packages=$(cd "$1" && pwd)
cd "$(dirname "$0")/.."

version=1.0.0

# publish ARTIFACT FILE
publish() {
  local copy=$packages/maven/alfonso/$1/$version/$1-$version.${2##*.}
  copy=${copy/%.xml/.pom}
  mkdir -p "$(dirname "$copy")"
  cp "$2" "$copy"
  openssl dgst -sha1 -r "$copy" | cut -d' ' -f1 >"$copy.sha1"
}

[[ ${2:-} == --built ]] || ./mvnw -B -q package -DskipTests -pl clients/java -am
publish alfonso pom.xml
for module in games:libs/games gamelog:libs/gamelog client:clients/java; do
  publish "${module%:*}" "${module#*:}/pom.xml"
  publish "${module%:*}" "${module#*:}/target/${module%:*}.jar"
done

cd clients/typescript
[[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund --loglevel=error
npm pack --silent --pack-destination "$packages" >/dev/null
ls -d "$packages"/*
