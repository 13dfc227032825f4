#!/usr/bin/env bash
# Proves what can be proved of a deployment without a cluster or a container engine.
set -euo pipefail

if (($# > 1)) || [[ -n ${1:-} && ! -d $1 ]]; then
  cat >&2 <<'END'
Usage: deploy/check.sh [FOLDER]

FOLDER holds custom resource definitions as .yaml files: those of Strimzi, CloudNativePG, its Barman Cloud plugin and the
Gateway API. A kind that has none is not checked against its schema, and is named at the end.
On the PATH: git, kubectl, kube-apiserver, etcd, docker-compose, promtool, buildah, psql and openssl.
END
  exit 2
fi
definitions=${1:+$(CDPATH='' cd "$1" && pwd)}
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
./alfonso images --base scratch --tag check --tarballs tests/deploy/target/images --notary

./mvnw -B -ntp package -pl tests/deploy -am -DskipTests=false "-Dalfonso.definitions=$definitions" \
  "-Dtest=alfonso/deploy/*Test" -Dsurefire.failIfNoSpecifiedTests=false

unchecked=$(<tests/deploy/target/unchecked-kinds)
if [[ -n $unchecked ]]; then
  echo "NOT CHECKED, for want of their definitions: $unchecked. See docs/deployment.md#checks."
else
  echo "Every kind was checked against its definition."
fi
