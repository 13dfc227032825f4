#!/usr/bin/env bash
# Builds the six images from the packaged services. "./alfonso images" packages them and then runs this.
set -euo pipefail

usage() {
  cat <<'END'
Usage: alfonso images [--tag TAG] [--prefix PREFIX] [--base IMAGE] [--tarballs FOLDER] [--notary]

Builds PREFIX/gateway:TAG, and likewise lobby, rules, dice, ledger and backoffice, with Docker or else with Buildah.

  --tag TAG          1.0.0 by default
  --prefix PREFIX    your registry. The default, alfonso, is only for images that stay on this machine
  --base IMAGE       another Java runtime, version 17 or later, in place of the Dockerfile's
  --tarballs FOLDER  also save each image there, as "docker load" reads it
  --notary           build PREFIX/notary:TAG alone, for whoever runs a notary
END
}

fail() {
  echo "alfonso images: $1" >&2
  exit 2
}

tag=1.0.0 prefix=alfonso base='' tarballs='' notary=false
while (($#)); do
  case $1 in
    -h | --help) usage && exit 0 ;;
    --notary) notary=true && shift && continue ;;
    --*=*) set -- "${1%%=*}" "${1#*=}" "${@:2}" && continue ;;
    --tag | --prefix | --base | --tarballs)
      [[ -n ${2:-} ]] || fail "$1 needs a value"
      printf -v "${1#--}" %s "$2"
      ;;
    *) fail "\"$1\" is not an option. \"alfonso images --help\" lists them" ;;
  esac
  shift 2
done

if docker info >/dev/null 2>&1; then
  builder=(docker buildx build --load)
  save() { docker save --output "$2" "$1"; }
elif command -v buildah >/dev/null; then
  builder=(buildah build --layers)
  save() { buildah push --quiet "$1" "docker-archive:$2:$1"; }
else
  fail "this needs a running Docker engine, or Buildah"
fi

root=$(CDPATH='' cd "$(dirname "$0")/.." && pwd)
jars=$(mktemp -d)
trap 'rm -rf "$jars"' EXIT

# build NAME OPTION...
build() {
  local image=${prefix%/}/$1:$tag
  # Whatever the builder's umask, the image's user may read the jars and nobody may change them.
  chmod -R u=rwX,go=rX "$jars"/*
  "${builder[@]}" --quiet --tag "$image" "${@:2}" ${base:+--build-arg "BASE=$base"} "$jars" >/dev/null
  if [[ -n $tarballs ]]; then
    mkdir -p "$tarballs"
    rm -f "$tarballs/$1.tar"
    save "$image" "$tarballs/$1.tar"
  fi
  echo "$image"
}

if $notary; then
  cp -Rp "$root"/notary/target/{notary.jar,lib} "$jars/"
  build notary --file "$root/notary/Dockerfile"
  exit
fi

for module in gateway lobby-service rules-service dice-service ledger-service backoffice-service; do
  mkdir -p "$jars/$module/target"
  cp -Rp "$root/$module/target/quarkus-app" "$jars/$module/target/"
  build "${module%-service}" --file "$root/deploy/Dockerfile" --build-context "packaged=$jars" --build-arg "MODULE=$module"
done
