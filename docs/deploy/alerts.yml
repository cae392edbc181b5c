# Alert rules for the job that prometheus.yml scrapes. Each alert names one replica.
groups:
  - name: gridhop
    rules:
      - alert: GridhopDown
        expr: up{job="gridhop"} == 0
        # Longer than a restart takes.
        for: 1m
        labels:
          severity: critical
        annotations:
          summary: "{{ $labels.instance }} does not answer."

      - alert: GridhopRestarting
        expr: changes(process_start_time_seconds{job="gridhop"}[15m]) > 2
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.instance }} keeps restarting. Check whether it is killed for its memory."

      # A batch with a failed entry has status 200, so this goes by the code.
      - alert: GridhopBug
        expr: increase(gridhop_errors_total{code="internal"}[15m]) > 0
        labels:
          severity: warning
        annotations:
          summary: "A request to {{ $labels.instance }} ran into a bug. Its ERROR lines have the request's id."

      - alert: GridhopOverloaded
        expr: rate(gridhop_errors_total{code=~"overloaded|deadline_exceeded"}[2m]) > 0
        # One burst, or one request that asks too much, is over by then.
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.instance }} keeps answering {{ $labels.code }}. Add replicas."

      - alert: GridhopLosingLogs
        expr: increase(gridhop_log_lines_dropped_total[15m]) > 0
        labels:
          severity: warning
        annotations:
          summary: "Whatever reads the log of {{ $labels.instance }} does not keep up."
