# Added to compose.yaml, serves HTTPS under the name in TABLEE_DOMAIN.
services:
  tablee:
    environment:
      TABLEE_DOMAIN: ${TABLEE_DOMAIN:?give the server's name in .env}
    ports: ["80:80", "443:443"]
    # Within the container alone, so that Caddy needs no root.
    sysctls:
      net.ipv4.ip_unprivileged_port_start: 80
