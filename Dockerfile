FROM rust:1.95-slim-bookworm AS build
WORKDIR /build
COPY . .
# Naming the host's own target keeps crt-static away from procedural macros, which are shared libraries.
RUN target="$(rustc --print host-tuple)" \
    && RUSTFLAGS="-C target-feature=+crt-static" \
       cargo build --release --locked --bin gridhop --target "$target" \
    && cp "target/$target/release/gridhop" /gridhop

FROM scratch
COPY --from=build /gridhop /gridhop
# Numeric, as there is no /etc/passwd and Kubernetes can verify runAsNonRoot only for a number.
USER 65532:65532
ENV GRIDHOP_HOST=0.0.0.0
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=3s --start-period=5s CMD ["/gridhop", "healthcheck"]
ENTRYPOINT ["/gridhop"]
