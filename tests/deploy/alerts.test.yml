# For `promtool test rules`: each alert fires for its cause, and for nothing less.
rule_files: [../../docs/deploy/alerts.yml]

tests:
  - name: a restart, a short burst and clients' mistakes raise nothing
    interval: 30s
    input_series:
      - { series: 'up{job="gridhop", instance="a"}', values: 1 1 0 1x30 }
      - { series: 'process_start_time_seconds{job="gridhop", instance="a"}', values: 1 1 _ 2x30 }
      - { series: 'gridhop_errors_total{code="overloaded", instance="a"}', values: 0x4 500x28 }
      - { series: 'gridhop_errors_total{code="off_board", instance="a"}', values: 0+9x33 }
      - { series: 'gridhop_errors_total{code="internal", instance="a"}', values: 0x33 }
      - { series: 'gridhop_log_lines_dropped_total{instance="a"}', values: 0x33 }
    promql_expr_test:
      - expr: count_over_time(ALERTS{alertstate="firing"}[15m])
        eval_time: 15m
        exp_samples: []

  - name: each cause raises its alert
    interval: 30s
    input_series:
      - { series: 'up{job="gridhop", instance="a"}', values: 1 0x20 }
      - { series: 'process_start_time_seconds{job="gridhop", instance="b"}', values: 1 2 3 4x18 }
      - { series: 'gridhop_errors_total{code="internal", instance="c"}', values: 0 1x20 }
      - { series: 'gridhop_errors_total{code="overloaded", instance="d"}', values: 0+1x21 }
      - { series: 'gridhop_errors_total{code="deadline_exceeded", instance="e"}', values: 0+1x21 }
      - { series: 'gridhop_log_lines_dropped_total{instance="f"}', values: 0 7x20 }
    promql_expr_test:
      - expr: sum by (alertname, instance) (ALERTS{alertstate="firing"})
        eval_time: 10m
        exp_samples:
          - { labels: '{alertname="GridhopDown", instance="a"}', value: 1 }
          - { labels: '{alertname="GridhopRestarting", instance="b"}', value: 1 }
          - { labels: '{alertname="GridhopBug", instance="c"}', value: 1 }
          - { labels: '{alertname="GridhopOverloaded", instance="d"}', value: 1 }
          - { labels: '{alertname="GridhopOverloaded", instance="e"}', value: 1 }
          - { labels: '{alertname="GridhopLosingLogs", instance="f"}', value: 1 }
