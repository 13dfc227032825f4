#!/usr/bin/env bash
# Proves what can be proved of a deployment without a cluster or a container engine.
set -euo pipefail

if (($# != 1)) || [[ ! -d $1 ]]; then
  cat >&2 <<'END'
Usage: deploy/check.sh FOLDER

FOLDER holds the custom resource definitions of Strimzi and CloudNativePG, as .yaml files.
On the PATH: kubectl, kube-apiserver, etcd, docker-compose, promtool, buildah, psql and openssl.
END
  exit 2
fi
definitions=$(CDPATH='' cd "$1" && pwd)
cd "$(dirname "$0")/.."

promtool check rules deploy/monitoring/alerts.yml
promtool test rules deploy/monitoring/alerts-test.yml

# Buildah gets a store that is thrown away, of a kind that works inside a container.
store=$(mktemp -d)
trap 'rm -rf "$store"' EXIT
printf '[storage]\ndriver = "vfs"\ngraphroot = "%s/images"\nrunroot = "%s/run"\n' "$store" "$store" >"$store/storage.conf"
export CONTAINERS_STORAGE_CONF=$store/storage.conf BUILDAH_ISOLATION=chroot

# The empty base needs no registry. This also packages any service that is stale, for the tests that start them.
./alfonso images --base scratch --tag check --tarballs tests/deploy/target/images

./mvnw -B -ntp package -pl tests/deploy -am -DskipTests=false "-Dalfonso.definitions=$definitions" \
  "-Dtest=alfonso/deploy/*Test" -Dsurefire.failIfNoSpecifiedTests=false
