# A serverName is a folder in the bucket. Each restore reads the one in use, and must write to one that is new.
- op: add
  path: /spec/externalClusters
  value:
    - name: bucket
      plugin:
        name: barman-cloud.cloudnative-pg.io
        parameters:
          barmanObjectName: backups
          serverName: postgres # read
- op: add
  path: /spec/plugins/0/parameters/serverName
  value: postgres-2 # written
- op: add
  path: /spec/bootstrap
  value:
    recovery:
      source: bucket
      # recoveryTarget: {targetTime: "2027-01-31T12:00:00Z"}
