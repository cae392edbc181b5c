FROM rust:1.95-slim-bookworm AS build
WORKDIR /build
# Naming the host's own target keeps crt-static away from procedural macros, which are shared libraries.
ENV CARGO_BUILD_TARGET=host-tuple RUSTFLAGS="-C target-feature=+crt-static"

# The dependencies are built around an empty program, in a layer that outlasts edits to the source.
# Cargo refuses a manifest whose tests or benchmarks are missing, even when it does not build them.
COPY Cargo.toml Cargo.lock ./
RUN sed -i -E '/^\[\[(test|bench)\]\]/,/^\s*$/d' Cargo.toml \
    && mkdir src && touch src/lib.rs && echo 'fn main() {}' > src/main.rs \
    && cargo build --release --locked

COPY src src
COPY docs/notices docs/notices
# Cargo goes by the time of a file, and the real ones are older than the empty program.
RUN touch src/lib.rs src/main.rs \
    && cargo build --release --locked \
    && cp target/*/release/gridhop /gridhop \
    && dpkg-query --show libc6 > docs/notices/glibc-version.txt

FROM scratch
COPY --from=build /build/docs/notices /notices
COPY --from=build /gridhop /gridhop
# Numeric, as there is no /etc/passwd and Kubernetes can verify runAsNonRoot only for a number.
USER 65532:65532
ENV GRIDHOP_HOST=0.0.0.0
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=3s --start-period=5s CMD ["/gridhop", "healthcheck"]
ENTRYPOINT ["/gridhop"]
