# Two replicas behind nginx at http://localhost:8080/gridhop/, and Prometheus at http://localhost:9090.
name: gridhop

x-replica: &replica
  build: ../..
  restart: unless-stopped
  environment:
    GRIDHOP_LOG_FORMAT: json
  # The workers and the limits follow from this.
  mem_limit: 1g
  # Above GRIDHOP_TIMEOUT_MS, which is what requests under way get after SIGTERM.
  stop_grace_period: 15s
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  # nginx looks names up only when it starts, so a recreated replica must keep its address.
  gridhop-1:
    <<: *replica
    networks:
      default:
        ipv4_address: 172.29.80.11

  gridhop-2:
    <<: *replica
    networks:
      default:
        ipv4_address: 172.29.80.12

  nginx:
    image: nginx:stable
    restart: unless-stopped
    ports: ["8080:80"]
    volumes: ["./nginx.conf:/etc/nginx/conf.d/default.conf:ro"]
    depends_on:
      gridhop-1:
        condition: service_healthy
      gridhop-2:
        condition: service_healthy

  prometheus:
    image: prom/prometheus
    restart: unless-stopped
    ports: ["127.0.0.1:9090:9090"]
    volumes:
      - ./prometheus.yml:/etc/prometheus/prometheus.yml:ro
      - ./alerts.yml:/etc/prometheus/alerts.yml:ro

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.80.0/24
          # Automatic addresses stay clear of the replicas'.
          ip_range: 172.29.80.128/25
