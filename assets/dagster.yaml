# Settings for the Dagster instance. `make ui` copies them to .dagster/ once; edit them there.
telemetry:
  enabled: false
nux:
  enabled: false
concurrency:
  runs:
    # One at a time, so that a slow run never publishes older input over a quick one's.
    max_concurrent_runs: 1
run_monitoring:
  # Or a run that died with its machine would hold up the queue for ever.
  enabled: true
  max_runtime_seconds: 21600
