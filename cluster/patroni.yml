# The same on every machine. Names, addresses and passwords come from the environment, which `run` fills in.
scope: papayoo

etcd3:
  # Keep to the three addresses that are given.
  use_proxies: true

bootstrap:
  initdb:
    - encoding: UTF8
    - locale: C.UTF-8
    - data-checksums
    # Each promotion starts a new segment, and pg_rewind copies them all.
    - wal-segsize: '1'
  # Read only when the cluster is first made. Change these later with `patronictl edit-config`.
  dcs:
    # A primary that has been silent for `ttl` seconds is replaced.
    ttl: 20
    loop_wait: 1
    retry_timeout: 5
    # One that has crashed is replaced at once.
    master_start_timeout: 0
    # Only a standby that has every acknowledged commit is promoted. With no standby, nothing is acknowledged.
    synchronous_mode: true
    synchronous_mode_strict: true
    postgresql:
      use_pg_rewind: true
      # A new primary makes its slots late, and could acknowledge nothing until then.
      use_slots: false
      parameters:
        wal_keep_size: 1GB
        wal_retrieve_retry_interval: 100ms
        # How long a silent standby holds up every write, before the other takes its place.
        wal_sender_timeout: 5s
        wal_receiver_timeout: 5s
        wal_receiver_status_interval: 1s

postgresql:
  remove_data_directory_on_rewind_failure: true
  parameters:
    unix_socket_directories: ''
    password_encryption: scram-sha-256
  pg_hba:
    - host all all samenet scram-sha-256
    - host replication replicator samenet scram-sha-256
