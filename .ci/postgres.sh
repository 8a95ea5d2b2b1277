# Source this from bash. It starts a private PostgreSQL on loopback, which lasts as long as the
# shell, and exports its URL as GRIDOPS_TEST_POSTGRES. If that is set already, it does nothing.

postgres_programs() {
  local initdb
  initdb=$(printf '%s\n' /usr/lib/postgresql/*/bin/initdb | sort -V | tail -n 1)
  [[ -x $initdb ]] || initdb=$(command -v initdb) || return 1
  dirname "$initdb"
}

# PostgreSQL refuses to run as root.
as_postgres_owner() {
  if ((EUID == 0)); then (cd / && runuser -u nobody -- "$@"); else "$@"; fi
}

stop_postgres() {
  as_postgres_owner "$postgres_bin/pg_ctl" stop -s -m immediate -D "$postgres_home/data" || true
  rm -rf "$postgres_home"
}

start_postgres() {
  if ! postgres_programs >/dev/null; then
    local sudo=()
    ((EUID == 0)) || sudo=(sudo)
    "${sudo[@]}" apt-get update -qq
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq postgresql
  fi
  postgres_bin=$(postgres_programs)
  postgres_home=$(mktemp -d /tmp/gridops-postgres.XXXXXX)
  trap stop_postgres EXIT

  local port password
  port=$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => {
    process.stdout.write(String(s.address().port));
    s.close();
  })')
  password=$(node -p 'crypto.randomUUID()')
  echo "$password" >"$postgres_home/password"
  if ((EUID == 0)); then chown -R nobody "$postgres_home"; fi

  as_postgres_owner "$postgres_bin/initdb" -D "$postgres_home/data" -U gridops -E UTF8 --locale=C \
    --auth=scram-sha-256 --pwfile="$postgres_home/password" --no-sync >/dev/null
  as_postgres_owner "$postgres_bin/pg_ctl" start -s -w -D "$postgres_home/data" \
    -l "$postgres_home/log" -o "-h 127.0.0.1 -p $port -k $postgres_home"
  export GRIDOPS_TEST_POSTGRES="postgres://gridops:$password@127.0.0.1:$port/postgres"
}

[[ -n ${GRIDOPS_TEST_POSTGRES:-} ]] || start_postgres
