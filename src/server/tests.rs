//! Tests that need a fake solver, such as one that panics or blocks until it is released.

use std::sync::mpsc;
use std::sync::{Arc, Mutex};

use axum::extract::Request;
use axum::routing::{get, post};
use axum::{Extension, Router};
use tokio::net::TcpListener;
use tokio::sync::Notify;

use super::{FailedEntries, Runner, Service, app, listen};
use crate::config::{Limits, Origins};
use crate::problem::{Code, Problem};

/// Serves `routes` with one worker, and returns the address.
async fn start(routes: Router<Arc<Service>>) -> (String, Arc<Service>) {
    let service = Service::new(Limits::with_flags(&["--workers=1"]));
    let app = app(routes.route("/health", get("ok")), &service, &Origins::Any);
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    let serving = Arc::clone(&service);
    tokio::spawn(
        async move { listen::serve(listener, app, &serving, std::future::pending()).await },
    );
    (address, service)
}

fn client() -> reqwest::Client {
    reqwest::Client::builder().no_proxy().build().unwrap()
}

/// This runtime has one thread, so a solver on the executor would never let `/health` through.
#[tokio::test]
async fn health_answers_while_a_solver_is_running() {
    static STARTED: Notify = Notify::const_new();
    static RELEASE: Mutex<Option<mpsc::Receiver<()>>> = Mutex::new(None);
    let (release, released) = mpsc::channel();
    *RELEASE.lock().unwrap() = Some(released);

    let solve = async |mut runner: Runner, request: Request| {
        let upload = runner.receive(request, Code::InvalidJson).await?;
        runner
            .run(upload, |_, _| {
                STARTED.notify_one();
                let released = RELEASE.lock().unwrap().take().unwrap();
                released.recv_timeout(std::time::Duration::from_mins(1)).unwrap();
                Ok("solved")
            })
            .await
    };
    let (address, _) = start(Router::new().route("/solve", post(solve))).await;
    let solving = tokio::spawn(client().post(format!("{address}/solve")).send());

    STARTED.notified().await;
    assert_eq!(client().get(format!("{address}/health")).send().await.unwrap().status(), 200);
    release.send(()).unwrap();
    assert_eq!(solving.await.unwrap().unwrap().text().await.unwrap(), "solved");
}

#[tokio::test]
async fn a_panic_is_one_500_and_leaks_no_worker_and_no_budget() {
    let solve = async |mut runner: Runner, request: Request| {
        let upload = runner.receive(request, Code::InvalidJson).await?;
        runner
            .run(upload, |body, job| {
                job.stop().spend(40_000_000)?;
                job.respond("text/plain", |output| {
                    std::io::Write::write_all(output, &body)?;
                    assert!(body.starts_with(b"fine"), "a bug in a solver");
                    Ok(())
                })
            })
            .await
    };
    let (address, service) = start(Router::new().route("/solve", post(solve))).await;
    let send = async |body: String| {
        client().post(format!("{address}/solve")).body(body).send().await.unwrap()
    };

    for len in [10, 1 << 20] {
        let response = send("x".repeat(len)).await;
        assert_eq!(response.status(), 500);
        assert_eq!(response.headers()["content-type"], "application/problem+json");
        assert!(response.text().await.unwrap().contains(r#""code":"internal""#));
    }
    assert_eq!((service.metrics.lane("long").0.get(), service.metrics.buffered.get()), (0, 0));
    assert!(service.encode_metrics().contains("gridhop_errors_total{code=\"internal\"} 2\n"));
    assert_eq!(send("fine".into()).await.text().await.unwrap(), "fine");
}

/// The subscriber is global: a thread-local one would race with other tests over which lines are
/// enabled.
#[tokio::test]
async fn a_bug_is_logged_with_its_request_even_at_the_level_of_errors() {
    static LOG: Mutex<Vec<u8>> = Mutex::new(Vec::new());
    let writer = || tracing_subscriber::fmt::MakeWriter::make_writer(&LOG);
    tracing_subscriber::fmt().with_env_filter("error").with_ansi(false).with_writer(writer).init();

    let batch = async || {
        let mut failed = FailedEntries::default();
        failed.add(Code::Internal);
        Extension(failed)
    };
    let routes = Router::new().route("/alone", get(async || Problem::internal()));
    let (address, service) = start(routes.route("/batch", get(batch))).await;
    for (id, status, ending) in
        [("alone", 500, "code=internal"), ("batch", 200, "failed_entries=1")]
    {
        let request = client().get(format!("{address}/{id}")).header("x-request-id", id);
        assert_eq!(request.send().await.unwrap().status(), status);
        let log = String::from_utf8(LOG.lock().unwrap().clone()).unwrap();
        let line = log.lines().find(|line| line.contains(&format!("ERROR request{{id={id} ")));
        assert!(line.is_some_and(|line| line.ends_with(ending)), "{log}");
    }
    assert!(service.encode_metrics().contains("gridhop_errors_total{code=\"internal\"} 2\n"));
}
