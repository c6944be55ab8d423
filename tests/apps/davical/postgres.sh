# A private PostgreSQL on an abstract socket. It will not run as root, and only root can enter SCRATCH,
# so it runs in a user namespace in which the caller has an ordinary user's id.
PGBIN=/usr/lib/postgresql/15/bin
export PGHOST="@davical-$$-$RANDOM" PGPORT=5432
not_root() { unshare --user --map-user=65534 --map-group=65534 "$@"; }
stop_postgres() { [ -z "${pg:-}" ] || { kill -INT "$pg" 2>/dev/null; wait "$pg"; } || true; pg=; }
start_postgres() {
  unshare --user --map-user=65534 --map-group=65534 "$PGBIN/postgres" -D "$1" -k "$PGHOST" -h '' -F \
    -c shared_buffers=16MB -c dynamic_shared_memory_type=mmap &
  pg=$!
  trap stop_postgres EXIT
  until "$PGBIN/pg_isready" -q -U postgres; do kill -0 "$pg"; sleep 0.2; done
}
