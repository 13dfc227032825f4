#!/usr/bin/env bash
set -euo pipefail

usage() {
  cat <<'END'
Usage: deploy/secrets.sh [--kubernetes] FOLDER

Makes the secrets that FOLDER lacks, and keeps those that it has: a subfolder for each service, in which each file is
named after its setting. With --kubernetes it also prints them as Secrets, for "kubectl create -f -".
END
}

kubernetes=false
case ${1:-} in
  -h | --help) usage && exit 0 ;;
  --kubernetes) kubernetes=true && shift ;;
esac
if (($# != 1)) || [[ -z $1 || $1 == -* ]]; then
  usage >&2
  exit 2
fi

umask 077
mkdir -p "$1"/{gateway,lobby,rules,dice,ledger,backoffice,postgres}
CDPATH='' cd "$1"
inner=(lobby rules dice ledger backoffice)

# write FILE: from standard input, whole or not at all.
write() {
  tr -d ' \r\n' >"$1.new"
  mv "$1.new" "$1"
}

for file in gateway/alfonso.{service-token,operator-key,auditor-key,token-secret} \
  dice/alfonso.{signing-key,master-secrets} ledger/alfonso.signing-key rules/alfonso.register-key \
  backoffice/alfonso.webhook-secret postgres/{postgres,lobby,rules,dice,ledger,backoffice}; do
  [[ -s $file ]] || od -An -v -N32 -tx1 /dev/urandom | write "$file"
done

# Two kinds of secret are shared. Their originals are the gateway's and PostgreSQL's.
for service in "${inner[@]}"; do
  cp gateway/alfonso.service-token "$service/"
  cp "postgres/$service" "$service/quarkus.datasource.password"
done

# public_key FILE: the "x" of the Ed25519 key whose private half is the file's hex. The prefix makes that PKCS #8.
public_key() {
  printf '%b' "$(tr -d ' \r\n' <"$1" | sed 's/^/302e020100300506032b657004220420/; s/../\\x&/g')" |
    openssl pkey -inform DER -pubout -outform DER | tail -c 32 | base64 | tr '+/' '-_' | tr -d '=\n'
}

# The rules service checks what these two sign. A new key joins its list, and one that has leaked is taken out by hand.
for signer in dice ledger; do
  list=rules/alfonso.$signer-keys
  key=$(public_key "$signer/alfonso.signing-key") || {
    echo "secrets.sh: $signer/alfonso.signing-key must be 64 hex characters, and reading it takes OpenSSL 1.1.1 or later" >&2
    exit 1
  }
  touch "$list"
  known=$(tr -s ' \r\n' ',' <"$list")
  [[ ,$known, == *",$key,"* ]] || known=${known:+${known%,},}$key
  write "$list" <<<"${known%,}"
done

$kubernetes || exit 0

# secret NAME TYPE [LABELS]
secret() {
  printf -- '---\napiVersion: v1\nkind: Secret\nmetadata: {name: %s, namespace: alfonso, labels: {%s}}\ntype: %s\ndata:\n' \
    "$1" "${3:-}" "$2"
}

# entry KEY: its value comes from standard input.
entry() {
  echo "  \"$1\": \"$(tr -d '\r\n' | base64 | tr -d '\n')\""
}

for owner in gateway "${inner[@]}" postgres; do
  secret "$owner-secrets" Opaque
  for file in "$owner"/*; do
    entry "${file##*/}" <"$file"
  done
done

# The form in which CloudNativePG takes a role's password.
for service in "${inner[@]}"; do
  secret "$service-role" kubernetes.io/basic-auth 'cnpg.io/reload: "true"'
  entry username <<<"$service"
  entry password <"postgres/$service"
done
