rule_files:
  - alerts.yml

scrape_configs:
  - job_name: gridhop
    # The gauges follow jobs that last seconds.
    scrape_interval: 5s
    # Each replica counts for itself, so list them all and do not go through the balancer.
    static_configs:
      - targets:
          - gridhop-1:8080
          - gridhop-2:8080
